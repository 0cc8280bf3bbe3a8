// The hand-written version: tRPC and superjson on stock links, with a Map of resolvers. Given a table, it
// stores each question before it is shown, and each answer before it is delivered.
import { EventEmitter, on, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import superjson from 'superjson';
import { WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod';
import { type Contender, context, options, type Relay, userNames } from '../contender.ts';
import type { QuestionTable } from './question-table.ts';

const questionSchema = z.object({
  user: z.string(),
  type: z.enum(['choice', 'text', 'mixed']),
  question: z.string(),
  context: z.string().optional(),
  options: z.array(z.object({ id: z.string(), label: z.string(), description: z.string().optional() })),
});
const answerSchema = z.object({ id: z.string(), user: z.string(), selected: z.array(z.string()), text: z.string() });
type Asked = z.infer<typeof questionSchema> & { id: string; createdAt: Date };
type Answer = z.infer<typeof answerSchema>;

function createRouter(table?: QuestionTable) {
  // An event is named for its user, who alone hears it.
  const events = new EventEmitter().setMaxListeners(0);
  const resolvers = new Map<string, (answer: Answer) => void>();
  const t = initTRPC.create({ transformer: superjson });
  return t.router({
    ask: t.procedure.input(questionSchema).mutation(async ({ input }) => {
      const id = crypto.randomUUID();
      if (table) await table.insert(id, input.user, input);
      return new Promise<Answer>((resolve) => {
        resolvers.set(id, resolve);
        events.emit(input.user, { ...input, id, createdAt: new Date() });
      });
    }),
    respond: t.procedure.input(answerSchema).mutation(async ({ input }) => {
      if (table) await table.answer(input.id, input.user, input);
      resolvers.get(input.id)?.(input);
      resolvers.delete(input.id);
    }),
    asked: t.procedure.input(z.object({ user: z.string() })).subscription(async function* ({ input, signal }) {
      for await (const [question] of on(events, input.user, { signal })) yield question as Asked;
    }),
  });
}

export async function serve(table?: QuestionTable): Promise<Relay> {
  const wss = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(wss, 'listening');
  applyWSSHandler({ wss, router: createRouter(table) });
  return {
    url: `ws://127.0.0.1:${(wss.address() as AddressInfo).port}`,
    async close() {
      wss.close();
      await table?.close();
    },
  };
}

export async function connect(url: string, pairs: number): Promise<Contender> {
  const open = () => {
    const client = createWSClient({ url, WebSocket: WebSocket as never });
    return {
      socket: client,
      trpc: createTRPCClient<ReturnType<typeof createRouter>>({ links: [wsLink({ client, transformer: superjson })] }),
    };
  };
  const clients = userNames(pairs).map((user) => {
    const [agent, page] = [open(), open()];
    const started = new Promise((onStarted) =>
      page.trpc.asked.subscribe(
        { user },
        {
          onStarted,
          onData: ({ id, question }) => page.trpc.respond.mutate({ id, user, selected: ['aws'], text: question }),
        },
      ),
    );
    return { user, agent, page, started };
  });
  await Promise.all(clients.map(({ started }) => started));

  return {
    async ask(question, lane) {
      const { agent, user } = clients[lane % pairs] as (typeof clients)[number];
      return (await agent.trpc.ask.mutate({ user, type: 'mixed', question, context, options })).text;
    },
    async close() {
      await Promise.all(clients.flatMap(({ agent, page }) => [agent.socket.close(), page.socket.close()]));
    },
  };
}
