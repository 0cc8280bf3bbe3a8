// MODEL_SEEDS=200 runs that many seeds on each store. MODEL_SEED=17 runs that one alone.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { describeWithPostgres, type Postgres, startPostgres } from '../support/postgres.ts';
import { simulateErasing } from './erase-simulation.ts';
import { simulateGroups } from './group-simulation.ts';
import { simulateMoves } from './move-simulation.ts';
import { withNoErrorLogged } from './quietly.ts';
import { simulate } from './simulation.ts';
import { simulateTalk } from './talk-simulation.ts';
import { simulateTeams } from './team-simulation.ts';

const { MODEL_SEED, MODEL_SEEDS } = process.env;
const patiently = { timeout: 180_000 };
const simulateRepeats = (options) => simulate({ ...options, isRepeating: true });

/** `newDatabase` gives a function that opens one more store on the same data. */
function itKeepsTheInvariants({ seeds, rounds, servers, newDatabase }) {
  const happened = new Set();
  async function run(seed, simulation) {
    await withNoErrorLogged(() =>
      simulation({ seed, rounds, servers, openStore: newDatabase(), count: (what) => happened.add(what) }),
    );
  }
  const length = Number(MODEL_SEEDS ?? seeds);
  const chosen = MODEL_SEED ? [Number(MODEL_SEED)] : Array.from({ length }, (_, index) => index + 1);
  it.each(chosen)('keeps the invariants with seed %i', patiently, (seed) => run(seed, simulate));
  it.each(chosen)('keeps them where calls repeat with seed %i', patiently, (seed) => run(seed, simulateRepeats));
  it.each(chosen)('keeps them for shared questions with seed %i', patiently, (seed) => run(seed, simulateTeams));
  it.each(chosen)('keeps them for groups that change with seed %i', patiently, (seed) => run(seed, simulateGroups));
  it.each(chosen)('keeps them for tasks that change agent with seed %i', patiently, (seed) => run(seed, simulateMoves));
  it.each(chosen)('keeps them for messages and notices with seed %i', patiently, (seed) => run(seed, simulateTalk));
  it.each(chosen)('keeps them for erasures with seed %i', patiently, (seed) => run(seed, simulateErasing));

  /** Which of these never happened. Timing changes where a seed leads, so a rare one may take some more seeds. */
  return async function neverMet(wanted, simulation = simulate) {
    const missing = () => wanted.filter((what) => !happened.has(what));
    for (let seed = seeds + 1; seed <= seeds + 40 && missing().length > 0; seed++) await run(seed, simulation);
    return missing();
  };
}

describe('two servers on the memory store', () => {
  function newDatabase() {
    const store = memoryStore();
    return () => store;
  }
  const neverMet = itKeepsTheInvariants({ seeds: 6, rounds: 80, servers: 2, newDatabase });

  it.skipIf(MODEL_SEED)('meets the faults, refusals and endings that the invariants are about', patiently, async () => {
    const faults = ['restart', 'conflict', 'lost reply', 'commit that fails', 'commit that works, and seems to fail'];
    const refusals = ['breaker_open', 'key_conflict', 'lease_lost', 'forbidden', 'not_found', 'delegation_cycle'];
    const endings = ['question answered', 'question expired', 'task completed', 'task expired', 'child cancelled'];
    const others = [
      'redacted task',
      'task for nobody',
      'tasks.park',
      'tasks.retry',
      'follow-up that was taken',
      'tasks.progress',
      'clock without timers',
      'wait that got its ending',
      'opened secret',
    ];
    const approvals = ['question denied', 'edited approval', 'approval by grant', 'grants.revoke', 'extended question'];
    expect(await neverMet([...approvals, ...faults, ...refusals, ...endings, ...others])).toEqual([]);
    const twins = ['task', 'agent', 'user', 'workflow'].flatMap((part) => [
      `same key, other ${part}`,
      `grant, other ${part}`,
    ]);
    const claims = ['claimed', 'running', 'completed', 'released', 'on an edited approval'].map(
      (how) => `claim ${how}`,
    );
    const grants = ['waiting approval by grant', 'approval by a grant that is everywhere'];
    expect(await neverMet([...twins, ...claims, ...grants], simulateRepeats)).toEqual([]);
    const quorums = ['answered', 'denied', 'skipped', 'expired'].map((status) => `quorum ${status}`);
    const teams = [...quorums, 'first answer answered', 'escalation', 'early escalation'];
    expect(await neverMet(teams, simulateTeams)).toEqual([]);
    const lapses = ['lapsed: left', 'lapsed: edited', 'stale response', 'change during a response', 'failed look-up'];
    const groups = [...lapses, 'approval of an edited input', 'escalation to a group', 'reassigned', 'refused reader'];
    expect(await neverMet(groups, simulateGroups)).toEqual([]);
    const moved = ['moved task completed', 'returned task completed', 'moved task expired', 'moved task cancelled'];
    const moves = [...moved, 'fallback', 'attempt by another agent', 'task whose agents are all paused'];
    expect(await neverMet(moves, simulateMoves)).toEqual([]);
    const approved = ['answered', 'denied', 'expired'].map((status) => `approval ${status} after messages`);
    const talk = [...approved, 'assumed', 'notice answered', 'notice cancelled', 'task continued by a reply'];
    expect(await neverMet(talk, simulateTalk)).toEqual([]);
    const stubs = ['question', 'task', 'child'].flatMap((kind) =>
      ['open', 'over'].map((was) => `erased ${kind} that was ${was}`),
    );
    const erasing = [...stubs, 'erasure that was cut short', 'key_conflict', 'questions.upload'];
    expect(await neverMet([...erasing, "shared question that lost a person's words"], simulateErasing)).toEqual([]);
  });
});

describe('one server on SQLite', () => {
  function newDatabase() {
    const folder = mkdtempSync(join(tmpdir(), 'askuser-model-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    return () => sqliteStore({ path: join(folder, 'askuser.db') });
  }
  itKeepsTheInvariants({ seeds: 3, rounds: 50, servers: 1, newDatabase });
});

describeWithPostgres('two servers on PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
  });
  afterAll(() => postgres?.stop());
  function newDatabase() {
    const schema = postgres.newSchema();
    return () => postgresStore({ url: postgres.url, schema });
  }
  itKeepsTheInvariants({ seeds: 3, rounds: 40, servers: 2, newDatabase });
});
