// Runs the server, two workers and the planner as four processes, and starts again any that is killed.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { databasePath, dataFolder, say } from './shared.ts';

const env: NodeJS.ProcessEnv = { ...process.env };
const doneMark = join(dataFolder, 'done');

function start(name: string, file = name): ChildProcess {
  const child = fork(new URL(`${file}.ts`, import.meta.url), [name], { env });
  say(name, `started as process ${child.pid}`);
  child.on('exit', (code, signal) => {
    if (signal) start(name, file);
    else if (name === 'planner' && code === 0) finish();
    else process.exit(1);
  });
  return child;
}

function finish(): void {
  writeFileSync(doneMark, '');
  console.log('\nThe workers are still there: try New task, Continue and Move in the inbox. Ctrl+C stops them.');
}

// The planner has collected its results, so this run starts from the beginning.
if (existsSync(doneMark))
  for (const path of [databasePath, `${databasePath}-wal`, `${databasePath}-shm`, doneMark])
    rmSync(path, { force: true });

const server = start('server');
const [url] = (await once(server, 'message')) as [string];
Object.assign(env, { ASKUSER_URL: url, PORT: new URL(url).port });
start('reviewer', 'worker');
start('deputy', 'worker');
console.log(`\nOpen ${url}/#view=tasks to start the work.`);
console.log('Kill any of these processes with kill -9, or stop them all with Ctrl+C and run this again.\n');
await Promise.race([once(server, 'message'), once(server, 'exit')]);
start('planner');
