// Each function runs in the store's thread, which is the only writer, so its statements all see the same state.
// Rows leave as the table has them, since text is far cheaper to send from a thread than objects are.
// `indexed by` makes SQLite fail rather than scan the history, whatever statistics someone gathers on the file.
import { type ListDialect, listStatement } from '../sql/list.ts';
import { mostDue, recordColumns, toInstant } from '../sql/records.ts';
import type {
  AboutQuery,
  ListQuery,
  PollQuery,
  PollResult,
  ReadQuery,
  RowPlace,
  ScanQuery,
  ScopeRead,
  StoreCounts,
  TakenMessages,
  TakeQuery,
} from '../store.ts';
import type { SqliteConnection } from './connection.ts';
import type { Value } from './driver.ts';

type StoredRow = unknown[];
type StoredRead = Omit<ScopeRead, 'rows' | 'named'> & { rows: StoredRow[]; named: StoredRow[] };
type Size = [id: string, bytes: number];

const selectRecords = `select ${recordColumns} from askuser_records`;
/** `octet_length` reads a row's header, and none of its data. */
const sizeColumns = 'id, octet_length(data)';
const selectSizes = `select ${sizeColumns} from askuser_records`;

const sql = {
  head: 'select rev, time, purged_rev from askuser_scopes where name = ?',
  live: `${selectSizes} indexed by askuser_live_by_scope where scope = ? and ended_at is null`,
  since: `${selectSizes} indexed by askuser_by_rev where scope = ? and rev > ? and ended_at is not null
    union all ${selectSizes} indexed by askuser_live_by_scope where scope = ? and rev > ? and ended_at is null`,
  // The plus keeps the indexes on `scope` out of the choice.
  byIds: `${selectSizes} where id in (select value from json_each(?)) and +scope = ?`,
  byKeys: `${selectSizes} indexed by askuser_by_key where key in (select value from json_each(?)) and scope = ?`,
  byId: `${selectRecords} where id = ?`,
  load: `${selectRecords} where id in (select value from json_each(?))`,
  scan: `${selectSizes} indexed by askuser_by_tenant
    where key is not null and substr(scope, 1, 2) = 'q/' and substr(scope, 3, instr(substr(scope, 3), '/') - 1) = ?
    and coalesce(sort_id, id) >= ? and coalesce(sort_id, id) < ? order by coalesce(sort_id, id) desc limit ?`,
  loadScanned: `select ${recordColumns}, sort_id from askuser_records
    where id in (select value from json_each(?)) order by coalesce(sort_id, id) desc`,
  blob: 'select body from askuser_blobs where row_id = ? and position = ?',
  scopeOf: 'select scope from askuser_records where id = ?',
  about: `select id, scope from askuser_subjects cross join askuser_records on id = row_id
    where subject = ? and row_id < coalesce(?, char(127)) order by row_id desc limit ?`,
  scopes: 'select name from askuser_scopes where name >= ? and name < ? || char(127)',
  changed: `select known.key from json_each(?) as known
    where known.value <> coalesce((select rev from askuser_scopes where name = known.key), 0)`,
  active: `select distinct name from json_each(?) as prefix cross join askuser_scopes indexed by askuser_active
    where name >= prefix.value and name < prefix.value || char(127) and due_at is not null`,
  due: `select name from askuser_scopes indexed by askuser_due where due_at <= ? order by due_at limit ${mostDue}`,
  nextDue: `select due_at from askuser_scopes indexed by askuser_due
    where due_at is not null order by due_at limit 1 offset ?`,
  countLive: `select status, count(*) from askuser_records indexed by askuser_live_by_user
    where ended_at is null and status is not null group by status`,
  countMessages: 'select count(*) from askuser_outbox',
  nextMessage: 'select min(due_at) from askuser_outbox where topic = ?',
  nextMessageAfter:
    'select min(due_at) from askuser_outbox indexed by askuser_outbox_due where topic = ? and due_at > ?',
  // Steps from each lane to the next, past all its messages.
  dueLanes: `with recursive lanes (name) as (
      select min(lane) from askuser_outbox indexed by askuser_outbox_lanes where topic = ?
      union all
      select (select min(lane) from askuser_outbox indexed by askuser_outbox_lanes where topic = ? and lane > name)
      from lanes where name is not null
    )
    select name, (
      select min(due_at) from askuser_outbox indexed by askuser_outbox_lanes where topic = ? and lane = name
    ) as due_at from lanes where due_at <= ?`,
};

const dialect: ListDialect = {
  from: (index) => `askuser_records indexed by ${index}`,
  id: 'id',
  placeholder: () => '?',
};

export function read(connection: SqliteConnection, scope: string, query: ReadQuery): StoredRead {
  const { since, ids, keys, maxBytes = Number.POSITIVE_INFINITY } = query;
  const head = connection.statement(sql.head).get([scope]);
  if (!head) return { rev: 0, time: 0, purgedRev: 0, rows: [], named: [] };
  const [rev, time, purgedRev] = head as [number, number, number];
  const byName = (text: string, names: readonly string[]): Size[] =>
    names.length > 0 ? sizesOf(connection, text, [JSON.stringify(names), scope]) : [];
  const named = [...byName(sql.byIds, ids), ...byName(sql.byKeys, keys)];
  let rows: Size[] = [];
  if (since === undefined) rows = sizesOf(connection, sql.live, [scope]);
  else if (since < rev) rows = sizesOf(connection, sql.since, [scope, since, scope, since]);

  const fitting: string[] = [];
  const omitted: { id: string; bytes: number }[] = [];
  let room = maxBytes;
  for (const [id, bytes] of new Map([...named, ...rows])) {
    if (bytes > room) omitted.push({ id, bytes });
    else {
      fitting.push(id);
      room -= bytes;
    }
  }
  const loaded = load(connection, fitting);
  const found = { rev, time, purgedRev, rows: pick(loaded, rows), named: pick(loaded, named) };
  return omitted.length > 0 ? { ...found, omitted } : found;
}

