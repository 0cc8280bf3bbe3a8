// Runs the command as real processes. Each test gets a sandbox with its own home folder and port, so that none can
// reach the developer's server, data or browser.
import { execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { manualClock } from 'askuser/testing';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { prebuiltWorker } from '../../scripts/prebuilt-worker.ts';
import { createLocalServer } from '../support/server.ts';
import { newDevice, portFileOf } from './device.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const bundleFolder = mkdtempSync(join(tmpdir(), 'askuser-bin-'));
export const bin = join(bundleFolder, 'bin.mjs');

// Bundled once for each test file, since tsx would add a second to every process.
beforeAll(async () => {
  symlinkSync(join(root, 'node_modules'), join(bundleFolder, 'node_modules'), 'junction');
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const keepOwnUrl = ({ path }) => ({
    contents: readFileSync(path, 'utf8').replace('import.meta.url', JSON.stringify(pathToFileURL(path).href)),
    loader: 'ts',
  });
  await build({
    entryPoints: [join(root, 'packages/cli/src/bin.ts')],
    outdir: bundleFolder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: [...Object.keys(dependencies), 'esbuild'],
    // The libraries that the package carries are CommonJS, and require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    // The inbox finds its browser code beside its own source.
    plugins: [
      { name: 'inbox', setup: (it) => it.onLoad({ filter: /inbox[\\/]script\.ts$/ }, keepOwnUrl) },
      prebuiltWorker,
    ],
  });
});
afterAll(() => {
  killAll(processesWith(basename(bundleFolder)));
  rmSync(bundleFolder, { recursive: true, force: true });
});

/** The processes that have all these words in their command lines. Scratch folders' names are this run's alone. */
export function processesWith(...words: string[]) {
  return execFileSync('ps', ['-Aww', '-o', 'pid=,args='], { encoding: 'utf8', maxBuffer: 64 * 1024 * 1024 })
    .split('\n')
    .filter((line) => words.every((word) => line.includes(word)))
    .map((line) => ({ pid: Number.parseInt(line, 10), line }));
}

function killAll(processes) {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}

/** Clears the screen, sets the title and the clipboard, returns the carriage, and reverses what follows. */
export const hostile = 'a\x1b[2J\x1b]0;title\x07\x1b]52;c;aGk=\x07\r\b\x7f\x9b31m\u202eb\u2066c';
export const controls = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

/** A test that runs beside others must pass its context, since the imported functions know only one current test. */
export async function sandbox(test = { expect, onTestFinished }) {
  const { expect, onTestFinished } = test;
  const home = mkdtempSync(join(tmpdir(), 'askuser-home-'));
  /** Those in the background, which outlive the commands that started them. */
  const servers = () => processesWith(basename(bundleFolder), ' background ', basename(home));
  // This runs last, when no command is left to start one again.
  onTestFinished(() => {
    killAll(servers());
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  });
  // The servers and clients in the test's own process must see the same ports' files as the commands.
  const portFiles = join(homedir(), '.askuser');
  mkdirSync(portFiles, { recursive: true, mode: 0o700 });
  symlinkSync(portFiles, join(home, '.askuser'), 'junction');
  const port = await reservePort(test);
  const url = `http://127.0.0.1:${port}`;
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(process.platform === 'win32' ? ';' : ':'),
    HOME: home,
    USERPROFILE: home,
    ASKUSER_PORT: String(port),
    ASKUSER_DATA_DIR: join(home, 'data'),
    BROWSER: 'none',
    TZ: 'UTC',
  };

  /** Standard input stays open unless `input` is given. */
  function start(args: string[], options: { env?: object; input?: string | Buffer } = {}) {
    const child = spawn(process.execPath, [bin, ...args], { cwd: home, env: { ...env, ...options.env } });
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
    child.stdin.on('error', () => {});
    if (options.input !== undefined) child.stdin.end(options.input);
    const done = once(child, 'close').then(([code]) => ({ code, ...seen }));
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      return done;
    };
    onTestFinished(async () => void (await stop()));
    const until = (pattern: string | RegExp) => expect.poll(() => seen.stdout + seen.stderr).toMatch(pattern);
    return { child, seen, done, stop, until };
  }

  /** A pseudo-terminal is the only place where a command prints links and codes. */
  async function startInTerminal(args: string[] = [], options: { env?: object } = {}) {
    const { default: pty } = await import('@lydell/node-pty');
    const terminal = pty.spawn(process.execPath, [bin, ...args], {
      cwd: home,
      env: { ...env, ...options.env },
    });
    const seen = { stdout: '' };
    terminal.onData((text) => (seen.stdout += text.replaceAll('\r', '')));
    const done = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve({ code: exitCode, ...seen })));
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      terminal.kill(signal);
      return done;
    };
    onTestFinished(async () => void (await stop()));
    const until = (pattern: string | RegExp) => expect.poll(() => seen.stdout).toMatch(pattern);
    return { seen, stop, until, done, terminal };
  }

  async function serveInTerminal(args: string[] = [], options: { env?: object } = {}) {
    const serving = await startInTerminal(['serve', ...args], options);
    await serving.until('Access');
    return serving;
  }

  function closing<T extends { close(): Promise<void> }>(thing: T) {
    onTestFinished(() => thing.close());
    return thing;
  }

  const transport = (token) => webSocketTransport({ url, token });
  const place = { home, port, url };
  let device: ReturnType<typeof newDevice> | undefined;
  /**
   * At the command's closed server, the person signs one browser in when they first need to. This throws until a server has
   * said what it is, and the client then tries again. Given no token, the client would take the local one, which cannot answer.
   */
  async function asPerson() {
    const file = portFileOf(place);
    if (!file) throw new Error('No server has started yet.');
    if (!file.dataDir) return undefined;
    const response = await fetch(`${url}/local/status`, {
      headers: { authorization: `Bearer ${file.token}`, connection: 'close' },
    });
    if (!response.ok) throw new Error('The server is stopping, or another has taken its place.');
    if ((await response.json()).access !== 'devices') return undefined;
    device ??= newDevice(place);
    device.catch(() => (device = undefined));
    return (await device).token();
  }
  return {
    home,
    port,
    url,
    env,
    start,
    startInTerminal,
    serveInTerminal,
    servers,
    run: (args: string[], options = {}) => start(args, options).done,
    agent: ({ token, ...options } = {}) => closing(createAgentClient({ transport: transport(token), ...options })),
    user: ({ token = asPerson, ...options } = {}) =>
      closing(createUserClient({ transport: transport(token), ...options })),
    /** Sees a person's questions as a program does, and so gives the server no owner. */
    reader: (options = {}) => closing(createUserClient({ transport: transport(undefined), ...options })),
    write(name: string, content: string | Buffer, mode?: number) {
      writeFileSync(join(home, name), content, { mode });
      return join(home, name);
    },
    /** The real `askuser serve`. */
    async serve(args: string[] = [], options = {}) {
      const serving = start(['serve', ...args], options);
      await serving.until('Access');
      return serving;
    },
    /** A server in this process, on a manual clock. */
    async server(options = {}) {
      const clock = manualClock();
      const server = closing(createLocalServer({ clock, ...options }));
      await server.listen({ port });
      return { server, clock };
    },
  };
}

/**
 * A port that stays this test's while nothing listens on it, as between two servers. It is below the range from which
 * systems hand ports out, and the UDP port of the same number is held as a lock against the other tests.
 */
export async function reservePort(test = { onTestFinished }) {
  for (let attempt = 1; ; attempt++) {
    const port = randomInt(20_000, 32_000);
    const lock = createSocket('udp4');
    test.onTestFinished(() => void lock.close());
    try {
      await once(lock.bind(port, '127.0.0.1'), 'listening');
      const probe = createServer().listen(port, '127.0.0.1');
      await once(probe, 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE' || attempt === 100) throw error;
    }
  }
}

export async function nextPending(user) {
  await expect.poll(() => user.getState().pending.length).toBeGreaterThan(0);
  return user.getState().pending[0];
}

/** A failure is one line on standard error, with nothing on standard output. */
export function expectFailure(result, code: number, message: string | RegExp) {
  expect(result.stderr).toMatch(message);
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^askuser: [^\n]+\n$/) });
}
