// The real Next.js, from the install that scripts/setup-next.mjs makes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { assert, vi } from 'vitest';
import { root, run, userEnv } from '../package/consumer.ts';

export const example = join(root, 'examples/next');
const program = join(example, 'node_modules/next/dist/bin/next');

/** Its telemetry is off by the `.env` in `folder`. */
export const build = (folder: string, ...flags: string[]) => run(folder, process.execPath, program, 'build', ...flags);

export async function start(folder: string, env: object, port = 0) {
  // Empty values outrank a developer's own `.env.local`.
  const unset = { DATABASE_URL: '', OPENAI_API_KEY: '', APP_URL: '', WEBHOOK_SECRET: '', PROOF_KEY: '' };
  const child = spawn(process.execPath, [program, 'start', '--hostname', '127.0.0.1', '--port', String(port)], {
    cwd: folder,
    env: { ...userEnv, ...unset, ...env },
  });
  const closed = once(child, 'close');
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  await vi
    .waitFor(() => assert(log.includes('Ready'), log), 60_000)
    .catch(async (error) => {
      await kill();
      throw error;
    });
  const url = new URL(/http:\/\/127\.0\.0\.1:\d+/.exec(log)[0]);
  return { url: url.origin, port: Number(url.port), log: () => log, kill, signal: (name) => child.kill(name), closed };
}
