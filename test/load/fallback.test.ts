import { expect, it } from 'vitest';
import { onEachStore, startCounted, task, times } from './support.ts';

const count = 200;
const rowsOf = (commits, kind) => commits.flat().filter(({ data }) => data.kind === kind).length;

onEachStore((newDatabase) => {
  it('moves a whole queue with one write of each task and one ticket, and keeps its order', async () => {
    const app = startCounted(newDatabase()());
    const planner = app.agent();
    const posted = await times(count, () => planner.tasks.post(task, { fallback: ['spare'] }));
    await app.send('spare', ['tasks.claim', {}]);
    app.taken();
    await app.send('worker', ['tasks.pause', {}]);
    await app.server.flush();
    const { commits } = app.taken();
    expect([rowsOf(commits, 'task'), rowsOf(commits, 'ticket')]).toEqual([count, count]);

    const oldest = posted.map(({ id }) => id).sort();
    for (const id of oldest.slice(0, 3))
      expect((await app.send('spare', ['tasks.claim', { max: 5 }]))[0].value.tasks).toMatchObject([{ id }]);
    expect(app.errors).toEqual([]);
  });
});

onEachStore(
  (newDatabase) => {
    it("falls back when the next agent's worker arrives at another server", async () => {
      const open = newDatabase();
      const near = startCounted(open(), { limits: { pollMs: 50 } });
      const far = startCounted(open(), { clock: near.clock, limits: { pollMs: 50 } });
      await near.send('worker', ['tasks.pause', {}]);
      const result = near.agent().askAgent(task, { fallback: ['spare'] });
      await expect.poll(async () => (await far.server.stats()).tasks.queued).toBe(1);
      await near.server.flush();
      far.agent({ name: 'spare' }).serve(({ handover }) => handover);
      expect(await result).toEqual({ from: 'worker' });
    });
  },
  ['memory'],
);
