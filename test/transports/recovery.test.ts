import { describe, expect, it } from 'vitest';
import { createLocalServer } from '../support/server.ts';
import { networkTransports } from './network.ts';
import {
  closedAtEnd,
  connectionsOf,
  eventsOf,
  onlyQuestion,
  question,
  startRig,
  task,
  untilConnection,
} from './rig.ts';

describe.each(Object.entries(networkTransports))('%s', (name, transportTo) => {
  it('shows a question once, with the true time left, on opening, reloading and three reconnections', async () => {
    const { clock, proxy, far, near } = await startRig(transportTo);
    await near.agent().questions.post(question);
    let secondsGone = 0;
    async function expectShownAfterAWhile(connect) {
      await clock.advance(40_000);
      secondsGone += 40;
      const connectingAt = Date.now();
      const user = await connect();
      const spentMs = (await onlyQuestion(user)).expiresAt - (300 - secondsGone) * 1_000 - user.now();
      // The client's estimate has run on by real time since the snapshot, and the server's clock has not.
      expect(spentMs).toBeLessThanOrEqual(0);
      expect(spentMs).toBeGreaterThanOrEqual(connectingAt - Date.now());
      return user;
    }

    await (await expectShownAfterAWhile(far.user)).close();
    const user = await expectShownAfterAWhile(far.user);
    const [events, states] = [eventsOf(user), connectionsOf(user)];
    for (let times = 1; times <= 3; times++) {
      await expectShownAfterAWhile(async () => {
        proxy.cut();
        await expect.poll(() => states).toHaveLength(1 + 2 * times);
        return user;
      });
    }
    expect(states).toEqual(['open', 'offline', 'open', 'offline', 'open', 'offline', 'open']);
    expect(events).toEqual(['asked pending']);
  });

  it('tells every tab why a question went away on abort, also one that was offline', async () => {
    const { proxy, far, near } = await startRig(transportTo);
    const [tabs, controller] = [[near.user(), far.user(), far.user()], new AbortController()];
    const events = tabs.map(eventsOf);
    const answer = near.agent().askUser(question, { signal: controller.signal });
    await Promise.all(tabs.map(onlyQuestion));
    proxy.losing = 'down';
    controller.abort('Stop');
    await expect(answer).rejects.toBe('Stop');
    await expect.poll(() => events[0]).toHaveLength(2);
    proxy.cut();
    await expect.poll(() => events).toEqual(tabs.map(() => ['asked pending', 'settled cancelled']));
    expect(tabs.flatMap((tab) => tab.getState().pending)).toEqual([]);
  });

  it('notices a connection that dies without closing, and recovers', async () => {
    // A wsLink's socket is its owner's, and only its own keepAlive replaces it.
    const keepAlive = { enabled: true, intervalMs: 300, pongTimeoutMs: 500 };
    const { server, proxy, far, near } = await startRig((options) => transportTo({ ...options, keepAlive }), {
      limits: { heartbeatMs: 200 },
    });
    const [agent, user] = [far.agent(), far.user()];
    const answer = agent.askUser(question);
    const { id } = await onlyQuestion(user);
    await expect.poll(async () => (await server.stats()).subscriptions).toBe(2);
    const states = connectionsOf(user);

    proxy.blackhole();
    await user.respond(id, { text: 'eu' });
    expect((await answer).text).toBe('eu');
    const next = await near.agent().questions.post(question);
    expect((await onlyQuestion(user)).id).toBe(next.id);
    expect(states.slice(0, 3)).toEqual(['open', 'offline', 'open']);
    // The server, too, lets go of the dead sockets.
    if (!name.includes('HTTP'))
      await expect.poll(() => server.stats()).toMatchObject({ connections: 2, subscriptions: 2 });
  });

  it('asks again of a restarted server that keeps nothing, and takes the old question off the page', async () => {
    const { server, proxy, far } = await startRig(transportTo);
    const [agent, user] = [far.agent(), far.user()];
    const events = eventsOf(user);
    const answer = agent.askUser(question);
    await onlyQuestion(user);
    await server.close();
    proxy.targetUrl = (await closedAtEnd(createLocalServer()).listen({ port: 0 })).url;
    await expect.poll(() => events.toSorted()).toEqual(['asked pending', 'asked pending', 'settled unknown']);
    await user.respond((await onlyQuestion(user)).id, { text: 'eu' });
    expect((await answer).text).toBe('eu');
  });
});

