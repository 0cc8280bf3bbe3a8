import { createAgentClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit } from 'askuser/testing';
import { describe, onTestFinished } from 'vitest';
import { closedLater, temporaryFile, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';

/** Every word that must go starts so. */
export const words = /zoe-[a-z]+/;
export const zoe = { about: ['customer:zoe-subject'] };
export const ofZoe = { about: 'customer:zoe-subject' };
export const text = (question) => ({ type: 'text', question });
export const refund = (word = 'zoe-input') => ({
  type: 'approval',
  question: 'Refund?',
  action: { name: 'refund', input: { to: word } },
});
export const nothing = { questions: 0, tasks: 0, shared: 0 };

export function startKit(options) {
  const kit = createTestKit(options);
  const transport = localTransport(kit.server);
  onTestFinished(kit.close);
  return { ...kit, transport, newAgent: (given) => closedLater(createAgentClient({ transport, ...given })) };
}

/** Calls `tests` with a function that gives a new store, and where `leftoversOf` is to look. */
export function onEveryStore(tests) {
  describe('in memory', () => tests(inMemory));
  describe('on SQLite', () =>
    tests(() => {
      const path = temporaryFile();
      return { store: sqliteStore({ path }), where: { path } };
    }));
  describeWithPostgres('on PostgreSQL', () => {
    const postgres = usePostgres({ fsync: 'off' });
    tests(() => {
      const where = { url: postgres.url, schema: postgres.newSchema() };
      return { store: postgresStore(where), where };
    });
  });
}

/** With `commit` in the place of the store's own, which it is given too. */
export function wrapping(store, commit) {
  return { ...store, keepsBlobs: () => true, erases: () => true, commit: (...args) => commit(...args, store.commit) };
}

export function inMemory() {
  const topics = new Set();
  const store = wrapping(memoryStore(), (scope, commit, pass) => {
    for (const { topic } of commit.messages) topics.add(topic);
    return pass(scope, commit);
  });
  return { store, where: { store, topics } };
}
