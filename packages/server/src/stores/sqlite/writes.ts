// Each function runs in the store's thread, inside a transaction.
import { DISCARDED_AT } from '@askuser/core/uploads';
import { type RecordValues, recordColumns } from '../sql/records.ts';
import type { Commit, Message, OrphanMessages, RowErasure, Store, TakenMessages, TakeQuery } from '../store.ts';
import type { SqliteConnection } from './connection.ts';
import { messagesLeft } from './reads.ts';

const isUnneeded = `not exists (
  select 1 from askuser_records as task where task.ended_at is null and task.id = case
    when substr(ended.id, 1, 6) = 'claim/' then (select parent from askuser_records where id = substr(ended.id, 7))
    when substr(ended.id, 1, 5) = 'file/' and ended.ended_at > ${DISCARDED_AT}
    then (select parent from askuser_records where id = substr(ended.id, 6, instr(substr(ended.id, 6), '/') - 1))
    else ended.parent
  end
)`;

const sql = {
  createScope: 'insert into askuser_scopes (rev, time, due_at, name) values (?, ?, ?, ?) on conflict do nothing',
  advanceScope: 'update askuser_scopes set rev = ?, time = ?, due_at = ? where name = ? and rev = ?',
  keyOwner: 'select id, sort_id from askuser_records indexed by askuser_by_key where key = ? and scope = ?',
  putRecord: `insert into askuser_records (${recordColumns}, rev) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    on conflict (id) do update
    set rev = excluded.rev, ended_at = excluded.ended_at, status = excluded.status, data = excluded.data`,
  // Apart, since to name the column in `putRecord` would rewrite the entry in `askuser_by_tenant` at every change.
  setSortId: 'update askuser_records set sort_id = ? where id = ?',
  addBlob: 'insert into askuser_blobs (row_id, position, body) values (?, ?, ?)',
  addMessage: 'insert into askuser_outbox (id, topic, body, lane, due_at) values (?, ?, ?, ?, ?)',
  firstMessages: `select id, body, attempts, due_at from askuser_outbox indexed by askuser_outbox_due
    where topic = ? order by due_at, position limit ?`,
  dueInLane: `select id, body, attempts from askuser_outbox indexed by askuser_outbox_lanes
    where topic = ? and lane = ? and due_at <= ? order by due_at, position limit ?`,
  holdMessage: 'update askuser_outbox set attempts = attempts + 1, due_at = ? where id = ?',
  retryMessage: 'update askuser_outbox set due_at = ? where id = ?',
  deleteMessage: 'delete from askuser_outbox where id = ?',
  purgeMessages: `delete from askuser_outbox where rowid in (
      select rowid from askuser_outbox where due_at < ? and topic not in (select value from json_each(?)) limit ?
    ) returning id`,
  purgeRecords: `delete from askuser_records where rowid in (
      select rowid from askuser_records as ended indexed by askuser_by_end where ended_at < ? and ${isUnneeded}
      order by ended_at limit ?
    ) returning scope, rev`,
  purgeInScopes: `delete from askuser_records where rowid in (
      select rowid from askuser_records as ended indexed by askuser_by_rev
      where scope in (select value from json_each(?)) and ended_at is not null and ended_at < ? and ${isUnneeded}
      order by scope, rev limit ?
    ) returning scope, rev`,
  addSubject: 'insert or ignore into askuser_subjects (subject, row_id) values (?, ?)',
  eraseRecord: 'delete from askuser_records where id = ?',
  // The character after a slash is 0.
  eraseMessages: "delete from askuser_outbox where id >= ? || '/' and id < ? || '0'",
  markForScrub: 'insert or ignore into askuser_scrub_due values (1)',
  markPurged: 'update askuser_scopes set purged_rev = max(purged_rev, ?) where name = ?',
};

/** A commit whose rows are text already, which is far cheaper to send to a thread than their objects. */
export interface StoredCommit extends Omit<Commit, 'rows' | 'caller' | 'waitedMs'> {
  readonly rows: readonly (readonly [values: RecordValues, sortId: string | null])[];
}

