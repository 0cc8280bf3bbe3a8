import { AskUserError, notYours, unchanged, write } from '@askuser/core';
import { expect, it } from 'vitest';
import { commitTo, ended, queue, rowOf, taskOf } from '../../../../../test/support/rows.ts';
import { memoryStore } from '../../stores/memory.ts';
import { completeStore } from '../complete-store.ts';
import { ServerClock } from '../time/server-clock.ts';
import { readersOf } from './reader.ts';
import { Scope } from './scope.ts';

/** A scope that has made its first read. `calls` has its later reads and the outcomes of its commits. */
async function setUp({ beforeCommit = (_commit) => {}, guardsKeys = true } = {}) {
  const inner = memoryStore();
  const [calls, published, behind, time] = [[], [], [], { now: 1_000 }];
  const store = completeStore({
    ...inner,
    guardsKeys,
    read: (...args) => calls.push('read') && inner.read(...args),
    async commit(name, commit) {
      beforeCommit(commit);
      calls.push(await inner.commit(name, commit));
      return calls.at(-1);
    },
  });
  const clock = new ServerClock({ now: () => time.now }, 1_000);
  const scope = new Scope(queue, {
    ...{ store, clock, readers: readersOf(store, clock), room: { left: 0 }, leaseMs: 30_000 },
    messagesFor: (steps) => steps.map(({ after }) => ({ id: `${after.id} ${after.status}`, topic: 'test', body: '' })),
    onMove: (_scope, { changed }) => published.push(...changed.map(({ id, status }) => `${id} ${status}`)),
    onCommit() {},
    onBehind: (name) => behind.push(name),
  });
  await scope.refresh();
  calls.length = 0;
  return { scope, inner, calls, published, behind, time };
}

function post(id, task = taskOf(id)) {
  const { key } = rowOf(task);
  const decide = (state) => (state.getByKey(key) ? unchanged(state.getByKey(key)) : write(task));
  return { key, decide };
}

const get = (id) => ({ decide: (state) => (state.get(id) ? unchanged(state.get(id)) : notYours('task')) });
const statusesOf = async (runs) => (await Promise.allSettled(runs)).map(({ status }) => status);

it("puts one tick's commands and their messages in one commit, in order, with no read", async () => {
  const { scope, inner, calls, published } = await setUp();
  const results = await Promise.all([scope.run(post('a')), scope.run(get('a')), scope.run(post('b'))]);
  expect(results.map(({ id }) => id)).toEqual(['a', 'a', 'b']);
  expect(calls).toEqual(['ok']);
  expect(published).toEqual(['a queued', 'b queued']);
  expect((await inner.count()).messages).toBe(2);
});

it('reads before it uses a new key, if the store does not guard keys', async () => {
  const { scope, calls } = await setUp({ guardsKeys: false });
  await scope.run(post('a'));
  expect(calls).toEqual(['read', 'ok']);
});

it('never answers from memory alone a command that writes nothing', async () => {
  const { scope, inner } = await setUp();
  await scope.run(post('a'));
  await commitTo(inner, taskOf('a', ended));
  expect(await scope.run(get('a'))).toMatchObject({ status: 'cancelled' });
});

it('decides again when another server has committed first', async () => {
  const { scope, inner, calls, published } = await setUp();
  await commitTo(inner, taskOf('theirs', { key: 'same' }));
  expect(await scope.run(post('ours', taskOf('ours', { key: 'same' })))).toMatchObject({ id: 'theirs' });
  expect(calls).toEqual(['conflict', 'read']);
  expect(published).toEqual(['theirs queued']);
});

it('reads a row that a rule turns out to need, and lets no later command overtake it', async () => {
  const { scope, inner } = await setUp();
  await commitTo(inner, taskOf('old', ended));
  await scope.refresh();
  const order = [];
  await Promise.all([get('old'), post('new')].map(async (command) => order.push((await scope.run(command)).id)));
  expect(order).toEqual(['old', 'new']);
});

it('applies an overdue deadline before a command, dated when it fell due', async () => {
  const { scope, time } = await setUp();
  await scope.run(post('a'));
  time.now = 90_000;
  expect(await scope.run(get('a'))).toMatchObject({ status: 'expired', settledAt: 60_000 });
});

it('fails only the command whose rule refuses or throws', async () => {
  const { scope } = await setUp();
  const commands = [get('none'), { decide: () => JSON.parse('{') }, post('a')];
  expect(await statusesOf(commands.map((each) => scope.run(each)))).toEqual(['rejected', 'rejected', 'fulfilled']);
});

it('fails only the command whose row the store rejects', async () => {
  const { scope, published } = await setUp({
    beforeCommit({ rows }) {
      if (rows.some(({ id }) => id === 'b')) throw new Error('This row cannot be stored.');
    },
  });
  expect(await statusesOf([...'abc'].map((id) => scope.run(post(id))))).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(published).toEqual(['a queued', 'c queued']);
});

it('fails all the commands after one try when the store is down, and keeps and publishes nothing', async () => {
  let tries = 0;
  const { scope, published } = await setUp({
    beforeCommit() {
      tries++;
      throw new AskUserError('unavailable', 'The store is down.');
    },
  });
  expect(await statusesOf([...'ab'].map((id) => scope.run(post(id))))).toEqual(['rejected', 'rejected']);
  expect([tries, scope.state.open.size, published]).toEqual([1, 0, []]);
});

it('says that it is behind on hearing of a commit by another server, and not of its own', async () => {
  const { scope, inner, behind } = await setUp();
  inner.watch(({ rev }) => scope.heard(rev));
  await scope.run(post('a'));
  await scope.working;
  expect(behind).toEqual([]);
  await commitTo(inner, taskOf('b'));
  expect([behind, scope.isBehind]).toEqual([[queue], true]);
  await scope.refresh();
  expect(scope.isBehind).toBe(false);
});
