import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { moments } from './moments.ts';
import { onEachStore } from './processes.ts';

const refund = { question: 'Refund order 42?', action: { name: 'refund', input: { amount: 120 } } };
const users = ['fay', 'fred', 'flo'];

onEachStore((startServers) => {
  it('ends a shared question once, the same for all, at whichever moment its server is killed', {
    timeout: 180_000,
  }, async () => {
    const servers = await startServers();
    const optionsFor = (index) => ({
      transport: webSocketTransport({ url: servers[index % servers.length].url }),
      connectTimeoutMs: 60_000,
    });
    const agent = closedLater(createAgentClient(optionsFor(0)));
    const people = [...users, 'meg'].map((user, index) => {
      const client = closedLater(createUserClient({ ...optionsFor(index), user }));
      const endings = [];
      client.on('settled', (question) => endings.push(question));
      return { client, endings };
    });
    const [fay, , , meg] = people.map(({ client }) => client);
    const patiently = { timeout: 60_000 };
    const ids = [];

    for (const moment of Object.keys(moments)) {
      const deaths = await Promise.all(servers.map((server) => server.dieAt(moment)));
      const asked = agent.askApproval(refund, { users, quorum: 2, escalate: [{ afterMs: 200, users: ['meg'] }] });
      for (const { client } of people) await expect.poll(() => client.getState().pending, patiently).toHaveLength(1);
      const [{ id, createdAt }] = meg.getState().pending;
      await fay.respond(id, { approved: true });
      await meg.respond(id, { approved: true });

      expect(await asked).toMatchObject({ id, input: { amount: 120 }, by: ['fay', 'meg'] });
      ids.push(id);
      const { user: _first, ...ended } = await agent.questions.get(id);
      expect(ended).toMatchObject({
        users: [...users, 'meg'],
        escalate: [{ at: new Date(createdAt.getTime() + 200) }],
      });
      expect(ended.responses).toHaveLength(2);
      for (const { endings } of people) {
        await expect.poll(() => endings.map((each) => each.id), patiently).toEqual(ids);
        expect(endings.at(-1)).toMatchObject(ended);
      }
      await Promise.race(deaths.map((death) => death.happened));
      await Promise.all(deaths.map((death) => death.cancel()));
    }
    expect((await agent.questions.list()).items.map(({ id }) => id)).toEqual(ids.toReversed());
    for (const { client } of people)
      expect((await client.history()).items.map(({ id }) => id)).toEqual(ids.toReversed());
  });
});
