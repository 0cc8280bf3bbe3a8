import type { NewMessage, Store, TakenMessages, TakeQuery } from '@askuser/server';
import { expect } from 'vitest';
import { awkwardText, idsOf, put, type StoreTest, start } from './store-fixtures.ts';

function message(id: string, topic = 'hooks'): NewMessage {
  return { id, topic, body: JSON.stringify({ id, awkwardText }, null, 1) };
}

function take(store: Store, query: Partial<TakeQuery> = {}): Promise<TakenMessages> {
  return store.takeMessages({ topic: 'hooks', now: start, holdUntil: start + 1000, limit: 10, ...query });
}

export function testOutbox(it: StoreTest): void {
  it("gives one topic's due messages, oldest first and exactly as they were written", async (store) => {
    expect(await take(store)).toEqual({ messages: [], nextDueAt: null });
    await put(store, 'a', { messages: [message('z'), message('other', 'children'), message('b')] });
    await put(store, 'b', { time: start + 1, messages: [message('a')] });
    await put(store, 'a', { time: start + 50, messages: [message('later')] });
    expect((await store.count()).messages).toBe(5);
    expect(await take(store, { now: start - 1 })).toEqual({ messages: [], nextDueAt: start });
    expect(await take(store, { now: start + 1 })).toEqual({
      messages: ['z', 'b', 'a'].map((id) => ({ ...message(id), attempts: 1 })),
      nextDueAt: start + 50,
    });
  });

  it('stops at the limit, and says when the rest is due', async (store) => {
    await put(store, 'a', { messages: [message('1'), message('2'), message('3')] });
    expect(await take(store, { limit: 2 })).toMatchObject({ messages: [{ id: '1' }, { id: '2' }], nextDueAt: start });
    expect(await take(store, { limit: 2 })).toMatchObject({ messages: [{ id: '3' }], nextDueAt: start + 1000 });
  });

  it('holds a taken message, and gives it again if nobody settles it', async (store) => {
    await put(store, 'a', { messages: [message('1')] });
    expect((await take(store)).nextDueAt).toBeNull();
    expect(await take(store, { now: start + 999 })).toEqual({ messages: [], nextDueAt: start + 1000 });
    expect((await take(store, { now: start + 1000 })).messages).toMatchObject([{ id: '1', attempts: 2 }]);
  });

  it('deletes or reschedules what is settled, and ignores unknown ids', async (store) => {
    await put(store, 'a', { messages: [message('1'), message('2'), message('3')] });
    await take(store);
    await store.settleMessages([]);
    await store.settleMessages([
      { id: 'unknown', retryAt: start },
      { id: '1', retryAt: null },
      { id: '2', retryAt: start + 5000 },
      { id: '3', retryAt: start + 5 },
      { id: 'gone', retryAt: null },
    ]);
    expect((await store.count()).messages).toBe(2);
    const again = await take(store, { now: start + 5 });
    expect(again).toMatchObject({ messages: [{ id: '3', attempts: 2 }], nextDueAt: start + 5000 });
  });

  it('gives no message to two takers at once', async (store) => {
    const messages = Array.from({ length: 60 }, (_, index) => message(`${index}`));
    await put(store, 'a', { messages });
    const taken = await Promise.all(
      Array.from({ length: 8 }, (_, index) => take(store, index % 2 ? { shares: [{ lane: '', count: 10 }] } : {})),
    );
    taken.push(await take(store, { limit: 60 }));
    expect(taken.flatMap((some) => idsOf(some.messages)).sort()).toEqual(idsOf(messages).sort());
  });

  it('gives each lane its share and says which have more, or else ignores shares', async (store) => {
    const inLane = (id: string): NewMessage => ({ ...message(id), lane: `tenant/${id[0]}` });
    await put(store, 'a', { messages: [...['a3', 'a2', 'a1', 'b1', 'c1'].map(inLane), message('none')] });
    await put(store, 'a', {
      time: start + 50,
      messages: [inLane('b2'), inLane('d1'), { ...inLane('e1'), topic: 'other' }],
    });
    const shares = ['tenant/a', 'tenant/b', 'tenant/d'].map((lane) => ({ lane, count: 2 }));
    const { messages, dueLanes, nextDueAt } = await take(store, { now: start + 1, limit: 6, shares });
    if (!dueLanes) return expect(idsOf(messages)).toEqual(['a3', 'a2', 'a1', 'b1', 'c1', 'none']);

    expect(messages.toSorted((a, b) => (a.id < b.id ? -1 : 1))).toEqual(
      ['a2', 'a3', 'b1'].map((id) => ({ ...inLane(id), attempts: 1 })),
    );
    expect(dueLanes.toSorted((a, b) => (a.lane < b.lane ? -1 : 1))).toEqual(
      ['', 'tenant/a', 'tenant/c'].map((lane) => ({ lane, dueAt: start })),
    );
    expect(nextDueAt).toBe(start + 50);
    const looked = await take(store, { now: start + 50, shares: [] });
    expect([looked.messages, looked.dueLanes?.length, looked.nextDueAt]).toEqual([[], 5, start + 1000]);
    expect(idsOf((await take(store, { shares: [{ lane: '', count: 5 }] })).messages)).toEqual(['none']);
  });

  it('keeps messages through a purge', async (store) => {
    await put(store, 'a', { messages: [message('1')] });
    await store.purge(start + 1);
    expect(idsOf((await take(store)).messages)).toEqual(['1']);
  });
}
