import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));

const mainOf = {
  dom: 'examples/dom/main.ts',
  vue: 'examples/vue/main.ts',
  onUsualPort: 'test/browser/support/usual-port.ts',
};

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-demo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs an example as `npm start` does. */
export function runDemo(example, env) {
  const child = spawn(process.execPath, ['--conditions=askuser-source', '--import', 'tsx', mainOf[example]], {
    cwd: root,
    env: { ...process.env, NODE_ENV: undefined, PORT: '0', ...env },
  });
  const exited = once(child, 'close').then(([code]) => code);
  const demo = {
    output: '',
    url: '',
    exited,
    stop(signal) {
      child.kill(signal);
      return exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (demo.output += chunk));
  onTestFinished(() => demo.stop('SIGKILL'));
  return demo;
}

export async function startDemo(example, env = {}) {
  const demo = runDemo(example, { DEMO_DATA: tempFolder(), ...env });
  const url = /http:\/\/127\.0\.0\.1:\d+/;
  await expect.poll(() => demo.output, { timeout: 50_000 }).toMatch(url);
  demo.url = url.exec(demo.output)[0];
  return demo;
}
