// A follow-up and the notice of a task's ending quote their task, and so must go with it.
import { memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { deferred } from '../support/app.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { nothing, ofZoe, onEveryStore, startKit, words, wrapping, zoe } from './support.ts';

onEveryStore((newStore) => {
  it("erases what quotes a person's task, though it is for someone else", async () => {
    const { store, where } = newStore();
    const { server, agent, person, newAgent } = startKit({ store });
    newAgent({ name: 'helper' }).serve(() => 'zoe-part');
    newAgent({ name: 'clerk' }).serve(async (task) => {
      if (task.instruction !== 'zoe-task') return task.previous?.result ?? 'max-result';
      await task.askAgent({ to: 'helper', instruction: 'zoe-child' }, { user: 'fay', notify: true });
      return 'zoe-result';
    });
    const done = async (task, user) => {
      const { id } = await agent.tasks.post({ to: 'clerk', ...task }, { user });
      await agent.tasks.wait(id);
      return id;
    };
    const first = await done({ instruction: 'zoe-task' }, 'ann');
    const second = await done({ instruction: 'Go on', continues: first }, 'fay');
    await done({ instruction: 'And on', continues: second }, 'fay');
    const other = await done({ instruction: 'max-task' }, 'fay');
    await expect.poll(() => person('fay').getState().notices).toHaveLength(1);

    expect(await server.erase({ user: 'ann' })).toEqual({ ...nothing, questions: 1, tasks: 4 });
    expect(await leftoversOf(words, where)).toEqual([]);
    expect(await agent.tasks.get(other)).toMatchObject({ result: 'max-result' });
  });
});

/** The commits that `isHeld` picks wait until `release`. */
function holding(store, isHeld) {
  const [arrived, held] = [deferred(), deferred()];
  const slow = wrapping(store, async (scope, commit, pass) => {
    if (isHeld(commit)) await Promise.all([arrived.resolve(), held.promise]);
    return pass(scope, commit);
  });
  return { slow, arrived: arrived.promise, release: held.resolve };
}

it('erases a follow-up that was posted after the search, and before its task was erased', async () => {
  const store = memoryStore();
  const { slow, arrived, release } = holding(store, ({ erasures }) => erasures);
  const asking = startKit({ store });
  const erasing = startKit({ store: slow, clock: asking.clock });
  const worker = asking.newAgent({ name: 'clerk' });
  worker.serve(() => 'zoe-result');
  const { id } = await asking.agent.tasks.post({ to: 'clerk', instruction: 'zoe-task' }, zoe);
  await asking.agent.tasks.wait(id).then(worker.close);
  const counts = erasing.server.erase(ofZoe);
  await arrived;
  await asking.agent.tasks.post({ to: 'clerk', instruction: 'Go on', continues: id });
  await asking.server.flush();
  release();
  expect(await counts).toEqual({ ...nothing, tasks: 2 });
  expect(await leftoversOf(words, { store })).toEqual([]);
});

it('erases a notice that was made before its task was erased, and committed after it', async () => {
  const store = memoryStore();
  const { slow, arrived, release } = holding(store, ({ rows }) => rows.some(({ data }) => data.type === 'notice'));
  const asking = startKit({ store: slow });
  asking.newAgent({ name: 'clerk' }).serve(() => 'zoe-result');
  await asking.agent.tasks.post({ to: 'clerk', instruction: 'zoe-task' }, { ...zoe, notify: true });
  await arrived;
  const erasing = startKit({ store, clock: asking.clock });
  expect(await erasing.server.erase(ofZoe)).toEqual({ ...nothing, tasks: 1 });
  release();
  await expect.poll(async () => (await asking.user.history()).items).toMatchObject([{ type: 'notice', erased: 'all' }]);
  expect(await leftoversOf(words, { store })).toEqual([]);
});
