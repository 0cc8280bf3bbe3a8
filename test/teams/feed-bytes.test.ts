// What is large in a shared question or a task never changes, and a feed sends it once.
import { createAgentClient, createUserClient } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { deferred, startApp } from '../support/app.ts';
import { countingTransport } from '../support/counting.ts';
import { approval, finance, HOUR, onEveryStore, startTeam, yes } from './support.ts';

const patiently = { timeout: 20_000 };
const input = { body: 'The large part.' };

/** A person's client, with the questions that it was told had ended. */
function personOn(transport, user) {
  const client = closedLater(createUserClient({ transport, user }));
  const settled = [];
  client.on('settled', (question) => settled.push(question));
  const open = () => [...client.getState().pending, ...(client.getState().responded ?? [])];
  return { ...client, user, settled, open };
}

onEveryStore((newStore) => {
  it('sends each person the action and each comment once, and they see every state whole', async () => {
    const app = startTeam({ store: newStore() });
    const { transport, timesSent } = countingTransport(app.transport);
    const [fay, fred, flo, meg] = [...finance, 'meg'].map((user) => personOn(transport, user));
    const escalate = [{ afterMs: HOUR, users: ['meg'] }];
    const asked = { users: finance, quorum: 3, escalate, timeoutMs: 2 * HOUR };
    const { id } = await app.agent.questions.post({ ...approval, action: { name: 'write', input } }, asked);
    async function expectAllToSeeIt(...people) {
      for (const person of people) {
        const stored = await app[person.user].getQuestion(id);
        await expect.poll(() => [...person.open(), ...person.settled], patiently).toStrictEqual([stored]);
      }
    }
    await expectAllToSeeIt(fay, fred, flo);

    expect(await fay.respond(id, { ...yes, text: 'A long comment.' })).toStrictEqual(await app.fay.getQuestion(id));
    await expectAllToSeeIt(fay, fred, flo);
    // Too few are left, so it escalates.
    expect(await fred.skip(id)).toStrictEqual(await app.fred.getQuestion(id));
    await expectAllToSeeIt(fay, fred, flo, meg);
    await app.flo.respond(id, yes);
    await app.meg.respond(id, yes);
    await expectAllToSeeIt(fay, fred, flo, meg);

    expect(flo.settled[0]).toMatchObject({ answer: { input }, users: [...finance, 'meg'] });
    // The comment is also in the two replies.
    expect([timesSent(input.body), timesSent('A long comment.')]).toEqual([4, 6]);
    await Promise.all([fay, fred, flo, meg].map((person) => person.close()));
  });
});

it('reads a change once for all the feeds that it wakes', async () => {
  const memory = memoryStore();
  let reads = 0;
  function read(scope, query) {
    if (scope.includes('/+')) reads++;
    return memory.read(scope, query);
  }
  const { agent, fay, fred, flo } = startTeam({ store: { ...memory, read } });
  const { id } = await agent.questions.post(approval, { users: finance });
  await Promise.all([fay, fred, flo].map((person) => person.next()));
  reads = 0;
  await agent.questions.cancel(id);
  await expect.poll(() => [fay, fred, flo].flatMap((person) => person.pendingIds())).toEqual([]);
  expect(reads).toBe(1);
});

it("shows the others an approver's edit, and not the action", async () => {
  const { agent, transport, fay } = startTeam();
  const fred = personOn(transport, 'fred');
  const { id } = await agent.questions.post(
    { ...approval, fields: [{ id: 'amount', type: 'number', label: 'Amount' }] },
    { users: finance },
  );
  await expect.poll(fred.open).toHaveLength(1);
  await fay.respond(id, { ...yes, values: { amount: 5 } });
  await expect.poll(() => fred.settled).toMatchObject([{ answer: { input: { amount: 5 } } }]);
  await fred.close();
});

it("sends no task's input again, and its requester and its user see it at each status", async () => {
  const app = startApp();
  const { transport, timesSent } = countingTransport(app.transport);
  const planner = closedLater(createAgentClient({ transport, name: 'planner' }));
  const ann = personOn(transport, 'ann');
  const task = { to: 'worker', instruction: 'Review it', input };
  const seen = [];
  const result = planner.askAgent(task, { user: 'ann', onStatus: (each) => seen.push(each) });
  const expectBothToSee = (status) =>
    expect.poll(() => [seen.at(-1), ...ann.getState().tasks]).toMatchObject(Array(2).fill({ ...task, status }));
  await expectBothToSee('queued');

  const done = deferred();
  app.newAgent({ name: 'worker' }).serve(() => done.promise);
  await expectBothToSee('running');
  done.resolve('Fine');
  expect(await result).toBe('Fine');
  await expect.poll(() => ann.getState().tasks).toEqual([]);
  expect(seen.at(-1)).toMatchObject({ ...task, status: 'completed' });
  // To Ann alone. The requester has it from the reply to its post.
  expect(timesSent(input.body, 'events')).toBe(1);
  await Promise.all([planner.close(), ann.close()]);
});
