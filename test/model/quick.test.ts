// The two seeds that `npm test` runs. With 1, no notification arrives. With 3, the store has no optional member.
import { memoryStore } from 'askuser/server';
import { it } from 'vitest';
import { withNoErrorLogged } from './quietly.ts';
import { simulate } from './simulation.ts';

it.each([1, 3])('two servers keep the invariants for a few rounds with seed %i', (seed) => {
  const store = memoryStore();
  return withNoErrorLogged(() => simulate({ seed, rounds: 20, servers: 2, openStore: () => store, count() {} }));
});
