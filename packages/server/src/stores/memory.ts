import { type Clock, checkOptions, DAY_MS } from '@askuser/core';
import { ChangeLog } from './change-log.ts';
import { LabelIndex } from './label-index.ts';
import { MemoryBlobs } from './memory-blobs.ts';
import { MemoryEndings } from './memory-endings.ts';
import { MemoryOutbox } from './memory-outbox.ts';
import { MemorySubjects } from './memory-subjects.ts';
import { ScanIndex } from './scan-index.ts';
import type { Commit, ListQuery, Row, Store } from './store.ts';
import { createWatchers } from './watchers.ts';
import { withPromises } from './with-promises.ts';

/** The options of `memoryStore`. */
export interface MemoryStoreOptions {
  /** What the age of ended records goes by. By default, the latest time that a server has passed in. */
  clock?: Clock;
  /** How long an ended record is kept. A day by default. */
  keepEndedMs?: number;
  /** How many ended questions and tasks are kept; the oldest go first. 100,000 by default. */
  maxEnded?: number;
  /** The bytes of attachments and files that are kept. Ended questions go to make room, and then more are refused. 256 MiB. */
  maxBlobBytes?: number;
}

interface Entry {
  readonly row: Row;
  readonly rev: number;
  /** A scope's entries are chained in the order of their revisions, so that what is new is found without a search. */
  older: Entry | undefined;
  newer: Entry | undefined;
}

interface ScopeEntry {
  rev: number;
  time: number;
  purgedRev: number;
  readonly live: Map<string, Row>;
  readonly idsByKey: Map<string, string>;
  newest: Entry | undefined;
}

