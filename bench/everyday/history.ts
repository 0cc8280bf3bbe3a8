// A person's history, of mixed kinds, lengths and languages. A seed makes it the same in every run.
import { type AgentClient, createAgentClient, createUserClient, type UserClient } from 'askuser/client';
import { type AskUserServer, localTransport } from 'askuser/server';
import { type Place, startServer } from '../askuser.ts';
import type { Lab } from '../lab.ts';

/** Only the oldest question has this word. */
export const rareWord = 'zanzibar';
/** About one question in ten has this one. */
export const commonWord = 'invoice';

const words = `the a of to and in for with from should we is it this that before after when refund order customer deploy
  staging migration branch release schema cache token retry timeout webhook parcel address warehouse coupon ledger flaky
  rollback index queue commande remboursée déjà Größe Lieferung überprüfen señal envío 注文 返金 заказ 🚚 src/billing.ts
  https://example.com/orders 2,450.00 #8841`.split(/\s+/);

let seed = 1;

/** From 0 up to, and without, `end`. */
function below(end: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % end;
}

export function prose(wordCount: number): string {
  return Array.from({ length: wordCount }, () => words[below(words.length)]).join(' ');
}

/** Mostly a sentence or two, and now and then a page. */
const passage = (): string => prose(10 + below(below(10) === 0 ? 600 : 60));

const diff = (): string =>
  `--- a/notes.md\n+++ b/notes.md\n@@ -1,20 +1,20 @@\n${Array.from({ length: 20 }, () => `-${prose(6)}\n+${prose(7)}\n`).join('')}`;

type Reply = Parameters<UserClient['respond']>[1];

function exchange(title: string): [Parameters<AgentClient['questions']['post']>[0], Reply] {
  const asked = { question: `${title} ${prose(4 + below(12))}?`, context: passage() };
  const options = Array.from({ length: 2 + below(5) }, (_, index) => ({ id: `o${index}`, label: prose(3) }));
  const kind = below(10);
  if (kind < 2) return [{ type: 'text', ...asked }, { text: passage() }];
  if (kind < 4) return [{ type: 'mixed', ...asked, options }, { selected: ['o1'] }];
  if (kind < 5) {
    const fields = [
      { id: 'reason', type: 'text', label: prose(2) },
      { id: 'amount', type: 'number', label: prose(2) },
    ] as const;
    return [{ type: 'form', ...asked, fields }, { values: { reason: prose(8), amount: below(1_000) } }];
  }
  const action = { name: 'Bash', input: { command: `git commit -m "${prose(6)}"` } };
  const attachments = kind === 9 ? [{ type: 'diff', title: 'notes.md', text: diff() } as const] : undefined;
  return [{ type: 'approval', ...asked, action, attachments }, { approved: below(8) > 0 }];
}

interface Filling {
  answered: number;
  pending?: number;
  tasks?: number;
  about?: string;
}

/** All of it is the user `default`'s. */
export async function fill(server: AskUserServer, { answered, pending = 0, tasks = 0, about }: Filling): Promise<void> {
  const transport = localTransport(server);
  const agent = createAgentClient({ transport, name: 'assistant' });
  const worker = createAgentClient({ transport, name: 'reviewer' });
  const user = createUserClient({ transport });
  const labels = () => ({ workflow: `project-${below(12)}`, about: [about ?? `customer:${below(answered)}`] });

  async function ask(index: number): Promise<void> {
    const [input, reply] = exchange(index === 0 ? rareWord : index % 10 === 1 ? commonWord : prose(1));
    const { id } = await agent.questions.post(input, labels());
    if (index < answered) await user.respond(id, reply);
  }

  await inBatches(answered + pending, ask);
  worker.serve(passage, { concurrency: 50 });
  await inBatches(tasks, () => agent.askAgent({ to: 'reviewer', instruction: passage() }, labels()));
  await Promise.all([agent, worker, user].map((client) => client.close()));
}

async function inBatches(count: number, make: (index: number) => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done += 100)
    await Promise.all(Array.from({ length: Math.min(100, count - done) }, (_, index) => make(done + index)));
}

export interface History {
  readonly answered: number;
  readonly pending: number;
  /** Of a SQLite file that nothing has open. Copy it. */
  readonly path: string;
}

let made: Promise<History[]> | undefined;

/** A small one, and one ten times as large. The scenarios of a run share them. */
export function histories(lab: Lab): Promise<History[]> {
  made ??= (async () => [await history(lab, 2_000 * lab.scale), await history(lab, 20_000 * lab.scale)])();
  return made;
}

async function history(lab: Lab, answered: number): Promise<History> {
  const place = lab.place('sqlite') as Place & { kind: 'sqlite' };
  const pending = Math.ceil(answered / 100);
  const { server } = await startServer(place);
  await fill(server, { answered, pending, tasks: answered / 10 }).finally(() => server.close());
  return { answered, pending, path: place.path };
}