export function getBlob(connection: SqliteConnection, rowId: string, index: number): string | undefined {
  return connection.statement(sql.blob).get([rowId, index])?.[0] as string | undefined;
}

export function scopeOf(connection: SqliteConnection, id: string): string | undefined {
  return connection.statement(sql.scopeOf).get([id])?.[0] as string | undefined;
}

export function get(connection: SqliteConnection, id: string): StoredRow | undefined {
  return connection.statement(sql.byId).get([id]);
}

export function list(connection: SqliteConnection, query: ListQuery): StoredRow[] {
  const { maxBytes } = query;
  const { text, values } = listStatement(query, dialect, maxBytes === undefined ? recordColumns : sizeColumns);
  if (maxBytes === undefined) return rowsOf(connection, text, values);
  const sizes = sizesOf(connection, text, values);
  return pick(load(connection, idsUpTo(sizes, maxBytes)), sizes);
}

export function scan(connection: SqliteConnection, { tenant, from, before, limit, maxBytes }: ScanQuery): StoredRow[] {
  const ids = idsUpTo(sizesOf(connection, sql.scan, [tenant, from, before, limit]), maxBytes);
  return connection.statement(sql.loadScanned).all([JSON.stringify(ids)]);
}

export function findAbout(connection: SqliteConnection, { subject, before, limit }: AboutQuery): RowPlace[] {
  const found = connection.statement(sql.about).all([subject, before ?? null, limit]) as [string, string][];
  return found.map(([id, scope]) => ({ id, scope }));
}

export function scopes(connection: SqliteConnection, prefix: string): string[] {
  return connection.statement(sql.scopes).all([prefix, prefix]).flat() as string[];
}

export function poll(connection: SqliteConnection, { known, prefixes, dueBy }: PollQuery): PollResult {
  const names = (text: string, value: Value): string[] => connection.statement(text).all([value]).flat() as string[];
  const due = names(sql.due, dueBy);
  return {
    changed: known.size > 0 ? names(sql.changed, JSON.stringify(Object.fromEntries(known))) : [],
    active: prefixes.length > 0 ? names(sql.active, JSON.stringify(prefixes)) : [],
    due,
    nextDueAt: toInstant(connection.statement(sql.nextDue).get([due.length])?.[0]),
  };
}

export function count(connection: SqliteConnection): StoreCounts {
  return {
    live: Object.fromEntries(connection.statement(sql.countLive).all([])),
    messages: Number(connection.statement(sql.countMessages).get([])?.[0]),
  };
}

/** What a take gives if there is nothing for it to take, and otherwise undefined. */
export function emptyTake(connection: SqliteConnection, query: TakeQuery): TakenMessages | undefined {
  const [nextDueAt] = connection.statement(sql.nextMessage).get([query.topic]) as [number | null];
  if (nextDueAt === null || nextDueAt > query.now)
    return { messages: [], nextDueAt, ...(query.shares && { dueLanes: [] }) };
  return query.shares?.length === 0 ? { ...messagesLeft(connection, query), messages: [] } : undefined;
}

export function messagesLeft(connection: SqliteConnection, { topic, now }: TakeQuery): Omit<TakenMessages, 'messages'> {
  const [nextDueAt] = connection.statement(sql.nextMessageAfter).get([topic, now]) as [number | null];
  const lanes = connection.statement(sql.dueLanes).all([topic, topic, topic, now]) as [string, number][];
  return { nextDueAt, dueLanes: lanes.map(([lane, dueAt]) => ({ lane, dueAt })) };
}

function sizesOf(connection: SqliteConnection, text: string, values: readonly Value[]): Size[] {
  return connection.statement(text).all(values) as Size[];
}

/** They end with the first that takes the total to `maxBytes`. */
function idsUpTo(sizes: readonly Size[], maxBytes: number): string[] {
  const ids: string[] = [];
  let total = 0;
  for (const [id, bytes] of sizes) {
    ids.push(id);
    total += bytes;
    if (total >= maxBytes) break;
  }
  return ids;
}

function load(connection: SqliteConnection, ids: readonly string[]): Map<string, StoredRow> {
  const rows = ids.length > 0 ? rowsOf(connection, sql.load, [JSON.stringify(ids)]) : [];
  return new Map(rows.map((row) => [row[0] as string, row]));
}

function pick(loaded: ReadonlyMap<string, StoredRow>, wanted: readonly Size[]): StoredRow[] {
  return wanted.map(([id]) => loaded.get(id)).filter((row) => row !== undefined);
}

function rowsOf(connection: SqliteConnection, text: string, values: readonly Value[]): StoredRow[] {
  return connection.statement(text).all(values);
}
