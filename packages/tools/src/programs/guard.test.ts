import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { it } from 'vitest';

// As a coding agent: it starts a command in a session of its own, and exits when its input ends.
const program = `
  const command = require('child_process').spawn('sh', ['-c', process.argv[1] + 'sleep 100 & echo $$ $!; wait'], { detached: true });
  command.stdout.once('data', (pids) => process.stdout.write(process.pid + ' ' + pids));
  process.stdin.resume().on('end', () => process.exit());`;

/** A process that has ended, but that nobody has collected, is still listed. */
function running(pids) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }).split('\n');
  return rows.filter((row) => pids.includes(String(Number.parseInt(row, 10))) && !row.includes('Z'));
}

it.concurrent.for([
  ['a program and its commands', ''],
  ['even a command that ignores SIGTERM', 'trap "" TERM; '],
])('ends %s when its worker is killed', async ([, trap], { expect, onTestFinished }) => {
  const contents = `
    import { startProgram } from './start.ts';
    startProgram(process.execPath, ${JSON.stringify(['-e', program, trap])}, { env: process.env })
      .then(({ child }) => child.stdout.pipe(process.stdout));`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'node', write: false });
  const worker = spawn(process.execPath, ['-'], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => worker.kill('SIGKILL'));
  worker.stdin.end(outputFiles[0].text);

  const pids = (await once(createInterface(worker.stdout), 'line'))[0].split(' ');
  expect(running(pids)).toHaveLength(3);
  worker.kill('SIGKILL');
  await expect.poll(() => running(pids), { interval: 100 }).toEqual([]);
});
