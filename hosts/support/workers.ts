// The four coding agents as workers of the real command, each with a scripted model of its own.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bash, offline } from './claude.ts';
import { escalated, fromScript, ownConfiguration } from './codex.ts';
import { scriptedModel } from './model.ts';
import { stage } from './stage.ts';

const programs = fileURLToPath(new URL('../node_modules/.bin', import.meta.url));
// Its package's install script, which is not run, would put this in its place.
const opencode = createRequire(createRequire(import.meta.url).resolve('opencode-ai/package.json')).resolve(
  `opencode-${process.platform}-${process.arch}/bin/opencode`,
);

/** `prepare` writes its files, and gives its variables. `run` and `write` are calls that it must ask about. */
export const agents = {
  claude: {
    run: bash,
    write: (file_path, content) => ({ name: 'Write', input: { file_path, content } }),
    prepare: (url) => ({ ...offline, ANTHROPIC_BASE_URL: url, CLAUDE_CODE_OAUTH_TOKEN: 'made-up' }),
  },
  codex: {
    run: escalated,
    write: (path, text) => fromScript('apply_patch', `*** Begin Patch\n*** Add File: ${path}\n+${text}*** End Patch`),
    prepare(url, write) {
      write('.codex/config.toml', ownConfiguration(url).replace('read-only', 'workspace-write'));
      return { SCRIPTED_KEY: 'made-up' };
    },
  },
  gemini: {
    run: (command) => ({ name: 'run_shell_command', input: { command } }),
    write: (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
    prepare(url, write) {
      const settings = {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        // Otherwise it first asks a model which model to use.
        model: { name: 'gemini-2.5-pro' },
        security: { auth: { selectedType: 'gemini-api-key' } },
      };
      write('.gemini/settings.json', JSON.stringify(settings));
      return { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'made-up' };
    },
  },
  opencode: {
    run: (command) => ({ name: 'bash', input: { command, description: 'A step' } }),
    write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
    prepare(url, write) {
      const provider = { anthropic: { options: { baseURL: `${url}/v1`, apiKey: 'made-up' } } };
      const settings = { autoupdate: false, share: 'disabled', model: 'anthropic/claude-sonnet-4-5', provider };
      write('.config/opencode/opencode.json', JSON.stringify(settings));
      const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'];
      return {
        ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
        npm_config_registry: url,
        npm_config_fetch_retries: '0',
      };
    },
  },
};

export async function workersStage(test) {
  const scene = await stage([], test);
  const { box, home } = scene;
  const root = join(home, 'repositories');
  const patience = { timeout: 60_000, interval: 100 };
  function write(path, text) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  for (const folder of [root, join(home, 'bin')]) mkdirSync(folder);
  symlinkSync(opencode, join(home, 'bin/opencode'));

  return Object.assign(scene, {
    repository(name) {
      write(`repositories/${name}/.git/HEAD`, 'ref: refs/heads/main\n');
      return join(root, name);
    },
    writeAtHome: write,
    logOf: (folder) => readFileSync(join(folder, 'log'), 'utf8'),
    /** Gives its model, and a way to start its worker. */
    async agent(name) {
      const model = await scriptedModel([]);
      test.onTestFinished(model.close);
      const env = {
        PATH: [join(home, 'bin'), programs, scene.env.PATH].join(':'),
        TMPDIR: join(home, 'tmp'),
        ...{ HTTP_PROXY: model.url, HTTPS_PROXY: model.url, NO_PROXY: '127.0.0.1' },
        ...agents[name].prepare(model.url, write),
      };
      mkdirSync(env.TMPDIR, { recursive: true });
      const start = (flags = [], more = {}) =>
        box.start(['work', '--run', name, '--root', root, ...flags], { env: { ...env, ...more } });
      async function work(...flags) {
        const worker = start(flags);
        await test.expect.poll(() => worker.seen.stderr, patience).toContain('Waiting for tasks');
        return worker;
      }
      return { ...agents[name], model, start, work, told: () => model.turns.at(-1).text };
    },
    async add(...args) {
      const { code, stdout, stderr } = await box.run(['task', 'add', ...args]);
      test.expect(code, stderr).toBe(0);
      return stdout.trim();
    },
    /** As the inbox sees it. */
    async until(id, expected) {
      await test.expect.poll(() => scene.person.getTask(id), patience).toMatchObject(expected);
      return scene.person.getTask(id);
    },
  });
}
