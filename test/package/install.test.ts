import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { names, scriptedAgent } from '../../packages/tools/test/acp-agent.ts';
import { bundled } from '../../scripts/bundled.ts';
import { button, useChromium } from '../browser/support/browser.ts';
import { startSite, text } from '../browser/support/site.ts';
import {
  describeWithMailpit,
  describeWithNtfy,
  newMailbox,
  newTopic,
  useMailpit,
  useNtfy,
} from '../channels/programs.ts';
import { labelsOf, startSlack } from '../channels/slack/stand-in/index.ts';
import { newDevice, portFileOf } from '../cli/device.ts';
import { snippetsIn } from '../docs/snippets.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { send, textQuestion } from '../support/served.ts';
import {
  compile,
  expectLinted,
  installInto,
  makeGitUrl,
  packTarball,
  root,
  runScript,
  userEnv,
  withoutPackages,
  withPackage,
} from './consumer.ts';
import { bundleIn, pagesAndBundlers } from './pages.ts';
import { describeParts } from './parts.ts';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const subpaths = Object.keys(manifest.exports).filter((subpath) => subpath !== './package.json');
/** The optional peer that a subpath needs, and the workspace that has it. */
const peers = {
  './react': ['react', '.'],
  './vue': ['vue', '.'],
  './testing/conformance': ['vitest', '.'],
  './tools/ai-sdk': ['ai', 'packages/tools'],
  './tools/openai-agents': ['@openai/agents', 'packages/tools'],
  './tools/langchain': ['@langchain/core', 'packages/tools'],
};
const installMs = 600_000;
const folder = mkdtempSync(join(tmpdir(), 'askuser-package-'));
let tarball: string;

beforeAll(async () => {
  tarball = await packTarball(folder);
}, installMs);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it('passes publint and attw', { timeout: installMs }, () => expectLinted(tarball));

describeParts(folder, () => tarball, peers);

const askAndAnswer = (load) => `(async () => {
  const { createAgentClient, createUserClient, webSocketTransport } = ${load('client')};
  const { createAskUserServer } = ${load('server')};
  const { sqliteStore } = ${load('server/sqlite')};
  const server = createAskUserServer({ store: sqliteStore({ path: 'askuser.db' }), trustLocalCallers: true });
  const transport = webSocketTransport(await server.listen({ port: 0 }));
  const [agent, user] = [createAgentClient({ transport }), createUserClient({ transport })];
  user.on('asked', ({ id, question }) => user.respond(id, { text: question.toUpperCase() }));
  console.log((await agent.askUser({ type: 'text', question: 'why?' })).text);
  await Promise.all([agent.close(), user.close()]);
  await server.close();
})()`;
const loaders = {
  mjs: (subpath) => `await import('askuser/${subpath}')`,
  cjs: (subpath) => `require('askuser/${subpath}')`,
};

/** Runs the installed `askuser serve` until the test ends, with a home of this name. Gives its URL. */
async function serveFrom(project, name, ...flags) {
  // The home folder is this file's own, and the project's programs share it, as a user's do.
  const env = { ...userEnv, XDG_DATA_HOME: join(project, name) };
  const server = spawn(join(project, 'node_modules/.bin/askuser'), ['serve', '--port', '0', ...flags], { env });
  const exited = once(server, 'exit');
  onTestFinished(() => server.kill() && exited);
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output).toMatch(/listening on \S+\s/);
  return /listening on (\S+)/.exec(output)[1];
}

const placeOf = (url) => ({ url, home: userEnv.HOME, port: new URL(url).port });

