import { createAgentClient, createUserClient, type Question, webSocketTransport } from 'askuser/client';
import { questionOf } from './askuser.ts';
import { type Contender, userNames } from './contender.ts';

/** One agent asks `size` people, each on a socket. The last of them to be shown a question answers it. */
export async function teamClients(url: string, size: number, isGroup: boolean): Promise<Contender> {
  const users = userNames(size);
  const agent = createAgentClient({ transport: webSocketTransport({ url }) });
  const people = users.map((user) => createUserClient({ transport: webSocketTransport({ url }), user }));
  const tallies = new Map<string, { asked: number; settled: number; onAllTold(): void }>();
  for (const person of people) {
    person.on('asked', ({ id, question }: Question) => {
      const tally = tallies.get(question);
      if (tally && ++tally.asked === size) person.respond(id, { selected: ['aws'], text: question });
    });
    person.on('settled', ({ question }: Question) => {
      const tally = tallies.get(question);
      if (tally && ++tally.settled === size) tally.onAllTold();
    });
    await new Promise((resolve) => person.subscribe(({ connection }) => connection === 'open' && resolve(undefined)));
  }
  return {
    async ask(question) {
      const allTold = new Promise<void>((onAllTold) => tallies.set(question, { asked: 0, settled: 0, onAllTold }));
      const [{ text = '' }] = await Promise.all([
        agent.askUser(questionOf(question), isGroup ? { group: `${size}` } : { users }),
        allTold,
      ]);
      tallies.delete(question);
      return text;
    },
    async close() {
      await Promise.all([agent, ...people].map((client) => client.close()));
    },
  };
}
