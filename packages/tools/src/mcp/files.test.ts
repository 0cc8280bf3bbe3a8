import { readdirSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../../../../test/stores/support.ts';
import { deferred } from '../../../../test/support/app.ts';
import { FileFolder } from './files.ts';

it('saves no copy of a file that arrives after its session has ended', async () => {
  const [temporary, arrival] = [temporaryFolder(), deferred()];
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  const folder = new FileFolder({ file: () => arrival.promise });
  const files = [{ id: 'q', index: 0, name: 'passport.txt', mediaType: 'text/plain', bytes: 1 }];
  const result = folder.withFiles({ files }, { signal: new AbortController().signal });
  await folder.remove();
  arrival.resolve(new File(['x'], 'passport.txt'));
  expect([(await result).content[0].text, readdirSync(temporary)]).toEqual([expect.stringContaining('has ended'), []]);
});
