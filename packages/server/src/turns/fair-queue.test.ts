import { expect, it } from 'vitest';
import { FairQueue } from './fair-queue.ts';

function drain(queue) {
  const items = [];
  while (queue.size > 0) {
    const next = queue.peek();
    expect(queue.shift()).toBe(next);
    items.push(next);
  }
  return items.join(' ');
}

it("takes turns among lanes, and keeps each lane's order", () => {
  const queue = new FairQueue();
  for (const item of ['a1', 'a2', 'a3', 'a4', 'b1', 'c1', 'c2']) queue.push(item[0], item);
  expect(queue.size).toBe(7);
  expect(drain(queue)).toBe('a1 b1 c1 a2 c2 a3 a4');
  expect([queue.peek(), queue.shift(), queue.size]).toEqual([undefined, undefined, 0]);
});

it('makes a late lane wait for one item of a busy one', () => {
  const queue = new FairQueue();
  for (let count = 0; count < 10_000; count++) queue.push(undefined, count);
  queue.shift();
  queue.push('late', 'late');
  expect([queue.shift(), queue.shift(), queue.shift()]).toEqual([1, 'late', 2]);
});

it('takes a lane back after its items have run out', () => {
  const queue = new FairQueue();
  queue.push('a', 'a1');
  queue.shift();
  for (const item of ['b1', 'b2', 'a2']) queue.push(item[0], item);
  expect(drain(queue)).toBe('b1 a2 b2');
});
