// The model test, on a server whose bounds in bytes are so small that it takes every item for a large one: nearly all
// are held as summaries, scopes are read in pieces, and a few items fill a commit.
import { memoryStore } from 'askuser/server';
import { expect, it, vi } from 'vitest';
import { withNoErrorLogged } from './quietly.ts';
import { simulate } from './simulation.ts';

vi.mock('../../packages/server/src/weight.ts', async (original) => ({ ...(await original()), KIB: 16, MIB: 640 }));
vi.mock('../../packages/server/src/broker/scope/state.ts', async (original) => {
  const { ScopeState } = await original();
  class WithRoomForOne extends ScopeState {
    constructor() {
      super({ left: 1_000 });
    }
  }
  return { ScopeState: WithRoomForOne };
});

/** Leaves rows out of a read, as the SQL stores do. Unlike SQLite, it serves two servers. */
function heedingMaxBytes(store, count) {
  const leftOut = new Map();
  async function read(scope, query) {
    const read = await store.read(scope, query);
    const omitted = new Map();
    let room = query.maxBytes ?? Number.POSITIVE_INFINITY;
    for (const [id, { data }] of new Map([...read.named, ...read.rows].map((row) => [row.id, row]))) {
      // Any two rows are too much for one read.
      const bytes = 4 * JSON.stringify(data).length;
      if (bytes > room) omitted.set(id, { id, bytes });
      else room -= bytes;
    }
    if (query.since === Number.MAX_SAFE_INTEGER && read.named.some(({ labels, endedAt }) => labels && endedAt === null))
      count('open item read apart');
    const isNamed = ({ id }) => query.ids.includes(id);
    if (query.since < Number.MAX_SAFE_INTEGER && (leftOut.get(scope) ?? []).some(isNamed)) count('piece');
    leftOut.set(
      scope,
      read.rows.filter((row) => omitted.has(row.id) && !isNamed(row)),
    );
    const fitting = (rows) => rows.filter(({ id }) => !omitted.has(id));
    return { ...read, rows: fitting(read.rows), named: fitting(read.named), omitted: [...omitted.values()] };
  }
  return { ...store, read };
}

const { MODEL_SEED, MODEL_SEEDS = 4 } = process.env;
const seeds = MODEL_SEED ? [Number(MODEL_SEED)] : Array.from({ length: Number(MODEL_SEEDS) }, (_, index) => index + 1);

it.each(seeds)('keeps the invariants for large items with seed %i', { timeout: 180_000 }, async (seed) => {
  const happened = new Set();
  const count = (what) => happened.add(what);
  const store = heedingMaxBytes(memoryStore(), count);
  await withNoErrorLogged(() =>
    simulate({ seed, rounds: 60, servers: 2, openStore: () => store, count, hasLargeItems: true }),
  );
  expect([...happened]).toEqual(expect.arrayContaining(['open item read apart', 'piece']));
});
