import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectFailure, nextPending, sandbox } from './support.ts';

it('makes a key, signs with it, and verifies only the approved action', async () => {
  const box = await sandbox();
  const made = await box.run(['proof-key']);
  const path = join(box.home, 'data', 'proof-key');
  const { d, ...publicKey } = JSON.parse(readFileSync(path, 'utf8'));
  expect([JSON.parse(made.stdout), made.stderr.includes(d)]).toEqual([publicKey, false]);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  // As PowerShell's > saves it.
  writeFileSync(join(box.home, 'public.jwk'), `\ufeff${made.stdout}`, 'utf16le');

  await box.start(['serve', '--trust-local-callers']).until(box.url);
  const action = ['--action', 'deploy', '--input', '{"env":"prod","n":1}'];
  const approving = box.start(['approve', 'Deploy?', ...action]);
  const user = box.user();
  const { id } = await nextPending(user);
  await user.respond(id, { approved: true });
  const { stdout: approval } = await approving.done;

  const verify = (flags, input = approval) =>
    box.run(['verify', '-', '--public-key', 'public.jwk', ...flags], { input });
  const [good, otherInput, tooFew, privateKey, again] = await Promise.all([
    verify(['--action', 'deploy', '--input', '{ "n": 1.0, "env": "prod" }', '--max-age', '1h']),
    verify(['--action', 'deploy', '--input', '{"env":"prod","n":2}'], JSON.parse(approval).proof),
    verify([...action, '--quorum', '2']),
    verify([...action, '--public-key', path]),
    box.run(['proof-key']),
  ]);
  expect([good.code, JSON.parse(good.stdout)]).toMatchObject([0, { id, by: ['default'] }]);
  expectFailure(otherInput, 8, 'The proof is for another input');
  expectFailure(tooFew, 8, 'shows 1 of the 2 approvals');
  expectFailure(privateKey, 2, '--public-key is a private key');
  expect([again.stdout, again.stderr]).toEqual([made.stdout, '']);
});

it('does not serve with a damaged key, or quote it', async () => {
  const box = await sandbox();
  const result = await box.run(['serve'], { env: { ASKUSER_PROOF_KEY: '{"d":"hunter2",' } });
  expectFailure(result, 2, 'ASKUSER_PROOF_KEY must hold an Ed25519 key');
  expect(result.stderr).not.toContain('hunter2');
});
