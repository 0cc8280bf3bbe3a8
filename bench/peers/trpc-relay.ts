// The hand-written version: tRPC and superjson on stock links, with a Map of resolvers. It keeps nothing.
import { EventEmitter, on, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import superjson from 'superjson';
import { WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod';
import { type Contender, context, options } from '../contender.ts';

const questionSchema = z.object({
  type: z.enum(['choice', 'text', 'mixed']),
  question: z.string(),
  context: z.string().optional(),
  options: z.array(z.object({ id: z.string(), label: z.string(), description: z.string().optional() })),
});
const answerSchema = z.object({ id: z.string(), selected: z.array(z.string()), text: z.string() });
type Asked = z.infer<typeof questionSchema> & { id: string; createdAt: Date };
type Answer = z.infer<typeof answerSchema>;

export async function trpcRelay(): Promise<Contender> {
  const events = new EventEmitter();
  const resolvers = new Map<string, (answer: Answer) => void>();
  const t = initTRPC.create({ transformer: superjson });
  const router = t.router({
    ask: t.procedure.input(questionSchema).mutation(
      ({ input }) =>
        new Promise<Answer>((resolve) => {
          const id = crypto.randomUUID();
          resolvers.set(id, resolve);
          events.emit('asked', { ...input, id, createdAt: new Date() });
        }),
    ),
    respond: t.procedure.input(answerSchema).mutation(({ input }) => {
      resolvers.get(input.id)?.(input);
      resolvers.delete(input.id);
    }),
    asked: t.procedure.subscription(async function* ({ signal }) {
      for await (const [question] of on(events, 'asked', { signal })) yield question as Asked;
    }),
  });

  const wss = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(wss, 'listening');
  applyWSSHandler({ wss, router });
  const url = `ws://127.0.0.1:${(wss.address() as AddressInfo).port}`;
  const connect = () => {
    const client = createWSClient({ url, WebSocket: WebSocket as never });
    return {
      socket: client,
      trpc: createTRPCClient<typeof router>({ links: [wsLink({ client, transformer: superjson })] }),
    };
  };
  const [agent, user] = [connect(), connect()];
  const subscription = user.trpc.asked.subscribe(undefined, {
    onData: ({ id, question }) => user.trpc.respond.mutate({ id, selected: ['aws'], text: question }),
  });
  while (events.listenerCount('asked') === 0) await new Promise(setImmediate);

  return {
    ask: async (question) => (await agent.trpc.ask.mutate({ type: 'mixed', question, context, options })).text,
    async close() {
      subscription.unsubscribe();
      await Promise.all([agent.socket.close(), user.socket.close()]);
      wss.close();
    },
  };
}
