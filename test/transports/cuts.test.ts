import { UsageLimitError } from 'askuser/client';
import { describe, expect, it } from 'vitest';
import { networkTransports } from './network.ts';
import { eventsOf, onlyQuestion, question, startRig, task, untilConnection } from './rig.ts';

const statusesIn = async (page) => (await page).items.map(({ status }) => status);

describe.each(Object.entries(networkTransports))('%s, cut', (_name, transportTo) => {
  /** Loses the call itself ('up'), or else its reply once `isCommitted` says so ('down'), and then cuts. */
  async function losing(proxy, way, call, isCommitted) {
    const lostBefore = proxy.lost;
    proxy.losing = way;
    const outcome = call();
    await expect.poll(async () => proxy.lost > lostBefore && (await isCommitted()) === (way === 'down')).toBe(true);
    proxy.cut();
    return { outcome };
  }

  describe.each([
    ['before the send', 'up'],
    ['after the commit, before the reply', 'down'],
  ])('%s', (_moment, way) => {
    it('asks once', async () => {
      const { proxy, far, near } = await startRig(transportTo);
      const [agent, user] = [far.agent(), near.user()];
      const events = eventsOf(user);
      await agent.questions.list();
      const { outcome } = await losing(
        proxy,
        way,
        () => agent.askUser(question),
        () => events.length > 0,
      );
      await user.respond((await onlyQuestion(user)).id, { text: 'eu' });
      expect((await outcome).text).toBe('eu');
      expect(await statusesIn(user.history())).toEqual(['answered']);
    });

    it('answers once, and tells the person that it worked', async () => {
      const { proxy, far, near } = await startRig(transportTo);
      const [agent, user] = [near.agent(), far.user()];
      const events = eventsOf(user);
      const answer = agent.askUser(question);
      const { id } = await onlyQuestion(user);
      const isAnswered = async () => (await agent.questions.get(id)).status === 'answered';
      const { outcome } = await losing(proxy, way, () => user.respond(id, { text: 'eu' }), isAnswered);
      expect(await outcome).toMatchObject({ status: 'answered', answer: await answer });
      await untilConnection(user, 'open');
      expect(events).toEqual(['asked pending', 'settled answered']);
    });

    it('cancels a question that is aborted before its create has replied', async () => {
      const { proxy, far, near } = await startRig(transportTo);
      const [agent, user, controller] = [far.agent(), near.user(), new AbortController()];
      await agent.questions.list();
      const ask = () => agent.askUser(question, { signal: controller.signal }).catch((reason) => reason);
      const { outcome } = await losing(proxy, way, ask, () => user.getState().pending.length > 0);
      controller.abort('Stop');
      expect(await outcome).toBe('Stop');
      await expect.poll(() => statusesIn(user.history())).toEqual(['cancelled']);
    });

    it('runs a task once, whose claim is lost', async () => {
      const { proxy, far, near } = await startRig(transportTo);
      const [planner, reviewer] = [near.agent(), far.agent({ name: 'reviewer' })];
      const { id } = await planner.tasks.post(task);
      await reviewer.tasks.list();
      const attempts = [];
      const isRunning = async () => (await planner.tasks.get(id)).status === 'running';
      await losing(proxy, way, () => reviewer.serve(({ attempt }) => attempts.push(attempt) && 'Fine'), isRunning);
      expect(await planner.tasks.wait(id)).toBe('Fine');
      expect(attempts).toEqual([1]);
    });
  });

  it('before the event, still delivers an answer and a result', async () => {
    const { server, proxy, far, near } = await startRig(transportTo);
    const [agent, user] = [far.agent(), near.user()];
    const outcomes = Promise.all([agent.askUser(question), agent.askAgent(task)]);
    const { id } = await onlyQuestion(user);
    await expect.poll(() => server.stats()).toMatchObject({ subscriptions: 2, tasks: { queued: 1 } });
    proxy.losing = 'down';
    await user.respond(id, { text: 'eu' });
    near.agent({ name: 'reviewer' }).serve(() => 'Fine');
    await expect.poll(() => statusesIn(user.taskHistory())).toEqual(['completed']);
    proxy.cut();
    expect(await outcomes).toEqual([{ selected: [], text: 'eu' }, 'Fine']);
  });

  it("before the event, still aborts a cancelled task's handler", async () => {
    const { proxy, far, near } = await startRig(transportTo);
    const planner = near.agent();
    let signal: AbortSignal | undefined;
    far.agent({ name: 'reviewer' }).serve((running) => new Promise(() => ({ signal } = running)));
    const { id } = await planner.tasks.post(task);
    await expect.poll(() => signal).toBeDefined();
    proxy.losing = 'down';
    await planner.tasks.cancel(id);
    proxy.cut();
    await expect.poll(() => signal.reason).toMatchObject({ code: 'cancelled' });
  });

  /** A delegation with a checkpoint, a question and a usage limit, with all three parties behind the proxy. */
  async function delegateWithCutAt(chunk) {
    const { proxy, far, near, clock } = await startRig(transportTo);
    proxy.cutAtChunk = chunk;
    const [user, observer] = [far.user(), near.user()];
    const events = eventsOf(user);
    const attempts = [];
    user.on('asked', ({ id }) => user.respond(id, { text: 'eu' }));
    observer.subscribe(({ tasks }) => tasks[0]?.status === 'parked' && clock.advance(1_000));
    far.agent({ name: 'reviewer' }).serve(async ({ attempt, checkpoint, askUser, saveCheckpoint }) => {
      attempts.push(attempt);
      // Before the question, whose answer a later checkpoint would use up.
      if (attempt === 1) await saveCheckpoint('Halfway');
      const { text } = await askUser(question);
      if (attempt > 1) return `${checkpoint} in ${text}`;
      throw new UsageLimitError({ retryAt: clock.now() + 1_000 });
    });
    const result = await far.agent().askAgent(task);
    await expect.poll(() => user.getState()).toEqual({ connection: 'open', pending: [], notices: [], tasks: [] });
    await expect.poll(() => events).toEqual(['asked pending', 'settled answered']);
    const stored = [await statusesIn(observer.history()), await statusesIn(observer.taskHistory())];
    expect({ chunk, result, attempts, stored }).toEqual({
      chunk,
      result: 'Halfway in eu',
      attempts: [1, 2],
      stored: [['answered'], ['completed']],
    });
    return proxy;
  }

  it('at each chunk of a whole delegation in turn, loses nothing and doubles nothing', async () => {
    const { chunks } = await delegateWithCutAt(undefined);
    let cuts = 0;
    // Side by side, because most of each run is the wait before reconnecting.
    for (let first = 1; first <= chunks; first += 12) {
      const proxies = await Promise.all(Array.from({ length: 12 }, (_, index) => delegateWithCutAt(first + index)));
      cuts += proxies.filter(({ lost }) => lost > 0).length;
    }
    expect(cuts).toBeGreaterThan(chunks / 2);
  });
});