describe.each([
  ['WebSocket', networkTransports.WebSocket],
  ['HTTP', networkTransports.HTTP],
])('%s', (_name, transportTo) => {
  const smallMessages = { limits: { maxFrameBytes: 20_000, maxBodyBytes: 20_000 } };

  it('splits a batch that has more commands than the server takes', async () => {
    const { far } = await startRig(transportTo, { limits: { maxBatchSize: 3 } });
    const agent = far.agent();
    const posted = await Promise.all(Array.from({ length: 20 }, () => agent.questions.post(question)));
    expect(new Set(posted.map(({ id }) => id)).size).toBe(20);
  });

  it.each([
    ['with a feed open', (agent, given) => agent.askAgent(given)],
    ['with no feed', (agent, given) => agent.tasks.post(given).then(({ input }) => input.length)],
  ])('refuses only the command that is larger than the server takes, %s', async (_title, delegate) => {
    const { far, near } = await startRig(transportTo, smallMessages);
    near.agent({ name: 'reviewer' }).serve(({ input }) => input.length);
    const agent = far.agent();
    await agent.tasks.list();
    // The one that is too large is not the longest: each of its characters takes three bytes.
    const inputs = ['x'.repeat(15_000), '語'.repeat(8_000), 'x'.repeat(12_000), 'x'];
    const outcomes = inputs.map((input) => delegate(agent, { ...task, input }).catch(({ code }) => code));
    expect(await Promise.all(outcomes)).toEqual([15_000, 'invalid', 12_000, 1]);
  });

  describe('with tokens that expire', () => {
    async function startWithTokens() {
      const tokens = { valid: 'first' };
      const authenticate = ({ token = '' }) => {
        const [role, secret] = token.split(' ');
        return secret === tokens.valid ? { role, name: 'default', users: '*' } : null;
      };
      return { tokens, ...(await startRig(transportTo, { authenticate })) };
    }

    it('fetches a fresh one for a call and for a stream, and nobody sees a thing', async () => {
      const { tokens, clock, far } = await startWithTokens();
      const agent = far.agent({ token: async () => `agent ${tokens.valid}\n` });
      const user = far.user({ token: () => `user ${tokens.valid}` });
      const answer = agent.askUser(question);
      const { id } = await onlyQuestion(user);
      const states = connectionsOf(user);
      tokens.valid = 'second';
      await user.respond(id, { text: 'eu' });
      expect((await answer).text).toBe('eu');

      tokens.valid = 'third';
      await clock.advance(60_000);
      await agent.questions.post(question);
      await onlyQuestion(user);
      expect(states).toEqual(['open']);
    });

    it('says unauthorized when a fresh one is refused too, and recovers at the next sign-in', async () => {
      const { tokens, far } = await startWithTokens();
      const [agent, user] = [far.agent({ token: 'agent second' }), far.user({ token: 'user second' })];
      const states = connectionsOf(user);
      await expect(agent.askUser(question)).rejects.toMatchObject({ code: 'unauthorized' });
      await expect(user.history()).rejects.toMatchObject({ code: 'unauthorized' });
      await untilConnection(user, 'unauthorized');
      tokens.valid = 'second';
      await untilConnection(user, 'open');
      expect(states).toEqual(['connecting', 'unauthorized', 'open']);
    });

    it('outlasts a token function that fails for a while', async () => {
      const { far } = await startWithTokens();
      let calls = 0;
      const token = async () => (++calls < 3 ? Promise.reject(new Error('No network')) : 'agent first');
      expect((await far.agent({ token }).questions.post(question)).status).toBe('pending');
    });
  });
});
