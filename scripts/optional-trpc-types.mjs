// Only an app that has tRPC uses the types that come from it. For any other, their import must not be an error.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.d\.c?ts$/.test(name))) {
  const path = join('dist', file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import .*'@trpc\/server.*$/gm, '// @ts-ignore\n$&'));
}
