// Writes the samples of the current format. Never replace those of a released one.
//   FORMAT=3 npx vitest run --config test/stores/samples/vitest.config.ts
// To add a sample of an earlier format, copy this folder into a checkout of its release, and run it there with `-t NAME`.
import { execFileSync } from 'node:child_process';
import { constants, copyFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../support/postgres.ts';
import { temporaryFile } from '../support.ts';

// Each is loaded only when it is wanted, since an earlier release lacks what a later sample imports.
it.each(['basics', 'teams', 'chats', 'product'])('writes %s', async (sample) => {
  expect(process.env.FORMAT).toMatch(/^\d+$/);
  const { fill } = await import(`../samples/${sample}.ts`);
  const stem = `format-${process.env.FORMAT}${sample === 'basics' ? '' : `-${sample}`}`;
  const fileOf = (ending) => fileURLToPath(new URL(`./${stem}.${ending}`, import.meta.url));
  const write = (ending, text) => writeFileSync(fileOf(ending), text, { flag: 'wx' });
  const note = (ending, seen) => write(ending, `${JSON.stringify(seen, null, 2)}\n`);

  const path = temporaryFile();
  note('sqlite.json', await fill(sqliteStore({ path })));
  copyFileSync(path, fileOf('sqlite'), constants.COPYFILE_EXCL);

  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  note('postgres.json', await fill(postgresStore({ url: postgres.url })));
  const dump = execFileSync(postgres.program('pg_dump'), ['--inserts', '--no-owner', '--schema=askuser', postgres.url]);
  // Without psql's own commands, so that any client can run it.
  write('postgres.sql', String(dump).replace(/^\\(un)?restrict .*\n/gm, ''));
});
