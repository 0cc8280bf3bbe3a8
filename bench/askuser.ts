// askuser as it is published, from dist, with its default checks and syncs.
import {
  createAgentClient,
  createUserClient,
  type MixedQuestionInput,
  type UserClient,
  webSocketTransport,
} from 'askuser/client';
import {
  type AskUserServer,
  type Channel,
  createAskUserServer,
  type Limits,
  memoryStore,
  type Principal,
  type ServerOptions,
  type Store,
} from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { type Contender, context, options, userNames } from './contender.ts';

export type Place =
  { kind: 'memory' } | { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string; schema: string };

export interface Running {
  server: AskUserServer;
  url: string;
}

export interface ServeOptions {
  port?: number;
  limits?: Partial<Limits>;
  webhooks?: ServerOptions['webhooks'];
  /** A caller's token is then its tenant, role and name, with slashes between. */
  hasTenants?: boolean;
  /** A stand-in for Telegram, where a user's name is the id of their chat. */
  telegramUrl?: string;
  /** A stand-in for each tenant's own Slack and webhook receiver. */
  tenantsUrl?: string;
}

function storeAt(place: Place): Store {
  if (place.kind === 'memory') return memoryStore();
  return place.kind === 'sqlite'
    ? sqliteStore({ path: place.path })
    : postgresStore({ url: place.url, schema: place.schema });
}

function principalIn({ token = '' }: { token?: string }): Principal {
  const [tenant, role, name] = token.split('/');
  return { tenant, role, name, users: '*', agents: '*' } as Principal;
}

/** Loaded only where it is used, so that it counts towards no other figure. */
async function telegramAt(apiUrl: string): Promise<Channel> {
  const { telegram } = await import('askuser/channels/telegram');
  return telegram({ token: '1:bench', apiUrl, people: ({ user }) => Number(user) });
}

async function ownOfEachTenant(url: string): Promise<Pick<ServerOptions, 'channels' | 'webhooks'>> {
  const { slack } = await import('askuser/channels/slack');
  const workspace = ({ tenant }: { tenant: string }) => ({ botToken: `xoxb-${tenant}`, teamId: tenant });
  return {
    channels: [slack({ workspace, appToken: 'xapp-bench', apiUrl: `${url}/api/`, people: () => 'U1' })],
    webhooks: ({ tenant }) => [{ url: `${url}/hooks/${tenant}`, secret: `whsec_${btoa(tenant.padEnd(32))}` }],
  };
}

/** The timeout is long, so that what a scenario leaves pending outlasts it. */
export async function startServer(
  place: Place,
  { port = 0, limits, webhooks, hasTenants, telegramUrl, tenantsUrl }: ServeOptions = {},
): Promise<Running> {
  const server = createAskUserServer({
    store: storeAt(place),
    ...(hasTenants ? { authenticate: principalIn } : { trustLocalCallers: true }),
    webhooks,
    channels: telegramUrl ? [await telegramAt(telegramUrl)] : [],
    ...(tenantsUrl && (await ownOfEachTenant(tenantsUrl))),
    // A group's name is its size.
    groups: ({ group }) => userNames(Number(group)),
    limits: { defaultTimeoutMs: 24 * 3_600_000, ...limits },
  });
  return { server, ...(await server.listen({ port })) };
}

export function questionOf(question: string): MixedQuestionInput {
  return { type: 'mixed', question, context, options };
}

/** A connected user who answers every question at once, except those left pending on purpose. */
export async function answeringUser(url: string, name: string): Promise<UserClient> {
  const user = createUserClient({ transport: webSocketTransport({ url }), user: name });
  user.on(
    'asked',
    ({ id, question, workflow }) => workflow === 'backlog' || user.respond(id, { selected: ['aws'], text: question }),
  );
  await new Promise((resolve) => user.subscribe(({ connection }) => connection === 'open' && resolve(undefined)));
  return user;
}

/** `pairs` agents, each with a user of its own, and each client on its own WebSocket. */
export async function questionClients(url: string, pairs = 1): Promise<Contender> {
  const names = userNames(pairs);
  const users = await Promise.all(names.map((name) => answeringUser(url, name)));
  const agents = names.map((user) => createAgentClient({ transport: webSocketTransport({ url }), user }));
  return {
    ask: async (question, lane) => (await agents[lane % pairs]?.askUser(questionOf(question)))?.text ?? '',
    async close() {
      await Promise.all([...agents, ...users].map((client) => client.close()));
    },
  };
}

export function taskClients(url: string): Contender {
  const [planner, worker] = ['planner', 'worker'].map((name) =>
    createAgentClient({ transport: webSocketTransport({ url }), name }),
  );
  worker?.serve(({ instruction }) => instruction, { concurrency: 64 });
  return {
    ask: async (instruction) =>
      (await planner?.askAgent<string>({ to: 'worker', instruction, input: { context, options } })) ?? '',
    async close() {
      await Promise.all([planner?.close(), worker?.close()]);
    },
  };
}
