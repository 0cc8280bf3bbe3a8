import { expect, it } from 'vitest';
import { OrderedIds } from '../../packages/server/src/stores/ordered-ids.ts';
import { diceFrom } from '../model/dice.ts';

it('keeps ids in the order of their keys, and then of their coming, over many runs', () => {
  const [ordered, { below }] = [new OrderedIds<number>(), diceFrom(1)];
  // The second round starts from a list that has been emptied.
  for (const keys of [40, 3]) {
    const entries = Array.from({ length: 3_000 }, (_, id) => ({ id: `${id}`, key: below(keys) }));
    for (const { key, id } of entries) ordered.add(key, id);
    const sorted = entries.toSorted((a, b) => a.key - b.key);
    expect([...ordered.descendingBelow(2)]).toEqual(sorted.filter(({ key }) => key < 2).toReversed());

    for (const _ of entries.filter(({ key }) => key === 1)) ordered.delete(1);
    const taken = [];
    for (let first = ordered.first; first; first = ordered.first) {
      taken.push(first);
      ordered.delete(first.key);
    }
    expect(taken).toEqual(sorted.filter(({ key }) => key !== 1));
    expect(ordered.size).toBe(0);
  }
});
