import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { onEachStore } from './processes.ts';

// For each store. `npm run soak` makes it 200 kills in all.
const kills = Number(process.env.KILLS ?? (import.meta.env.MODE === 'soak' ? 100 : 2));
const users = ['alice', 'bob', 'carol', 'dave'];
const askersForEachUser = 6;
const patiently = { timeout: 60_000 };

/** Keeps questions in flight for one user, who answers on another server than they are asked on, if there is one. */
function startLoad(servers, name, index) {
  const transportAt = (offset) =>
    (index < 2 ? webSocketTransport : httpTransport)({ url: servers[(index + offset) % servers.length].url });
  const agent = closedLater(createAgentClient({ transport: transportAt(0), user: name, connectTimeoutMs: 60_000 }));
  const user = closedLater(createUserClient({ transport: transportAt(1), user: name, connectTimeoutMs: 60_000 }));
  const load = { asked: [], shown: [], answered: 0, faults: [], finish };
  let isFinishing = false;
  // The first question waits through every crash.
  const held = `${name} 0`;
  const answer = ({ id, question }) => user.respond(id, { text: `Re: ${question}` });

  user.on('asked', (question) => {
    load.shown.push(question.question);
    if (question.question === held) return;
    answer(question).catch((error) => load.faults.push(error));
  });

  async function ask() {
    const question = `${name} ${load.asked.length}`;
    load.asked.push(question);
    try {
      expect((await agent.askUser({ type: 'text', question })).text).toBe(`Re: ${question}`);
      load.answered++;
    } catch (error) {
      load.faults.push(error);
    }
  }

  const asking = [ask()];
  for (let count = 0; count < askersForEachUser; count++) {
    asking.push(
      (async () => {
        while (!isFinishing && load.faults.length === 0) await ask();
      })(),
    );
  }

  async function finish() {
    isFinishing = true;
    await answer(user.getState().pending.find(({ question }) => question === held));
    await Promise.all(asking);
    const stored = [];
    let cursor: string | undefined;
    do {
      const page = await user.history({ cursor, limit: 100 });
      stored.push(...page.items.map(({ question, answer }) => `${question} | ${answer?.text}`));
      cursor = page.nextCursor;
    } while (cursor);
    expect(load.faults).toEqual([]);
    expect(load.shown.sort()).toEqual(load.asked.sort());
    expect(stored.sort()).toEqual(load.asked.map((question) => `${question} | Re: ${question}`).sort());
  }
  return load;
}

async function underLoad(servers, times, crash) {
  const loads = users.map((name, index) => startLoad(servers, name, index));
  /** Until each user has had new answers, a crash would hit nothing. The counts vary, and with them the moment. */
  async function progress(round) {
    const targets = loads.map(({ answered }) => answered + 2 * askersForEachUser + (round % 7));
    await expect
      .poll(
        () => loads.every(({ answered, faults }, index) => faults.length > 0 || answered >= targets[index]),
        patiently,
      )
      .toBe(true);
    expect(loads.flatMap(({ faults }) => faults)).toEqual([]);
  }
  for (let round = 0; round < times; round++) {
    await progress(round);
    await crash(round);
  }
  await progress(times);
  await Promise.all(loads.map((load) => load.finish()));
}

// A question may wait for 5 minutes, so a long run is made of several short ones.
function* runsOf(total) {
  for (let done = 0; done < total; done += 10) yield [Math.min(10, total - done), done / 10 + 1];
}

onEachStore((startServers, postgres) => {
  const timeout = 280_000;

  it('keeps the id and deadline of a question that waits through a kill, and resolves its askUser', async () => {
    const servers = await startServers();
    const options = { transport: webSocketTransport({ url: servers[0].url }), connectTimeoutMs: 60_000 };
    const newUser = () => closedLater(createUserClient(options));
    const firstShownTo = (user) => new Promise((resolve) => user.on('asked', resolve));
    const asked = closedLater(createAgentClient(options)).askUser({ type: 'text', question: 'Which region?' });
    const before = await firstShownTo(newUser());

    await Promise.all(servers.map((server) => server.killAndRestart()));

    // A new client, which can know only what the new process tells it.
    const user = newUser();
    const after = await firstShownTo(user);
    expect([after.id, after.expiresAt]).toEqual([before.id, before.expiresAt]);
    await user.respond(before.id, { text: 'eu' });
    expect(await asked).toEqual({ selected: [], text: 'eu' });
    expect((await user.history()).items).toMatchObject([{ id: before.id, expiresAt: before.expiresAt }]);
  });

  it.each([...runsOf(kills)])(
    'gives each askUser its own answer, once, through %i kills (run %i)',
    { timeout },
    async (times) => {
      const servers = await startServers();
      await underLoad(servers, times, (round) => servers[round % servers.length].killAndRestart());
    },
  );

  if (postgres) {
    it('does the same through crashes of PostgreSQL itself, which the servers outlive', { timeout }, async () => {
      await underLoad(await startServers(), Math.ceil(kills / 10), () => postgres.restart());
    });
  }
});