export function commit(connection: SqliteConnection, scope: string, change: StoredCommit): 'ok' | 'conflict' {
  const { expectedRev, rev, time, dueAt, rows, messages, blobs = [] } = change;
  const keyOwner = connection.statement(sql.keyOwner);
  const owners = rows.map(([[, , key]]) => (key === null ? undefined : keyOwner.get([key, scope])));
  if (rows.some(([[id]], index) => (owners[index]?.[0] ?? id) !== id)) return 'conflict';
  if (change.freeKeys?.some((key) => keyOwner.get([key, scope]))) return 'conflict';
  const advanced =
    expectedRev === 0
      ? connection.write(sql.createScope, [rev, time, dueAt, scope])
      : connection.write(sql.advanceScope, [rev, time, dueAt, scope, expectedRev]);
  if (advanced === 0) return 'conflict';
  if (change.erasures) erase(connection, change.erasures);
  for (const [index, [values, sortId]] of rows.entries()) {
    connection.write(sql.putRecord, [...values, rev]);
    if (change.erasures || sortId !== (owners[index]?.[1] ?? null))
      connection.write(sql.setSortId, [sortId, values[0]]);
  }
  for (const { subject, rowId } of change.subjects ?? []) connection.write(sql.addSubject, [subject, rowId]);
  for (const { rowId, index, body } of blobs) connection.write(sql.addBlob, [rowId, index, body]);
  for (const { id, topic, body, lane = '' } of messages)
    connection.write(sql.addMessage, [id, topic, body, lane, time]);
  return 'ok';
}

function erase(connection: SqliteConnection, erasures: readonly RowErasure[]): void {
  for (const { rowId, keepsRow } of erasures) {
    connection.write(sql.eraseMessages, [rowId, rowId]);
    if (!keepsRow) connection.write(sql.eraseRecord, [rowId]);
  }
  connection.write(sql.markForScrub, []);
}

export function takeMessages(connection: SqliteConnection, query: TakeQuery): TakenMessages {
  return query.shares ? takeShares(connection, query) : takeOldest(connection, query);
}

function takeShares(connection: SqliteConnection, query: TakeQuery): TakenMessages {
  const { topic, now, holdUntil, shares = [] } = query;
  const messages = shares.flatMap(({ lane, count }) => {
    const due = connection.statement(sql.dueInLane).all([topic, lane, now, count]) as [string, string, number][];
    return due.map(([id, body, attempts]) => ({ id, topic, body, lane, attempts: attempts + 1 }));
  });
  for (const { id } of messages) connection.write(sql.holdMessage, [holdUntil, id]);
  return { ...messagesLeft(connection, query), messages };
}

function takeOldest(connection: SqliteConnection, { topic, now, holdUntil, limit }: TakeQuery): TakenMessages {
  const first = connection.statement(sql.firstMessages).all([topic, limit + 1]) as [string, string, number, number][];
  const messages: Message[] = [];
  for (const [id, body, attempts, dueAt] of first) {
    if (dueAt > now || messages.length === limit) return { messages, nextDueAt: dueAt };
    connection.write(sql.holdMessage, [holdUntil, id]);
    messages.push({ id, topic, body, attempts: attempts + 1 });
  }
  return { messages, nextDueAt: null };
}

export function settleMessages(connection: SqliteConnection, outcomes: Parameters<Store['settleMessages']>[0]): void {
  for (const { id, retryAt } of outcomes) {
    if (retryAt === null) connection.write(sql.deleteMessage, [id]);
    else connection.write(sql.retryMessage, [retryAt, id]);
  }
}

export function purgeStep(
  connection: SqliteConnection,
  before: number,
  limit: number,
  scopes?: readonly string[],
): number | null {
  const deleted = (
    scopes
      ? connection.statement(sql.purgeInScopes).all([JSON.stringify(scopes), before, limit])
      : connection.statement(sql.purgeRecords).all([before, limit])
  ) as [string, number][];
  const highestRevs = new Map(deleted.toSorted((a, b) => a[1] - b[1]));
  for (const [scope, rev] of highestRevs) connection.write(sql.markPurged, [rev, scope]);
  if (deleted.length === 0) return null;
  connection.write(sql.markForScrub, []);
  return deleted.length;
}

export function purgeMessagesStep(connection: SqliteConnection, orphans: OrphanMessages, limit: number): number | null {
  const values = [orphans.dueBefore, JSON.stringify(orphans.exceptTopics), limit];
  const { length } = connection.statement(sql.purgeMessages).all(values);
  if (length === 0) return null;
  connection.write(sql.markForScrub, []);
  return length;
}
