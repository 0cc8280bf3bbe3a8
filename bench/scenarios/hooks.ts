import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { createUserClient, webSocketTransport } from 'askuser/client';
import type { Lab } from '../lab.ts';
import { median } from '../measure.ts';
import { figure, printTable, printTargets } from '../report.ts';

const bin = resolve('dist/bin.js');
const runsInRound = 5;

/** How long a host waits for a hook, from starting its process until that has ended. The person answers at once. */
export async function hooks(lab: Lab): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'askuser-bench-'));
  const dataDir = `--data-dir=${join(home, 'data')}`;
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  // The person signs in with a token. The hooks have none, like those that `askuser setup` installs.
  const withSecret = { ...env, ASKUSER_TOKEN_SECRET: randomBytes(32).toString('hex') };

  async function run(args: string[], input = '', variables = env): Promise<{ ms: number; printed: string }> {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env: variables, stdio: ['pipe', 'pipe', 'inherit'] });
    child.stdin.on('error', () => {}).end(input);
    const [printed, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}`);
    return { ms: performance.now() - start, printed };
  }

  const token = (await run([bin, 'token', 'user', 'default', dataDir], '', withSecret)).printed;
  const server = spawn(process.execPath, [bin, 'serve', '--port=0', dataDir], {
    env: withSecret,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  const [greeting] = await Promise.race([once(server.stdout, 'data'), stopped]);
  const url = new URL(/listening on (\S+)/.exec(String(greeting))?.[1] ?? 'the server did not start');
  const user = createUserClient({ transport: webSocketTransport({ url, token }) });
  user.on('asked', ({ id }) => void user.respond(id, { approved: true }));

  const hook = (event: object): ReturnType<typeof run> =>
    run(
      [bin, 'hook', 'claude', '--name=claude', `--port=${url.port}`, dataDir],
      JSON.stringify({ session_id: 'bench', cwd: home, ...event }),
    );
  const request = { hook_event_name: 'PermissionRequest', tool_name: 'Bash', tool_input: { command: 'npm test' } };
  const [empty, idle, asking]: [number[], number[], number[]] = [[], [], []];
  try {
    // The first round warms up, and the three take turns, so that a slow spell of the machine falls on all of them.
    for (let turn = -runsInRound; turn < lab.rounds * runsInRound; turn++) {
      const runs = [await run(['-e', '']), await hook({ hook_event_name: 'PostToolBatch' }), await hook(request)];
      if (!runs[2]?.printed.includes('"allow"')) throw new Error('The hook did not print the approval.');
      if (turn >= 0) for (const [index, { ms }] of runs.entries()) [empty, idle, asking][index]?.push(ms);
    }
  } finally {
    await user.close();
    server.kill();
    await stopped;
    rmSync(home, { recursive: true, force: true });
  }

  const times = { 'an empty Node': empty, 'a hook with nothing to do': idle, 'a hook that asks': asking };
  const rows = Object.entries(times).map(([name, ms]) => [name, figure(median(ms), 1)]);
  printTable('Hooks', ['', 'median ms'], rows);
  printTargets('Hooks, beyond an empty Node', [
    { name: 'a hook with nothing to do', measured: median(idle) - median(empty), unit: ' ms', most: 15 },
    { name: 'a hook that asks', measured: median(asking) - median(empty), unit: ' ms', most: 85 },
  ]);
}