/**
 * Loses everything with the process. To bound its memory it forgets old endings, but none that something open needs.
 *
 * @example
 * createAskUserServer({ store: memoryStore({ maxEnded: 1_000 }) });
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptions(options, { clock: 1, keepEndedMs: 1, maxEnded: 1, maxBlobBytes: 1 });
  const { clock, keepEndedMs = DAY_MS, maxEnded = 100_000, maxBlobBytes = 256 * 2 ** 20 } = options;
  const blobs = new MemoryBlobs(maxBlobBytes);
  const subjects = new MemorySubjects();
  const scopes = new Map<string, ScopeEntry>();
  const entries = new Map<string, Entry>();
  const deadlines = new Map<string, number>();
  const outbox = new MemoryOutbox();
  const liveRows = new LabelIndex();
  const endedRows = new LabelIndex();
  const scanIndex = new ScanIndex();
  const changeLog = new ChangeLog();
  const { watch, wake } = createWatchers();
  const endings = new MemoryEndings({ get: (id) => entries.get(id)?.row, remove });
  let latestTime = 0;

  function append(scope: ScopeEntry, row: Row, rev: number): Entry {
    const entry: Entry = { row, rev, older: scope.newest, newer: undefined };
    if (scope.newest) scope.newest.newer = entry;
    scope.newest = entry;
    (row.endedAt === null ? liveRows : endedRows).add(row);
    return entry;
  }

  function takeOut(scope: ScopeEntry, entry: Entry): void {
    const { row, older, newer } = entry;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else scope.newest = older;
    entry.older = entry.newer = undefined;
    (row.endedAt === null ? liveRows : endedRows).delete(row);
  }

  function remove(id: string): void {
    const entry = entries.get(id) as Entry;
    const scope = scopes.get(entry.row.scope) as ScopeEntry;
    drop(scope, entry);
    scope.purgedRev = Math.max(scope.purgedRev, entry.rev);
  }

  function drop(scope: ScopeEntry, entry: Entry): void {
    const { row } = entry;
    entries.delete(row.id);
    blobs.delete(row.id);
    subjects.delete(row.id);
    scanIndex.delete(row);
    takeOut(scope, entry);
    if (row.key !== null) scope.idsByKey.delete(row.key);
  }

  /** Returns the rows that it deleted, by id. */
  function erase(scope: ScopeEntry, erasures: NonNullable<Commit['erasures']>): Map<string, Row> {
    const erased = new Map<string, Row>();
    for (const { rowId, keepsRow } of erasures) {
      outbox.erase(rowId);
      const entry = keepsRow ? undefined : entries.get(rowId);
      if (!entry) continue;
      drop(scope, entry);
      erased.set(rowId, entry.row);
    }
    return erased;
  }

  function forget(time = 0): void {
    latestTime = Math.max(latestTime, time);
    endings.forget((clock?.now() ?? latestTime) - keepEndedMs, maxEnded);
  }

  return withPromises({
    guardsKeys: true,
    keepsChildren: true,

    async open() {},

    async read(name, { since, ids, keys }) {
      forget();
      const scope = scopes.get(name);
      if (!scope) return { rev: 0, time: 0, purgedRev: 0, rows: [], named: [] };
      const { rev, time, purgedRev } = scope;
      const rows = since === undefined ? [...scope.live.values()] : rowsSince(scope, since);
      const found = [...ids, ...keys.flatMap((key) => scope.idsByKey.get(key) ?? [])].map((id) => entries.get(id)?.row);
      return { rev, time, purgedRev, rows, named: found.filter((row): row is Row => row?.scope === name) };
    },

    async commit(name, commit) {
      const { expectedRev, rev, time, dueAt, rows, messages } = commit;
      const scope = scopes.get(name) ?? newScope();
      if (scope.rev !== expectedRev || rows.some((row) => hasTakenKey(scope, row))) return 'conflict';
      if (commit.freeKeys?.some((key) => scope.idsByKey.has(key))) return 'conflict';
      if (commit.blobs) blobs.add(commit.blobs, (id) => endings.forgetEarly(id));
      const erased = commit.erasures && erase(scope, commit.erasures);
      scope.rev = rev;
      scope.time = time;
      if (expectedRev === 0) scopes.set(name, scope);
      if (dueAt === null) deadlines.delete(name);
      else deadlines.set(name, dueAt);
      for (const row of rows) {
        const replaced = entries.get(row.id);
        if (replaced) takeOut(scope, replaced);
        const entry = append(scope, row, rev);
        entries.set(row.id, entry);
        scanIndex.put(row, replaced?.row);
        if (row.key !== null && row.key !== replaced?.row.key) scope.idsByKey.set(row.key, row.id);
        if (row.endedAt === null) scope.live.set(row.id, row);
        else scope.live.delete(row.id);
        endings.note(row, replaced?.row ?? erased?.get(row.id));
      }
      for (const subject of commit.subjects ?? []) subjects.add(subject);
      for (const message of messages) outbox.add(message, time);
      forget(time);
      changeLog.add(name, commit);
      wake({ scope: name, rev });
      return 'ok';
    },

    async get(id) {
      forget();
      return entries.get(id)?.row;
    },

    async getBlob(rowId, index) {
      forget();
      return blobs.get(rowId, index);
    },

    async scopeOf(id) {
      forget();
      return entries.get(id)?.row.scope;
    },

    async list(query) {
      forget();
      const indexes = query.live === undefined ? [liveRows, endedRows] : [query.live ? liveRows : endedRows];
      const rows: Row[] = [];
      for (const index of indexes) for (const row of index.candidates(query)) if (matches(row, query)) rows.push(row);
      return rows.sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, query.limit);
    },

    async scan(query) {
      forget();
      return scanIndex.ids(query).map((id) => (entries.get(id) as Entry).row);
    },

    changes: async (cursor) => changeLog.since(cursor),

    async poll({ known, prefixes, dueBy }) {
      forget(dueBy);
      const changed: string[] = [];
      for (const [name, rev] of known) if ((scopes.get(name)?.rev ?? 0) !== rev) changed.push(name);
      const active: string[] = [];
      const due: string[] = [];
      let nextDueAt: number | null = null;
      for (const [name, dueAt] of deadlines) {
        if (prefixes.some((prefix) => name.startsWith(prefix))) active.push(name);
        if (dueAt <= dueBy) due.push(name);
        else nextDueAt = Math.min(nextDueAt ?? dueAt, dueAt);
      }
      return { changed, active, due, nextDueAt };
    },

    takeMessages: async (query) => outbox.take(query),

    async settleMessages(outcomes) {
      for (const { id, retryAt } of outcomes) outbox.settle(id, retryAt);
    },

    async purge(before, orphans) {
      if (orphans) outbox.purge(orphans);
      const rowsBefore = entries.size;
      endings.purge(before);
      return rowsBefore - entries.size;
    },

    async findAbout(query) {
      forget();
      return subjects.find(query).map((id) => ({ id, scope: (entries.get(id) as Entry).row.scope }));
    },

    scopes: async (prefix) => [...scopes.keys()].filter((name) => name.startsWith(prefix)),

    async purgeIn(names, before) {
      const rowsBefore = entries.size;
      const rows = names.flatMap((name) => rowsSince(scopes.get(name) ?? newScope(), 0));
      for (const { id, endedAt } of rows) if (endedAt !== null && endedAt < before) endings.purgeOne(id);
      return rowsBefore - entries.size;
    },

    async count() {
      const live: Record<string, number> = {};
      for (const scope of scopes.values()) {
        for (const { labels } of scope.live.values()) if (labels) live[labels.status] = (live[labels.status] ?? 0) + 1;
      }
      return { live, messages: outbox.size };
    },

    watch,

    async close() {},
  });
}

function newScope(): ScopeEntry {
  return { rev: 0, time: 0, purgedRev: 0, live: new Map(), idsByKey: new Map(), newest: undefined };
}

function rowsSince({ newest }: ScopeEntry, since: number): Row[] {
  const rows: Row[] = [];
  for (let entry = newest; entry && entry.rev > since; entry = entry.older) rows.push(entry.row);
  return rows.reverse();
}

function hasTakenKey(scope: ScopeEntry, { id, key }: Row): boolean {
  return key !== null && (scope.idsByKey.get(key) ?? id) !== id;
}

function matches({ id, scope, key, labels }: Row, query: ListQuery): boolean {
  return (
    labels?.[query.by] === query.value &&
    (query.before === undefined || id < query.before) &&
    (query.scope ?? scope) === scope &&
    (query.key ?? key) === key &&
    (query.user ?? labels.user) === labels.user &&
    (query.workflow ?? labels.workflow) === labels.workflow &&
    (query.status ?? labels.status) === labels.status
  );
}
