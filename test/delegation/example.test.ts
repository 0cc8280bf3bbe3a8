import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const reportOf = (name, files) =>
  `got the report: **Nothing to change**, says ${name}. ${files.map((file) => `- \`${file}\` is fine`).join(' ')}\n`;

function run(folder) {
  const child = spawn(process.execPath, ['--conditions=askuser-source', '--import=tsx', 'examples/agents/main.ts'], {
    env: { ...process.env, DATA_DIR: folder, STEP_MS: '200', PORT: '0' },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const sees = (text) => expect.poll(() => output, { timeout: 50_000 }).toContain(text);
  return {
    child,
    closed: once(child, 'close'),
    output: () => output,
    sees,
    async open() {
      await sees('to start the work');
      expect(await (await fetch(/Open (\S+)/.exec(output)[1])).text()).toContain('inbox.js');
    },
    kill: (name) => process.kill(Number(new RegExp(`${name} +│ started as process (\\d+)`).exec(output)[1]), 'SIGKILL'),
  };
}

it('the agents example parks one task and hands another over, though it is killed whole, and then part by part', {
  timeout: 180_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-agents-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const first = run(folder);
  await first.open();
  await first.sees('reviewed auth.ts');
  first.child.kill('SIGKILL');
  await first.closed;

  const second = run(folder);
  await second.open();
  await second.sees('the task is');
  for (const name of ['planner', 'reviewer', 'server']) second.kill(name);
  await second.sees('The workers are still there');
  second.child.kill('SIGKILL');
  await second.closed;
  for (const report of [
    reportOf('reviewer', ['auth.ts', 'billing.ts', 'routes.ts', 'schema.sql']),
    reportOf('deputy', ['README.md', 'install.md', 'upgrade.md', 'api.md']),
  ])
    expect(second.output()).toContain(report);
  expect(second.output()).not.toContain('reviewed auth.ts');
  expect(second.output()).toContain('takes over from reviewer, who was at "Reading install.md"');
  expect((first.output() + second.output()).split('hit its usage limit').length).toBeGreaterThan(2);
});
