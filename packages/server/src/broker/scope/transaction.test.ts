import { expect, it } from 'vitest';
import { ended, queue, rowOf, taskOf } from '../../../../../test/support/rows.ts';
import { ScopeState } from './state.ts';
import { summarize } from './summary.ts';
import { MOST_IN_COMMIT, NotLoaded, Transaction } from './transaction.ts';

/** The state has no room for large items, and so holds only their summaries. */
function begin(open = [], loaded = undefined, now = 1_000) {
  const state = Object.assign(new ScopeState({ left: 0 }), { rev: 7, time: 1_000 });
  state.apply({ items: open.map(rowOf).map(summarize), others: [] });
  return new Transaction(queue, state, loaded, now);
}

const loadedWith = (names, ...records) => ({ rows: records.map(rowOf), names: new Set(names) });
const idsOf = (items) => items.map(({ id }) => id);
const large = { instruction: 'x'.repeat(10_000) };

function missedBy(rule) {
  try {
    rule();
  } catch (thrown) {
    if (thrown instanceof NotLoaded) return thrown.ids;
    throw thrown;
  }
}

it('shows a rule the earlier writes, and leaves the state as it was', () => {
  const transaction = begin([taskOf('a'), taskOf('c')]);
  transaction.write([taskOf('a', ended), taskOf('b'), taskOf('d')]);
  expect(transaction.get('a').status).toBe('cancelled');
  expect(transaction.getByKey(rowOf(taskOf('b')).key).id).toBe('b');
  expect(idsOf(transaction.queued(2))).toEqual(['b', 'c']);
  expect(transaction.openCount).toBe(3);
  expect(idsOf(transaction.state.queued.items)).toEqual(['a', 'c']);
});

it('keeps every step of an item, and only its last row', () => {
  const transaction = begin();
  transaction.write([taskOf('a')]);
  transaction.write([taskOf('a', ended)]);
  const steps = transaction.steps.map(({ before, after }) => [before?.status, after.status]);
  expect(steps).toEqual([
    [undefined, 'queued'],
    ['queued', 'cancelled'],
  ]);
  expect([...transaction.written.values()]).toEqual([rowOf(taskOf('a', ended))]);
});

it('writes none of the records if one of them cannot be made a row', () => {
  const transaction = begin();
  expect(() => transaction.write([taskOf('a'), { kind: 'grants' }])).toThrow(TypeError);
  expect([transaction.written.size, transaction.steps.length, transaction.openCount]).toEqual([0, 0, 0]);
});

it('says that an item does not exist only once the store has been asked for it', () => {
  expect(missedBy(() => begin().get('a'))).toEqual(['a']);
  expect(begin([], loadedWith(['a'])).get('a')).toBeUndefined();
});

it('asks for all the rows that the running rule has used, and not for those of the rule before', () => {
  const transaction = begin([], loadedWith(['a', 'b'], taskOf('a', ended), taskOf('b', ended)));
  transaction.get('a');
  transaction.startRule();
  transaction.get('b');
  expect(missedBy(() => transaction.get('c'))).toEqual(['b', 'c']);
});

it('asks for the large items of a queue together', () => {
  const tasks = [taskOf('a', large), taskOf('b'), taskOf('c', large)];
  expect(missedBy(() => begin(tasks).queued(3))).toEqual(['a', 'c']);
  expect(begin(tasks, loadedWith(['a', 'c'], tasks[0], tasks[2])).queued(3)).toEqual(tasks);
});

it('does not show a rule an open item that was read at a later revision than the state', () => {
  const transaction = begin([taskOf('a', large)], loadedWith(['a'], taskOf('a', { ...large, version: 1 })));
  expect(missedBy(() => transaction.get('a'))).toEqual(['a']);
});

it('assumes that an unknown key is free, and notes it, only where nothing was read', () => {
  const unread = begin();
  expect(unread.getByKey('k')).toBeUndefined();
  expect(unread.keysTakenToBeFree).toEqual(['k']);
  expect(missedBy(() => begin([], loadedWith([])).getByKey('k'))).toBeDefined();
  expect(begin([], loadedWith(['k'])).getByKey('k')).toBeUndefined();
});

it('gives ids in order, even on a clock that has gone back, and a revision past them all', () => {
  const [earlier, transaction] = [begin().newId(), begin([], undefined, 5)];
  const ids = Array.from({ length: 40 }, () => transaction.newId());
  expect(ids.toSorted()).toEqual(ids);
  expect(ids[1] > earlier).toBe(true);
  expect(transaction.nextRev).toBe(7 + 40 + 1);
});

it('is full after many writes, or after a few heavy ones', () => {
  const [many, heavy] = [begin(), begin()];
  many.write(Array.from({ length: MOST_IN_COMMIT - 1 }, (_, index) => taskOf(`t${index}`)));
  expect(many.isFull).toBe(false);
  many.write([taskOf('last')]);
  heavy.write([taskOf('a', { instruction: 'x'.repeat(5_000_000) })]);
  expect([many.isFull, heavy.isFull]).toEqual([true, true]);
});
