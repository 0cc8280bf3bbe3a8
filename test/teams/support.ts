import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { describe, expect } from 'vitest';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';

export const HOUR = 3_600_000;
export const finance = ['fay', 'fred', 'flo'];
export const refund = { question: 'Refund order 42?', action: { name: 'refund', input: { amount: 120 } } };
export const approval = { type: 'approval', ...refund };
export const region = { type: 'text', question: 'Which region?' };
export const yes = { approved: true };

/** An app with a client for each person, which notes what it was told. */
export function startTeam(options = {}) {
  const app = startApp({ ...options, limits: { maxTimeoutMs: 24 * HOUR, ...options.limits } });
  const people = Object.fromEntries(
    [...finance, 'meg', 'max'].map((name) => [name, listening(app.newUser({ user: name }))]),
  );
  return { ...app, ...people };
}

/** A host's table of groups. While `isHeld`, each look-up has read its members, and waits in `held` to give them. */
export function directory(members) {
  const table = {
    members,
    isHeld: false,
    held: [],
    async groups({ group }) {
      const names = [...table.members[group]];
      if (table.isHeld) await new Promise((resolve) => table.held.push(resolve));
      return names;
    },
  };
  return table;
}

export function listening(client) {
  const heard = [];
  for (const event of ['asked', 'settled']) client.on(event, ({ status }) => heard.push(`${event} ${status}`));
  const pendingIds = () => client.getState().pending.map(({ id }) => id);
  return {
    ...client,
    heard,
    pendingIds,
    async next() {
      await expect.poll(pendingIds).not.toEqual([]);
      return client.getState().pending[0];
    },
  };
}

/** A store with none of the optional members. */
function plainStore() {
  const { changes, scopeOf, guardsKeys, keepsBlobs, getBlob, ...store } = memoryStore();
  return store;
}

export function onEveryStore(suite) {
  describe('in memory', () => suite(() => memoryStore()));
  describe('on a store with no optional members', () => suite(plainStore));
  describe('on SQLite', () => suite(() => sqliteStore({ path: temporaryFile() })));
  describeWithPostgres('on PostgreSQL', () => {
    const postgres = usePostgres({ fsync: 'off' });
    suite(() => postgresStore({ url: postgres.url, schema: postgres.newSchema() }));
  });
}
