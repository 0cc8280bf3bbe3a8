// The driver is this Node's: libsql before 22.16, and node:sqlite from then on.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it } from 'vitest';
import { put, row, start } from '../../packages/testing/src/conformance/store-fixtures.ts';
import { diceFrom } from '../model/dice.ts';
import { startApp } from '../support/app.ts';
import { opened, temporaryFile, withSqlite } from './support.ts';

/** The different matches in the bytes of the file, and of all beside it. */
function matchesIn(path, pattern) {
  const folder = dirname(path);
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  return [...new Set(texts.flatMap((text) => text.match(pattern) ?? []))].sort();
}

it('leaves no word of a pruned question, answer, attachment or task, while the server runs', async () => {
  const path = temporaryFile();
  const { server, agent, user, clock } = startApp({ store: sqliteStore({ path }) });
  const attachments = [{ type: 'diff', text: 'word-attachment '.repeat(2000) }];
  const { id } = await agent.questions.post(
    { type: 'text', question: 'word-question', attachments },
    { key: 'word-key' },
  );
  await user.respond(id, { text: 'word-answer' });
  await agent.tasks.cancel((await agent.tasks.post({ to: 'nobody', instruction: 'word-task' })).id);
  await agent.questions.post({ type: 'text', question: 'word-open' });
  const words = /word-(question|key|answer|attachment|task|open)/g;
  expect(matchesIn(path, words)).toHaveLength(6);
  await server.prune({ before: clock.now() + 1 });
  expect(matchesIn(path, words)).toEqual(['word-open']);
});

it('leaves none of the copies that SQLite makes as it moves rows between pages', async () => {
  const path = temporaryFile();
  const store = await opened(sqliteStore({ path }));
  const { below } = diceFrom(1);
  const fates = Array.from({ length: 3000 }, () => ({ isOld: below(2) === 0, size: 5 + below(40) }));
  for (const hasEnded of [false, true]) {
    const rows = fates.map(({ isOld, size }, number) => {
      const text = `${isOld ? 'old' : 'new'}-${number}. `.repeat(size + (hasEnded ? 8 : 0));
      return row(`${number}`, { endedAt: hasEnded ? start + (isOld ? 0 : 9) : null, data: { text } });
    });
    await put(store, 'a', { rows });
  }
  await store.purge(start + 1);
  expect(matchesIn(path, /old-\d+\./g)).toEqual([]);
  expect(matchesIn(path, /new-\d+\./g)).toHaveLength(fates.filter(({ isOld }) => !isOld).length);
});

it.each([1, 2])('takes out, as it migrates format %i, what had been pruned or rewritten before', async (format) => {
  const path = temporaryFile();
  copyFileSync(new URL(`./samples/format-${format}.sqlite`, import.meta.url), path);
  await withSqlite(path, (database) => {
    const insert = database.statement("insert into askuser_records (id, scope, rev, data) values (?, 'a', 1, ?)");
    for (const id of ['pruned', 'rewritten']) insert.run([id, JSON.stringify({ text: `word-${id} `.repeat(9000) })]);
    database.exec("update askuser_records set data = '{}' where id = 'rewritten'");
    database.exec("delete from askuser_records where id = 'pruned'");
  });
  const words = /word-(pruned|rewritten)/g;
  expect(matchesIn(path, words)).toHaveLength(2);
  await opened(sqliteStore({ path }));
  expect(matchesIn(path, words)).toEqual([]);
});

it("says so if another program's reading keeps the text there, and takes it out at the next chance", async () => {
  const path = temporaryFile();
  const store = await opened(sqliteStore({ path }));
  await put(store, 'a', { rows: [row('1', { endedAt: start, data: { text: 'word-pruned' } })] });
  await withSqlite(path, async (reader) => {
    reader.exec('begin; select count(*) from askuser_records');
    await expect(store.purge(start + 1)).rejects.toThrow('is locked by another program');
  });
  expect(await store.purge(start + 1)).toBe(0);
  expect(matchesIn(path, /word-pruned/g)).toEqual([]);
});
