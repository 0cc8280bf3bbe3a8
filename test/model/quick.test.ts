// The seeds that `npm test` runs. With 1, no notification arrives. With 3, the store has no optional member.
import { memoryStore } from 'askuser/server';
import { it } from 'vitest';
import { simulateErasing } from './erase-simulation.ts';
import { simulateGroups } from './group-simulation.ts';
import { simulateMoves } from './move-simulation.ts';
import { withNoErrorLogged } from './quietly.ts';
import { simulate } from './simulation.ts';
import { simulateTalk } from './talk-simulation.ts';

it.each([1, 3])('two servers keep the invariants for a few rounds with seed %i', (seed) => {
  const store = memoryStore();
  return withNoErrorLogged(() => simulate({ seed, rounds: 20, servers: 2, openStore: () => store, count() {} }));
});

it('two servers keep them for tasks that change agent', () => {
  const store = memoryStore();
  return withNoErrorLogged(() =>
    simulateMoves({ seed: 1, rounds: 40, servers: 2, openStore: () => store, count() {} }),
  );
});

it('two servers keep them for messages, notices and assumptions', () => {
  const store = memoryStore();
  return withNoErrorLogged(() => simulateTalk({ seed: 2, rounds: 30, servers: 2, openStore: () => store, count() {} }));
});

it('two servers keep them for groups that change', () => {
  const store = memoryStore();
  return withNoErrorLogged(() =>
    simulateGroups({ seed: 1, rounds: 40, servers: 2, openStore: () => store, count() {} }),
  );
});

it('two servers keep them for erasures', () => {
  const store = memoryStore();
  return withNoErrorLogged(() =>
    simulateErasing({ seed: 1, rounds: 25, servers: 2, openStore: () => store, count() {} }),
  );
});
