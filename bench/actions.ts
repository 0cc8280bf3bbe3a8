// What the driver can have one measured process do. A process holds at most one server and one set of clients.
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { startDelayProxy } from '../test/support/delay-proxy.ts';
import {
  answeringUser,
  type Place,
  questionClients,
  questionOf,
  type Running,
  type ServeOptions,
  startServer,
  taskClients,
} from './askuser.ts';
import type { Contender, Relay } from './contender.ts';
import { cpuMsSoFar, liveBytes, type Round, runRound } from './measure.ts';
import { teamClients } from './team.ts';
import { type Vitals, watchVitals } from './vitals.ts';

let running: Running | undefined;
let relay: Relay | undefined;
let contender: Contender | undefined;
let readVitals: (() => Vitals) | undefined;
const inspector = new Session();

function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('The driver has not started this yet.');
  return value;
}

const relays = {
  ws: () => import('./peers/ws-relay.ts'),
  trpc: () => import('./peers/trpc-relay.ts'),
};

/** These have no server that could run apart from their clients. */
const peers = {
  dbos: async (databaseUrl: string) => (await import('./peers/dbos.ts')).dbos(databaseUrl),
  mcp: async () => (await import('./peers/mcp.ts')).mcpElicitation(),
  langgraph: async (databaseUrl: string) => (await import('./peers/langgraph.ts')).langGraph(databaseUrl),
};

export const actions = {
  async startPeer(name: keyof typeof peers, databaseUrl: string): Promise<void> {
    contender = await peers[name](databaseUrl);
  },

  /** With a database, it stores. */
  async serveRelay(name: keyof typeof relays, databaseUrl?: string): Promise<string> {
    const table = databaseUrl
      ? await (await import('./peers/question-table.ts')).openQuestionTable(databaseUrl)
      : undefined;
    relay = await (await relays[name]()).serve(table);
    return relay.url;
  },

  async connectToRelay(name: keyof typeof relays, url: string, pairs: number): Promise<void> {
    contender = await (await relays[name]()).connect(url, pairs);
  },

  startDelayProxy: async (databaseUrl: string, roundTripMs: number): Promise<string> =>
    (await startDelayProxy(databaseUrl, roundTripMs)).url,

  async serve(place: Place, options?: ServeOptions): Promise<string> {
    running = await startServer(place, options);
    return running.url;
  },

  async connect(url: string, pairs: number | 'tasks'): Promise<void> {
    contender = pairs === 'tasks' ? taskClients(url) : await questionClients(url, pairs);
  },

  /** Many users, each on a socket of their own, and one agent that asks them all in turn. */
  async connectCrowd(url: string, size: number): Promise<void> {
    const users = await Promise.all(Array.from({ length: size }, (_, index) => answeringUser(url, `user${index}`)));
    const agent = createAgentClient({ transport: webSocketTransport({ url }) });
    let turn = 0;
    contender = {
      ask: async (question) => (await agent.askUser(questionOf(question), { user: `user${turn++ % size}` })).text ?? '',
      close: () => Promise.all([agent, ...users].map((client) => client.close())).then(() => {}),
    };
  },

  /** A round trip ends when the agent has the answer, and all of the team have been told of it. */
  async connectTeam(url: string, size: number, isGroup: boolean): Promise<void> {
    contender = await teamClients(url, size, isGroup);
  },

  round: (settings: Parameters<typeof runRound>[1]): Promise<Round> => runRound(present(contender), settings),

  /** Asks `count` questions, spread over `users`, and answers them or leaves them pending. Returns their text in bytes. */
  async fill(count: number, users: number, state: 'pending' | 'answered'): Promise<number> {
    const transport = localTransport(present(running).server);
    const agent = createAgentClient({ transport, workflow: 'backlog' });
    const atOnce = Math.min(500, count / users);
    let textBytes = 0;
    for (let done = 0; done < count; done += atOnce) {
      const name = `user${(done / atOnce) % users}`;
      const inputs = Array.from({ length: atOnce }, (_, index) =>
        questionOf(`Where should backlog ${done + index} run?`),
      );
      for (const { question, context, options } of inputs)
        textBytes += [question, context, ...options.flatMap(Object.values)].join('').length;
      const posted = await Promise.all(inputs.map((input) => agent.questions.post(input, { user: name })));
      if (state === 'pending') continue;
      const user = createUserClient({ transport, user: name });
      await Promise.all(posted.map(({ id, question }) => user.respond(id, { selected: ['aws'], text: question })));
      await user.close();
    }
    await agent.close();
    return textBytes;
  },

  /** Asks one customer `count` questions, and times erasing them. */
  async erase(count: number): Promise<number> {
    const { server } = present(running);
    const agent = createAgentClient({ transport: localTransport(server), user: 'support' });
    const about = `customer:${performance.now()}`;
    const ask = (_: unknown, index: number) => agent.questions.post(questionOf(`Order ${index}?`), { about: [about] });
    await Promise.all(Array.from({ length: count }, ask));
    await agent.close();
    const start = performance.now();
    const { questions } = await server.erase({ about });
    if (questions !== count) throw new Error('Not all the questions were erased.');
    return performance.now() - start;
  },

  /** Closes the server, and times a new one from its creation to its first answered question. */
  async restart(place: Place): Promise<number> {
    await actions.stop();
    const start = performance.now();
    await actions.connect(await actions.serve(place), 1);
    await actions.round({ inFlight: 1, count: 1 });
    return performance.now() - start;
  },

  cpuMs: async (): Promise<number> => cpuMsSoFar(),

  /** The share of one core that this process uses while it is left alone. */
  async idleCpu(ms: number): Promise<number> {
    const before = process.cpuUsage();
    await sleep(ms);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / ms;
  },

  memory: async (): Promise<{ live: number; resident: number }> => ({
    live: await liveBytes(),
    resident: process.memoryUsage.rss(),
  }),

  /** Since the first call. */
  async vitals(): Promise<Vitals> {
    readVitals ??= watchVitals();
    return readVitals();
  },

  async startProfile(): Promise<void> {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');
  },

  async stopProfile(): Promise<Profiler.Profile> {
    const { profile } = await inspector.post('Profiler.stop');
    inspector.disconnect();
    return profile;
  },

  stats: () => present(running).server.stats(),

  /** 0 while the store is too busy to say. */
  pending: (): Promise<number> =>
    actions.stats().then(
      ({ questions }) => questions.pending,
      () => 0,
    ),

  async stop(): Promise<void> {
    await contender?.close();
    await running?.server.close();
    await relay?.close();
    [contender, running, relay] = [undefined, undefined, undefined];
  },
};

export type Actions = typeof actions;
