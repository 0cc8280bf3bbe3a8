// Installs the workspace with pnpm, for people who have only npm. Does nothing while the lockfile is unchanged.
// An argument names another workspace's folder, such as `bench`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL(`../${process.argv[2] ?? '.'}/`, import.meta.url);
const stampFile = new URL('node_modules/.askuser-setup', root);
const stamp = createHash('sha256')
  .update(readFileSync(new URL('pnpm-lock.yaml', root)))
  .digest('hex');

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
  console.log('Installing dependencies…');
  // Scripts are off because `prepare` would build the package, and the demo and the tests run from source.
  const { status } = spawnSync('npx --yes pnpm@12.30.1 install --frozen-lockfile --ignore-scripts --loglevel=error', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, stamp);
}
