import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const review = 'got the review: auth.ts is fine, billing.ts is fine, routes.ts is fine, schema.sql is fine';

function run(folder) {
  const child = spawn(process.execPath, ['--conditions=askuser-source', '--import=tsx', 'examples/agents/main.ts'], {
    env: { ...process.env, DATA_DIR: folder, STEP_MS: '200', PORT: '0' },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    child,
    closed: once(child, 'close'),
    output: () => output,
    sees: (text) => expect.poll(() => output, { timeout: 50_000 }).toContain(text),
    kill: (name) => process.kill(Number(new RegExp(`${name} +│ started as process (\\d+)`).exec(output)[1]), 'SIGKILL'),
  };
}

it('the agents example ends with one review, though it is killed whole, and then part by part', {
  timeout: 180_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-agents-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const first = run(folder);
  await first.sees('reviewed auth.ts');
  first.child.kill('SIGKILL');
  await first.closed;

  const second = run(folder);
  await second.sees('the task is');
  for (const name of ['planner', 'reviewer', 'server']) second.kill(name);
  expect(await second.closed).toEqual([0, null]);
  expect(second.output().split(review)).toHaveLength(2);
  expect(second.output()).not.toContain('reviewed auth.ts');
  expect(first.output() + second.output()).toContain('hit its usage limit');
});
