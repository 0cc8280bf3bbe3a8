import { contentKeys } from '@askuser/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AttemptKeys, KEYS_IN_ROUND } from './attempt-keys.ts';

const resumed = (keys, checkpoint) => new AttemptKeys({ checkpoint, defaultKeys: keys.commitWith(checkpoint) });

function finishCalls(keys, count, contentOf = (index) => index) {
  return Array.from({ length: count }, (_, index) => {
    const key = keys.keyFor(contentOf(index));
    keys.finish(key);
    return key;
  });
}

it('gives the keys that format 1 holds', () => {
  const keys = new AttemptKeys({});
  // FNV-1a of the one byte "1".
  expect([keys.keyFor(1), keys.keyFor(1)]).toEqual(['af63ac4c86019afc-1', 'af63ac4c86019afc-2']);
  expect(keys.keyFor({ b: 1, a: 'é' })).toBe(contentKeys()({ a: 'é', b: 1 }));
});

it('has nothing to commit until a call with a default key has finished', () => {
  const keys = new AttemptKeys({});
  keys.keyFor('pending');
  keys.finish('given by the handler');
  expect(keys.commitWith(1)).toBeUndefined();
});

it('takes null for a checkpoint, and undefined for none', () => {
  const keys = new AttemptKeys({});
  const used = finishCalls(keys, 1);
  expect(keys.commitWith(undefined)).toBeUndefined();
  expect(keys.commitWith(null)).toEqual({ round: 0, used, kept: [] });
});

it('repeats what it committed with an equal checkpoint, in case that save was refused', () => {
  const keys = new AttemptKeys({});
  const used = finishCalls(keys, 1);
  keys.commitWith({ a: 1, b: 2 });
  finishCalls(keys, 1);
  expect(keys.commitWith({ b: 2, a: 1 }).used).toEqual(used);
});

it.each([
  ['other', (index) => index],
  ['the same', () => 'Go on?'],
])('stays small over thousands of calls in %s words, never repeats a key, and keeps an open one', (_, contentOf) => {
  let keys = new AttemptKeys({});
  const given = [];
  const open = keys.keyFor('open');
  for (let step = 1; step <= 50; step++) {
    given.push(...finishCalls(keys, 100, (index) => contentOf(step * 100 + index)));
    expect(JSON.stringify(keys.commitWith(step)).length).toBeLessThan(25_000);
    keys = resumed(keys, step);
    expect(keys.keyFor('open')).toBe(open);
  }
  expect(new Set(given).size).toBe(5000);
  keys.finish(open);
  expect(resumed(keys, 'last').keyFor('open')).not.toBe(open);
});

it('never gives a used key again, and gives back each open one, whatever the calls and checkpoints', () => {
  const content = fc.constantFrom('a', 'b');
  const step = fc.oneof(
    fc.record({ ask: content }),
    fc.record({ finish: fc.nat() }),
    fc.constantFrom({ save: true }, { resume: true }, { many: true }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      let keys = new AttemptKeys({});
      const open = [];
      const given = new Set();
      steps.forEach(({ ask, finish, save, resume, many }, index) => {
        if (ask) {
          const key = keys.keyFor(ask);
          expect(given.has(key)).toBe(false);
          given.add(key);
          open.push({ ask, key });
        }
        if (finish !== undefined && open.length > 0) keys.finish(open.splice(finish % open.length, 1)[0].key);
        if (many) finishCalls(keys, KEYS_IN_ROUND + 30);
        if (save) keys.commitWith(index);
        if (!resume) return;
        keys = resumed(keys, index);
        expect(open.map((call) => keys.keyFor(call.ask))).toEqual(open.map((call) => call.key));
      });
    }),
    { numRuns: 60 },
  );
});
