// Runs the server, the reviewer and the planner as three processes, and starts again any that is killed.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { databasePath, say } from './shared.ts';

const running = new Set<ChildProcess>();
const env: NodeJS.ProcessEnv = { ...process.env };
let isOver = false;

function start(name: string): ChildProcess {
  const child = fork(new URL(`${name}.ts`, import.meta.url), { env });
  running.add(child);
  say(name, `started as process ${child.pid}`);
  child.on('exit', (code, signal) => {
    running.delete(child);
    if (isOver) return;
    if (signal) start(name);
    else finish(name === 'planner' && code === 0);
  });
  return child;
}

async function finish(isDone: boolean): Promise<void> {
  isOver = true;
  await Promise.all([...running].map((child) => child.kill() && once(child, 'exit')));
  // The result has been collected, so the next run can start from the beginning.
  if (isDone) for (const suffix of ['', '-wal', '-shm']) rmSync(databasePath + suffix, { force: true });
  process.exitCode = isDone ? 0 : 1;
}

console.log('Kill any of these processes with kill -9, or stop them all with Ctrl+C and run this again.\n');
const [url] = (await once(start('server'), 'message')) as [string];
Object.assign(env, { ASKUSER_URL: url, PORT: new URL(url).port });
start('reviewer');
start('planner');