describe.each([
  ['tarball', async () => tarball],
  ['git', () => makeGitUrl(folder)],
])('installed from %s', (name, sourceOf) => {
  const project = join(folder, name);
  beforeAll(async () => installInto(project, await sourceOf()), installMs);

  it('brings no optional peer with it', () => {
    expect(
      Object.keys(manifest.peerDependencies).filter((peer) => existsSync(join(project, 'node_modules', peer))),
    ).toEqual([]);
  });

  it.each(Object.keys(loaders))('asks and answers from an .%s file, which then exits by itself', async (extension) => {
    expect(await runScript(project, `ask.${extension}`, askAndAnswer(loaders[extension]))).toBe('WHY?\n');
  });

  it.each(subpaths)('loads %s, with the same names by import and by require', async (subpath) => {
    const namesBy = (extension) =>
      runScript(
        project,
        `load.${extension}`,
        `console.log(Object.keys(${loaders[extension](subpath.slice(2))}).sort())`,
      );
    const check = async () => {
      const imported = await namesBy('mjs');
      // vitest itself refuses to be required.
      if (subpath === './testing/conformance') expect(imported).toContain('describeStore');
      else expect(await namesBy('cjs')).toBe(imported);
    };
    await (peers[subpath] ? withPackage(project, ...peers[subpath], check) : check());
  });

  it('has declarations that infer option ids, in both module systems', async () => {
    const code = `
      import { createAgentClient } from 'askuser/client';
      import { createAskUserServer, localTransport, memoryStore } from 'askuser/server';
      const agent = createAgentClient({ transport: localTransport(createAskUserServer({ store: memoryStore() })) });
      agent.askUser({ type: 'choice', question: '?', options: [{ id: 'a', label: 'A' }] }).then(({ selected }) => {
        selected satisfies 'a'[];
        // @ts-expect-error it is not an option
        selected.includes('b');
      });`;
    for (const file of ['types.mts', 'types.cts']) writeFileSync(join(project, file), code);
    expect(await compile(project, ['types.mts', 'types.cts'], { noEmit: true })).toBe('');
  });

  it("serves the inbox from the bin, and runs the README's programs against it", async () => {
    const url = await serveFrom(project, 'readme');

    const page = await (await fetch(url)).text();
    const loader = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    const script = await fetch(url + /\/inbox\.js/.exec(await loader.text())[0]);
    const scripts = new Map([[script.url, await script.text()]]);
    for (const text of scripts.values()) {
      for (const [name] of text.matchAll(/inbox-\w+\.js/g))
        scripts.set(`${url}/${name}`, await (await fetch(`${url}/${name}`)).text());
    }
    expect(scripts.get(script.url)).toContain('ask-user');
    // The markdown parser comes on demand.
    expect(scripts.get(script.url)).not.toContain('linkify');
    expect([...scripts.values()].join()).toContain('linkify');

    const [asking, ...others] = snippetsIn('README.md').map(({ code }) =>
      code.replaceAll('http://127.0.0.1:7411', url),
    );
    const [{ code: delegating }] = snippetsIn('docs/delegation.md');
    expect(others).toEqual([]);
    const asked = runScript(project, 'asking.mjs', asking);
    const token = await (await newDevice(placeOf(url))).token();
    const pending = async () => (await send(`${url}/v1/questions?status=pending`, { token })).body.items;
    await expect.poll(pending).toHaveLength(1);
    const [{ id, options }] = await pending();
    await send(`${url}/v1/questions/${id}/respond`, { method: 'POST', json: { selected: [options[1].id] }, token });
    expect(await asked).toContain(options[1].id);
    expect(await runScript(project, 'delegating.mjs', delegating)).toContain('attempt 2');
  });

  // Both installs hold the same files.
  if (name !== 'tarball') return;

  it('tells a bundler that the React binding is for the browser, and types the tags with or without React', async () => {
    for (const file of ['react.js', 'react.cjs'])
      expect(readFileSync(join(project, 'node_modules/askuser/dist', file), 'utf8')).toMatch(
        /^("use strict";\s*)?"use client";/,
      );
    writeFileSync(join(project, 'plain.mts'), "import 'askuser/ui/element';");
    expect(await compile(project, ['plain.mts'], { noEmit: true })).toBe('');
    const tags = `
      import 'askuser/ui/element';
      import { AskUser } from 'askuser/react';
      export const page = [<ask-user url="/" />, <ask-user-inline tool-call="1" />, <AskUser client={null} />];
      // @ts-expect-error A workflow is a name.
      export const wrong = <ask-user workflow={42} />;`;
    writeFileSync(join(project, 'tags.tsx'), tags);
    await withPackage(project, '@types/react', '.', async () =>
      expect(await compile(project, ['tags.tsx'], { noEmit: true, jsx: 'react-jsx', module: 'preserve' })).toBe(''),
    );
  });

  it("needs no channel's library in a program or a command that uses no channel", async () => {
    await withoutPackages(project, ['grammy', 'undici', 'nodemailer'], async () => {
      for (const [extension, load] of Object.entries(loaders)) {
        expect(await runScript(project, `plain.${extension}`, `${load('channels/ntfy')};${askAndAnswer(load)}`)).toBe(
          'WHY?\n',
        );
        await expect(runScript(project, `mail.${extension}`, load('channels/email'))).rejects.toThrow('nodemailer');
      }
      await serveFrom(project, 'plain');
    });
  });

  describeWithNtfy('with ntfy', () => {
    describeWithMailpit('and mail', () => {
      const [ntfy, mailpit] = [useNtfy(), useMailpit()];

      it('reaches a person from the bin, with a link whose page it serves', async () => {
        const [topic, mailbox] = [newTopic(), newMailbox()];
        const flags = ['--ntfy', `${ntfy.url}/${topic}`, '--smtp', mailpit.smtp, '--email', mailbox];
        const url = await serveFrom(project, 'channels', ...flags);
        await send(`${url}/v1/questions`, {
          method: 'POST',
          json: textQuestion,
          token: portFileOf(placeOf(url)).token,
        });
        await expect.poll(() => ntfy.read(topic)).toHaveLength(1);
        const [{ click }] = await ntfy.read(topic);
        await expect
          .poll(() => mailpit.read(mailbox))
          .toMatchObject([{ Text: expect.stringContaining(`${url}/#link=`) }]);
        expect((await fetch(click)).headers.get('content-type')).toContain('text/html');
      });
    });
  });

  it("gives a page's client no other package's types, and none of the server's packages", async () => {
    writeFileSync(join(project, 'page.mts'), "export * from 'askuser/client';");
    const options = { noEmit: true, listFiles: true, module: 'esnext', moduleResolution: 'bundler', types: [] };
    const types = (await compile(project, ['page.mts'], options)).split('\n');
    const { metafile } = await build({
      absWorkingDir: project,
      entryPoints: ['page.mts'],
      bundle: true,
      write: false,
      metafile: true,
    });
    const packagesIn = (files) => new Set(files.flatMap((file) => /.*node_modules\/([^/]+)/.exec(file)?.[1] ?? []));
    expect(packagesIn(types)).toEqual(new Set(['askuser', 'typescript']));
    expect(packagesIn(Object.keys(metafile.inputs))).toEqual(new Set(['askuser', '@exodus', 'jose']));
  });

  it('lets an app write declarations for a router with askuser in it, and for its clients', async () => {
    const code = `
      import { createTRPCClient } from '@trpc/client';
      import { initTRPC } from '@trpc/server';
      import { type AskUserRouter, askUserProcedures, createAskUserServer, memoryStore, type Principal } from 'askuser/server';
      const t = initTRPC.context<{ session: Principal | null }>().create({
        errorFormatter: ({ shape }) => ({ ...shape, data: { ...shape.data, traceId: 'abc' } }),
      });
      export const askuser = askUserProcedures(createAskUserServer({ store: memoryStore() }), t.procedure, { principal: (ctx) => ctx.session });
      export const appRouter = t.router({ askuser });
      export const caller = t.createCallerFactory(appRouter)({ session: null });
      export const appClient = createTRPCClient<typeof appRouter>({ links: [] });
      export const ownClient = createTRPCClient<AskUserRouter>({ links: [] });`;
    for (const file of ['router.mts', 'router.cts']) writeFileSync(join(project, file), code);
    const options = {
      declaration: true,
      emitDeclarationOnly: true,
      outDir: 'declared',
      skipLibCheck: true,
      preserveSymlinks: true,
    };
    const check = async () => expect(await compile(project, ['router.mts', 'router.cts'], options)).toBe('');
    await withPackage(project, '@trpc/server', '.', () => withPackage(project, '@trpc/client', '.', check));
  });

  it("runs in a host's own tRPC, and refuses with that one's class of error", async () => {
    const code = `
      import { initTRPC, TRPCError } from '@trpc/server';
      import { askUserProcedures, createAskUserServer, memoryStore } from 'askuser/server';
      const [t, server] = [initTRPC.create(), createAskUserServer({ store: memoryStore() })];
      const router = t.router(askUserProcedures(server, t.procedure, { principal: () => ({ role: 'agent', name: 'a', users: ['default'] }) }));
      const { questions } = t.createCallerFactory(router)({});
      const { status } = await questions.post({ type: 'text', question: 'Why?' });
      const error = await questions.post({ type: 'text', question: ' ' }).catch((error) => error);
      console.log(status, error instanceof TRPCError, error.code);
      await server.close();`;
    await withPackage(project, '@trpc/server', '.', async () =>
      expect(await runScript(project, 'mounted.mjs', code)).toBe('pending true BAD_REQUEST\n'),
    );
  });

  it('takes 65 MB at most, and has the licence of each library that it carries', () => {
    const modules = join(project, 'node_modules');
    const sizes = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(65_000_000);
    const licences = readFileSync(join(modules, 'askuser/dist/LICENSES.txt'), 'utf8');
    for (const name of bundled) expect(licences).toContain(`# ${name}\n`);
  });

  it.each(Object.keys(loaders))(
    'reaches Slack from an .%s file, with the libraries that it carries',
    async (extension) => {
      const [slack, load] = [await startSlack(), loaders[extension]];
      const program = `(async () => {
      const { createAskUserServer, localTransport, memoryStore } = ${load('server')};
      const channels = [(${load('channels/slack')}).slack({ ...${JSON.stringify(slack.options)}, people: { default: 'UALICE0001' } })];
      const server = createAskUserServer({ store: memoryStore(), channels });
      const agent = (${load('client')}).createAgentClient({ transport: localTransport(server) });
      console.log((await agent.askApproval({ question: 'Go?', action: { name: 'go', input: { count: 2 } } })).input.count);
      await agent.close();
      await server.close();
    })()`;
      const alice = slack.person('UALICE0001');
      const output = runScript(project, `slack.${extension}`, program);
      await expect
        .poll(() => [slack.connections(), alice.messages().flatMap(labelsOf).includes('Approve')])
        .toEqual([1, true]);
      await alice.press('Approve');
      expect(await output).toBe('2\n');
    },
  );

  it.each(Object.keys(loaders))('drives a coding agent from an .%s file', async (extension) => {
    const { options, calls } = await scriptedAgent([], { name: names.opencode });
    await runScript(
      project,
      `acp.${extension}`,
      `(${loaders[extension]('tools/acp')}).checkAcpAgent(${JSON.stringify(options)})`,
    );
    expect(calls).toContain('session/new');
  });

  it('serves MCP from the bin', async () => {
    const command = join(project, 'node_modules/.bin/askuser');
    const args = ['mcp', '--url', await serveFrom(project, 'mcp')];
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StdioClientTransport({ command, args, env: { ...userEnv, XDG_DATA_HOME: join(project, 'mcp') } }),
    );
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('ask_user');
  });

  describeWithChromium('in a browser', () => {
    const newProfile = useChromium();

    it.each(pagesAndBundlers)('answers in the %s page, bundled by %s', (entry, bundler) =>
      withPackage(project, 'vue', '.', async () => {
        const site = await startSite({ fallback: await bundleIn(project, entry, bundler) });
        const question = await site.post({ ...text, attachments: [{ type: 'markdown', text: '# Plan' }] });
        const page = await site.open(await newProfile());
        await page.getByRole('heading', { name: 'Plan' }).waitFor();
        await page.getByRole('textbox').fill('Apollo');
        await button(page, 'Submit').click();
        expect((await site.answerTo(question)).text).toBe('Apollo');
      }),
    );
  });
});
