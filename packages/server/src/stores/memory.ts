import { type Clock, DAY_MS } from '@askuser/core';
import type { ListQuery, Message, Row, Store } from './store.ts';
import { createWatchers } from './watchers.ts';

export interface MemoryStoreOptions {
  /** What the age of ended records goes by. By default, the latest time that a server has passed in. */
  clock?: Clock;
  /** How long an ended record is kept. A day by default. */
  keepEndedMs?: number;
  /** How many ended records are kept; the oldest go first. 100,000 by default. */
  maxEnded?: number;
}

interface Entry {
  readonly row: Row;
  readonly rev: number;
}

interface ScopeEntry {
  rev: number;
  time: number;
  purgedRev: number;
  readonly live: Map<string, Row>;
  readonly byKey: Map<string, Row>;
}

/** The default store. It loses everything with the process, and forgets old endings so that its memory is bounded. */
export function memoryStore({ clock, keepEndedMs = DAY_MS, maxEnded = 100_000 }: MemoryStoreOptions = {}): Store {
  const scopes = new Map<string, ScopeEntry>();
  const entries = new Map<string, Entry>();
  const deadlines = new Map<string, number>();
  const outbox = new Map<string, Message & { dueAt: number }>();
  const { watch, wake } = createWatchers();
  // In the order of their ending. Those before `oldest` are gone; shifting a long array for each would be slow.
  let ended: (Entry | undefined)[] = [];
  let oldest = 0;
  let latestTime = 0;

  function remove(entry: Entry): boolean {
    const { row, rev } = entry;
    const scope = scopes.get(row.scope);
    if (!scope || entries.get(row.id) !== entry) return false;
    entries.delete(row.id);
    if (row.key !== null) scope.byKey.delete(row.key);
    scope.purgedRev = Math.max(scope.purgedRev, rev);
    return true;
  }

  function forget(time = 0): void {
    latestTime = Math.max(latestTime, time);
    const cutoff = (clock?.now() ?? latestTime) - keepEndedMs;
    for (let entry = ended[oldest]; entry; entry = ended[oldest]) {
      if (ended.length - oldest <= maxEnded && (entry.row.endedAt ?? 0) > cutoff) break;
      remove(entry);
      ended[oldest++] = undefined;
    }
    if (oldest > ended.length / 2) [ended, oldest] = [ended.slice(oldest), 0];
  }

  function rowsWhere(test: (entry: Entry) => boolean): Row[] {
    const rows: Row[] = [];
    for (const entry of entries.values()) if (test(entry)) rows.push(entry.row);
    return rows;
  }

  return {
    async open() {},

    async read(name, { since, ids, keys }) {
      forget();
      const scope = scopes.get(name);
      if (!scope) return { rev: 0, time: 0, purgedRev: 0, rows: [], named: [] };
      const { rev, time, purgedRev } = scope;
      let rows: Row[] = [];
      if (since === undefined) rows = [...scope.live.values()];
      else if (since < rev) rows = rowsWhere((entry) => entry.row.scope === name && entry.rev > since);
      const found = [...ids.map((id) => entries.get(id)?.row), ...keys.map((key) => scope.byKey.get(key))];
      return { rev, time, purgedRev, rows, named: found.filter((row): row is Row => row?.scope === name) };
    },

    async commit(name, { expectedRev, rev, time, dueAt, rows, messages }) {
      const scope = scopes.get(name) ?? { rev: 0, time: 0, purgedRev: 0, live: new Map(), byKey: new Map() };
      if (scope.rev !== expectedRev) return 'conflict';
      scopes.set(name, Object.assign(scope, { rev, time }));
      if (dueAt === null) deadlines.delete(name);
      else deadlines.set(name, dueAt);
      for (const row of rows) {
        const entry = { row, rev };
        entries.set(row.id, entry);
        if (row.key !== null) scope.byKey.set(row.key, row);
        if (row.endedAt === null) scope.live.set(row.id, row);
        else {
          scope.live.delete(row.id);
          ended.push(entry);
        }
      }
      for (const message of messages) outbox.set(message.id, { ...message, attempts: 0, dueAt: time });
      forget(time);
      wake({ scope: name, rev });
      return 'ok';
    },

    async get(id) {
      forget();
      return entries.get(id)?.row;
    },

    async list(query) {
      forget();
      return rowsWhere(({ row }) => matches(row, query))
        .sort((a, b) => (a.id < b.id ? 1 : -1))
        .slice(0, query.limit);
    },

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

    async takeMessages({ topic, now, holdUntil, limit }) {
      const messages: Message[] = [];
      let nextDueAt: number | null = null;
      for (const message of outbox.values()) {
        if (message.topic !== topic) continue;
        if (message.dueAt <= now && messages.length < limit) {
          const taken = { id: message.id, topic, body: message.body, attempts: message.attempts + 1 };
          outbox.set(message.id, { ...taken, dueAt: holdUntil });
          messages.push(taken);
        } else nextDueAt = Math.min(nextDueAt ?? message.dueAt, message.dueAt);
      }
      return { messages, nextDueAt };
    },

    async settleMessages(outcomes) {
      for (const { id, retryAt } of outcomes) {
        const message = outbox.get(id);
        if (retryAt === null) outbox.delete(id);
        else if (message) message.dueAt = retryAt;
      }
    },

    async purge(before) {
      const isOld = (entry: Entry): boolean => (entry.row.endedAt ?? before) < before;
      const all = ended.filter((entry) => entry !== undefined);
      [ended, oldest] = [all.filter((entry) => !isOld(entry)), 0];
      return all.filter((entry) => isOld(entry) && remove(entry)).length;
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
  };
}

function matches({ id, scope, key, endedAt, labels }: Row, query: ListQuery): boolean {
  return (
    labels?.[query.by] === query.value &&
    (query.live === undefined || query.live === (endedAt === null)) &&
    (query.before === undefined || id < query.before) &&
    (query.scope ?? scope) === scope &&
    (query.key ?? key) === key &&
    (query.user ?? labels.user) === labels.user &&
    (query.workflow ?? labels.workflow) === labels.workflow &&
    (query.status ?? labels.status) === labels.status
  );
}
