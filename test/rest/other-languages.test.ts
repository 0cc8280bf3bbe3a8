import { execFile, spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it } from 'vitest';
import { bin, nextPending, sandbox } from '../cli/support.ts';
import { textOf } from '../docs/snippets.ts';
import { closedServer, closing, standIn } from '../local/support.ts';
import { describeIfPresent } from '../support/requirements.ts';
import { byToken, serve } from '../support/served.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const manual = textOf('docs/rest.md');
const has = (program) => spawnSync(program, ['--version']).status === 0;

function run(program, args, env) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, no_proxy: '*', ...env } };
    execFile(program, args, options, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });
}

/** A server that is closed as the command's is, and an environment in which `askuser` is the command. */
async function setUp() {
  const box = await sandbox();
  box.write('askuser', `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`, 0o755);
  const { server } = await closedServer({ port: box.port });
  const person = closing(createUserClient({ transport: localTransport(server) }));
  const untilWaitedFor = async () => {
    const question = await nextPending(person);
    // One is the person's feed, and the other a long poll.
    await expect.poll(async () => (await server.stats()).subscriptions, { timeout: 45_000 }).toBe(2);
    return question;
  };
  const env = { ...box.env, PATH: box.home + delimiter + box.env.PATH };
  return { ...box, env, server, person, untilWaitedFor };
}

it('lists every route in docs/reference/routes.md', async () => {
  const { paths } = (await (await serve()).get('/v1/openapi.json')).body;
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const listed = [...textOf('docs/reference/routes.md').matchAll(/^\| `(\w+ \/v1\S+)`/gm)].map(([, route]) => route);
  expect(new Set([...listed, 'GET /healthz'])).toEqual(new Set(served));
});

describeIfPresent(['bash', 'curl', 'jq'].every(has), 'bash, curl and jq are needed.')('docs/rest.md', () => {
  it('has commands that print what their comments say', async () => {
    const { url, env, person, untilWaitedFor } = await setUp();
    const blocks = [...manual.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block);
    const script = blocks.join('').replace(/^URL=.*$/m, `URL=${url}`);
    expect(script.match(/http:\S+/g)).toEqual([url]);
    const stdout = [...script.matchAll(/^# (.*\n)/gm)].map(([, line]) => line).join('');
    expect(stdout).toContain('Looks good');
    const running = run('bash', ['--norc', '-euo', 'pipefail', '-c', script], env);
    await person.respond((await untilWaitedFor()).id, { selected: ['aws'] });
    expect(await running).toEqual({ code: 0, stdout, stderr: '' });
  });
});

describeIfPresent(has('python3'), 'python3 was not found.')('examples/python/ask.py', () => {
  const principals = {
    agent: { role: 'agent', name: 'deployer', users: ['alice'] },
    alice: { role: 'user', name: 'alice' },
  };
  const ask = (url, env) =>
    run('python3', [inRepository('examples/python/ask.py')], { ASKUSER_URL: url, ASKUSER_TOKEN: '', ...env });

  it('asks with a token, and carries on with the answer', async () => {
    const { url, post, events, subscriptions } = await serve({ authenticate: byToken(principals) });
    const asking = ask(url, { ASKUSER_TOKEN: 'agent', ASKUSER_USER: 'alice' });
    await expect.poll(subscriptions).toBe(1);
    await post(`/v1/questions/${events[0].id}/respond`, { selected: ['gcp'] }, { token: 'alice' });
    expect(await asking).toEqual({ code: 0, stdout: 'Staging runs on gcp.\n', stderr: '' });
  });

  it('asks with the local token, and takes a skip for no decision', async () => {
    const { url, env, person, untilWaitedFor } = await setUp();
    const asking = ask(url, env);
    await person.skip((await untilWaitedFor()).id);
    expect(await asking).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Nothing was decided.*skipped/),
    });
  });

  it('sends nothing to what has taken the port', async () => {
    const { url, env, port, server, person } = await setUp();
    await person.close();
    await server.close();
    const other = await standIn({ port });
    expect(await ask(url, env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^unavailable: .*did not prove/),
    });
    expect(other.heard.join()).not.toContain('POST');
  });

  it('shows a refusal in one line', async () => {
    const { url } = await serve({ authenticate: byToken(principals) });
    expect(await ask(url, { ASKUSER_TOKEN: 'wrong' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^unauthorized: The token was refused\..*\n$/),
    });
  });
});
