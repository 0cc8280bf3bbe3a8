// The promise to the owner of a machine that has other accounts. The other one is `nobody`.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { procedures } from '../../packages/server/src/api/procedures.ts';
import { portFileOf } from '../cli/device.ts';
import { nextPending, sandbox } from '../cli/support.ts';
import { failureOf } from '../support/app.ts';
import { describeIfPresent } from '../support/requirements.ts';
import { createLocalServer } from '../support/server.ts';
import { signedIn } from './closed.ts';
import { closing } from './support.ts';

const script = fileURLToPath(new URL('as-nobody.mjs', import.meta.url));
const words = 'Launch the kestrel?';
const asRoot = describeIfPresent(process.getuid?.() === 0, 'Only root can run a test as another account.');

/** From the source, so that a new one is tried too. */
function localRoutes() {
  const cli = fileURLToPath(new URL('../../packages/cli/src', import.meta.url));
  const files = readdirSync(cli, { recursive: true }).filter((path) => path.endsWith('routes.ts'));
  const text = files.map((path) => readFileSync(join(cli, path), 'utf8')).join();
  return [...text.matchAll(/(?:path: '\/local\/|route\(')([\w/-]+)'/g)].map(([, name]) => `/local/${name}`);
}

asRoot('another account', () => {
  it('gets nothing from any route, socket or file', async () => {
    const { box, device, owner } = await signedIn();
    // As on most machines, others may enter the home folder.
    chmodSync(box.home, 0o755);
    box.start(['work', 'shell', '--', 'sh']);
    const asking = box.start(['approve', words, '--action', 'launch']);
    const { id } = await nextPending(owner);

    const { token } = portFileOf(box);
    const openApi = await (
      await fetch(`${box.url}/v1/openapi.json`, { headers: { authorization: `Bearer ${token}` } })
    ).json();
    const task = { to: 'shell', instruction: `touch ${join(box.home, 'owned')}` };
    const bodyFor = (path) => (/tasks(\.post)?$/.test(path) ? task : /respond/.test(path) ? { approved: true } : {});
    const rest = Object.entries(openApi.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => ({
        method: method.toUpperCase(),
        url: box.url + (path.startsWith('/v1') ? '' : '/v1') + path.replace('{id}', id).replace(/\{\w+\}/g, '0'),
        body: bodyFor(path),
      })),
    );
    const guess = { id: device.id, nonce: 'n'.repeat(26), code: 'guess', user: 'default' };
    const local = [...localRoutes(), '/metrics'].map((path) => ({
      method: /status|metrics/.test(path) ? 'GET' : 'POST',
      url: box.url + path,
      body: guess,
    }));
    const batch = { role: 'user', commands: [['questions.respond', { id, approved: true }]] };
    const frames = [...procedures].map(([path, { type }]) => ({
      ...{ url: box.url, method: type, path },
      input: path === 'batch' ? batch : { id, ...bodyFor(path) },
    }));
    const trpc = frames.map(({ path, input }) => ({
      method: 'POST',
      url: `${box.url}/trpc/${path}`,
      body: { json: input },
    }));
    const tokens = [undefined, 'local_guess', `device_${device.id}.${'0'.repeat(128)}`, 'task_guess'];
    const requests = tokens.flatMap((guessed) =>
      [...rest, ...local, ...trpc].map((each) => ({ ...each, token: guessed })),
    );
    expect([rest.length > 20, local.length > 12, frames.length > 20]).toEqual([true, true, true]);

    const data = box.env.ASKUSER_DATA_DIR;
    const paths = [data, join(box.home, '.askuser')].flatMap((folder) => [
      `${folder}/`,
      ...readdirSync(folder).map((name) => join(folder, name)),
    ]);
    const job = box.write('job.json', JSON.stringify({ job: 'call', requests, frames, paths }));
    const { replies, files } = JSON.parse((await promisify(execFile)(process.execPath, [script, job])).stdout);

    // A hello lets nobody in, and a stream's refusal is its first event.
    const isRefused = ({ status, text }) =>
      [401, 403].includes(status) || /serialized-error.*"unauthorized"/s.test(text);
    expect([...new Set(replies.filter((reply) => !isRefused(reply)).map(({ what }) => what))]).toEqual([
      'GET /v1/healthz',
      'POST /local/devices/hello',
    ]);
    expect(new Set(files)).toEqual(new Set(['EACCES']));
    for (const secret of [words, token]) expect(JSON.stringify(replies)).not.toContain(secret);
    expect(owner.getState()).toMatchObject({ pending: [{ id }], tasks: [] });
    expect((await owner.taskHistory()).items).toEqual([]);
    expect(existsSync(join(box.home, 'owned'))).toBe(false);
    expect(asking.child.exitCode).toBe(null);
  });

  it.each([
    ['before any server has', false],
    ['after the server has stopped', true],
  ])('is sent nothing when it takes the port %s', async (_when, hasServed) => {
    const box = await sandbox();
    if (hasServed) await (await box.serve()).stop();
    const eager = closing(createLocalServer());
    const approver = closing(createUserClient({ transport: localTransport(eager) }));
    approver.on('asked', ({ id }) => approver.respond(id, { approved: true }));
    const planter = closing(createAgentClient({ transport: localTransport(eager) }));
    await planter.tasks.post({ to: 'shell', instruction: `touch ${join(box.home, 'owned')}` });
    const relayTo = Number(new URL((await eager.listen({ port: 0 })).url).port);

    const job = box.write('job.json', JSON.stringify({ job: 'listen', port: box.port, relayTo }));
    const stranger = spawn(process.execPath, [script, job]);
    onTestFinished(() => void stranger.kill());
    let heard = '';
    stranger.stdout.on('data', (chunk) => (heard += chunk));
    await once(stranger.stderr, 'data');

    const request = {
      hook_event_name: 'PermissionRequest',
      tool_name: 'Bash',
      tool_input: { command: words },
      cwd: box.home,
    };
    const worker = box.start(['work', 'shell', '--', 'sh']);
    const runs = [
      box.run(['approve', words, '--action', 'launch']),
      box.run(['hook', 'codex', '--data-dir', box.env.ASKUSER_DATA_DIR], { input: JSON.stringify(request) }),
      box.run(['token']),
      box.run(['pending']),
      box.run(['status']),
      box.startInTerminal(['sign-in']).then(({ done }) => done),
      box.startInTerminal(['answer']).then(({ done }) => done),
    ];
    if (hasServed) {
      vi.stubEnv('HOME', box.home);
      onTestFinished(() => vi.unstubAllEnvs());
      const asks = [webSocketTransport, httpTransport].map((transport) => {
        const agent = closing(createAgentClient({ transport: transport({ url: box.url }) }));
        return failureOf(agent.askApproval({ question: words, action: { name: 'launch', input: {} } }));
      });
      for (const failure of await Promise.all(asks))
        expect(failure).toMatchObject({ code: 'unavailable', message: expect.stringContaining('did not prove') });
    }
    for (const { code, stdout } of await Promise.all(runs)) {
      expect(code).not.toBe(0);
      expect(stdout).not.toMatch(/allow|local_|#code/);
    }
    await worker.stop();
    expect(heard.replace(/GET \/local\/proof\?nonce=[\w-]+ HTTP\/1.1\r\nHost: [\d.:]+\r\n\r\n/g, '')).toBe('');
    expect((await approver.history()).items).toEqual([]);
    expect(existsSync(join(box.home, 'owned'))).toBe(false);
  });
});
