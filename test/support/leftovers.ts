// Searches all that a store holds for words that should have been erased.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import pg from 'pg';

/**
 * The matches of `words`, each once and in order, or none. `where` is one of:
 * - `{ path }`: the bytes of a SQLite file and of those beside it, such as its log;
 * - `{ url, schema }`: every column of every table in PostgreSQL, the outbox and blobs too;
 * - `{ store, topics }`: a store's rows, their blobs, and the messages of those topics, which it takes.
 *
 * Files are stored as base64, so the matches in what any run of that decodes to are there too.
 */
export async function leftoversOf(words: RegExp, where) {
  const texts = where.path ? bytesAt(where.path) : await (where.url ? tablesAt(where) : rowsOf(where));
  const pattern = new RegExp(words, 'g');
  return [
    ...new Set(texts.flatMap((text) => [text, ...decodingsOf(text)]).flatMap((text) => text.match(pattern) ?? [])),
  ].sort();
}

/** A run may begin anywhere in a group of four characters, as where SQLite has split it between pages. */
function decodingsOf(text) {
  const runs = text.match(/[A-Za-z0-9+/]{12,}/g) ?? [];
  return [0, 1, 2, 3].map((skip) => runs.map((run) => Buffer.from(run.slice(skip), 'base64').toString()).join('\n'));
}

function bytesAt(path) {
  const names = readdirSync(dirname(path)).filter((name) => name.startsWith(basename(path)));
  // Those two hold no data, and closing one would drop the locks that this process has on it.
  return names
    .filter((name) => !/-(lock|reserve)$/.test(name))
    .map((name) => readFileSync(join(dirname(path), name), 'utf8'));
}

async function tablesAt({ url, schema = 'askuser' }) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    const { rows: tables } = await client.query('select tablename from pg_tables where schemaname = $1', [schema]);
    if (tables.length === 0) throw new Error(`There is no table in the schema ${schema}.`);
    const texts = [];
    for (const { tablename } of tables) {
      const { rows } = await client.query(`select each::text from ${pg.escapeIdentifier(schema)}.${tablename} as each`);
      texts.push(...rows.map(({ each }) => each));
    }
    return texts;
  } finally {
    await client.end();
  }
}

const mostBlobsOfRow = 16;

async function rowsOf({ store, topics = [] }) {
  const texts = [];
  for (const scope of await store.scopes('')) {
    for (const row of (await store.read(scope, { since: 0, ids: [], keys: [] })).rows) {
      texts.push(JSON.stringify(row));
      for (let index = 0; index < mostBlobsOfRow; index++) texts.push((await store.getBlob(row.id, index)) ?? '');
    }
  }
  for (const topic of topics) {
    const query = { topic, now: Number.MAX_SAFE_INTEGER, holdUntil: 0, limit: 100_000 };
    texts.push(JSON.stringify(await store.takeMessages(query)));
  }
  return texts;
}
