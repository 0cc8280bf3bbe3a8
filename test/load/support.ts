// Load is tested by counting calls, rows and bytes. What needs a clock or a memory cap is in the benchmark.
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe } from 'vitest';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { createLocalServer } from '../support/server.ts';
import { clientsOn, closedAtEnd } from '../transports/rig.ts';

export const MIB = 2 ** 20;
export const question = { type: 'text', question: 'Go ahead?' };
export const task = { to: 'worker', instruction: 'Review' };
export const largeTask = { ...task, input: 'x'.repeat(250_000) };
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
export const bytesOf = (value) => JSON.stringify(value).length;

/** `cases` gets a function that makes an empty database, which gives a function that opens a store on it. */
export function onEachStore(cases, stores = ['memory', 'SQLite', 'PostgreSQL']) {
  describe.runIf(stores.includes('memory'))('in memory', () =>
    cases(() => {
      const store = memoryStore();
      return () => store;
    }),
  );
  describe.runIf(stores.includes('SQLite'))('on SQLite', () =>
    cases(() => {
      const path = temporaryFile();
      return () => sqliteStore({ path });
    }),
  );
  describeWithPostgres('on PostgreSQL', () => {
    const postgres = usePostgres({ fsync: 'off' });
    cases(() => {
      const schema = postgres.newSchema();
      return () => postgresStore({ url: postgres.url, schema });
    });
  });
}

/** A server whose store notes the rows of each call. `taken()` gives the notes since it was last called. */
export function startCounted(inner, { clock = manualClock(), ...options } = {}) {
  let notes = { reads: [], commits: [], lists: [], polled: 0 };
  let onPoll = () => {};
  const store = {
    ...inner,
    async read(scope, query) {
      const read = await inner.read(scope, query);
      notes.reads.push([...read.rows, ...read.named]);
      return read;
    },
    async commit(scope, commit) {
      notes.commits.push(commit.rows);
      return inner.commit(scope, commit);
    },
    async list(query) {
      const rows = await inner.list(query);
      notes.lists.push(rows);
      return rows;
    },
    poll(query) {
      onPoll();
      notes.polled += query.known.size + query.prefixes.length;
      return inner.poll(query);
    },
  };
  const errors = [];
  const server = closedAtEnd(
    createLocalServer({ store, clock, onEvent: ({ error }) => error && errors.push(error), ...options }),
  );
  const connect = () => closedAtEnd(localTransport(server).connect());
  return {
    ...clientsOn(() => localTransport(server)),
    server,
    clock,
    errors,
    nextPoll: () =>
      new Promise((resolve) => {
        onPoll = resolve;
      }),
    taken() {
      const taken = notes;
      notes = { reads: [], commits: [], lists: [], polled: 0 };
      return taken;
    },
    /** Commands with no client to retry them. */
    send: async (name, ...commands) => (await connect().call('batch', { role: 'agent', name, commands })).results,
    /** The events of a bare subscription, as they come. */
    follow(path, input) {
      const events = [];
      connect().subscribe(path, input, {
        onData: (event) => events.push(event),
        onError: (error) => events.push({ error }),
      });
      return events;
    },
  };
}

export const largestOf = (calls) => Math.max(0, ...calls.map(bytesOf));
