import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AgentClient,
  type AgentClientOptions,
  createAgentClient,
  createUserClient,
  type UserClient,
  type UserClientOptions,
} from '@askuser/client';
import { isAskUserError, type Question, type Transport } from '@askuser/core';
import {
  type AskUserServer,
  createAskUserServer,
  memoryStore,
  type Principal,
  type ServerOptions,
} from '@askuser/server';
import { expect, it } from 'vitest';
import { type ManualClock, manualClock } from '../manual-clock.ts';
import { eventually, PATIENCE_MS } from './eventually.ts';
import { watchTimers } from './transport-timers.ts';

/** What `describeTransport` tells `connect` about the way that it is to open. */
export interface TransportContext {
  /** Whom the transport must act as. Absent when the server takes names on trust. */
  readonly principal: Principal | undefined;
  /** What the server's `authenticate` takes for that principal. Use whichever of the two suits the transport. */
  readonly token: string | undefined;
  /** Registers what must be closed after the clients and before the server, such as a port or a host. */
  onClose(cleanup: () => unknown): void;
}

/** Makes a way to this server. One test may call it several times with the same server. */
export type ConnectTransport = (server: AskUserServer, context: TransportContext) => Transport | Promise<Transport>;

export interface AppOptions extends Pick<ServerOptions, 'limits'> {
  /** Whether the server asks for tokens. */
  authenticates?: boolean;
}

export interface App extends AsyncDisposable {
  readonly server: AskUserServer;
  readonly clock: ManualClock;
  transport(principal?: Principal): Promise<Transport>;
  /** A client on a transport of its own, unless one is given. The fixture closes it. */
  agent(options?: Partial<AgentClientOptions>, principal?: Principal): Promise<AgentClient>;
  user(options?: Partial<UserClientOptions>, principal?: Principal): Promise<UserClient>;
}

export type TransportTest = (title: string, test: (app: App) => Promise<void>) => void;

/** Declares tests that are each given an app of their own. */
export function testOn(connect: ConnectTransport, options?: AppOptions): TransportTest {
  return (title, test) =>
    it(title, async () => {
      await using app = startApp(connect, options);
      await test(app);
    });
}

function startApp(connect: ConnectTransport, { limits, authenticates }: AppOptions = {}): App {
  const timers = watchTimers();
  const clock = manualClock();
  const principals = new Map<string | undefined, Principal>();
  const authenticate: ServerOptions['authenticate'] = authenticates ? ({ token }) => principals.get(token) : undefined;
  const server = createAskUserServer({
    store: memoryStore({ clock }),
    clock,
    limits,
    authenticate,
    trustLocalCallers: true,
  });
  const clients: { close(): Promise<void> }[] = [];
  const cleanups: (() => unknown)[] = [];

  async function transport(principal?: Principal): Promise<Transport> {
    const token = principal && `token-${principals.size}`;
    if (principal) principals.set(token, principal);
    return connect(server, { principal, token, onClose: (cleanup) => void cleanups.push(cleanup) });
  }

  async function optionsFor<Given extends { transport?: Transport }>(given: Given, principal?: Principal) {
    return { connectTimeoutMs: PATIENCE_MS, ...given, transport: given.transport ?? (await transport(principal)) };
  }

  function kept<Client extends AgentClient | UserClient>(client: Client): Client {
    clients.push(client);
    return client;
  }

  // The checks are soft, so that the cleanup finishes and the test's own failure stays visible.
  async function dispose(): Promise<void> {
    await Promise.all(clients.map((client) => client.close()));
    // Counted before the server closes, which would sweep the evidence away. A test may have closed it already.
    const subscriptions = async (): Promise<number> =>
      (await server.stats().catch(() => undefined))?.subscriptions ?? 0;
    expect.soft(await settle(subscriptions, (count) => count === 0), 'leaked subscriptions').toBe(0);
    for (const cleanup of cleanups.reverse()) await cleanup();
    await server.close();
    expect.soft(clock.pendingTimers(), "leaked timers on the server's clock").toBe(0);
    expect.soft(await settle(timers.running, (left) => left.length === 0), 'leaked timers').toEqual([]);
    timers.stop();
  }

  return {
    server,
    clock,
    transport,
    agent: async (options = {}, principal) => kept(createAgentClient(await optionsFor(options, principal))),
    user: async (options = {}, principal) => kept(createUserClient(await optionsFor(options, principal))),
    [Symbol.asyncDispose]: dispose,
  };
}

/** Reads until the value is right or patience runs out, and gives the last one. Its own timers hold nothing open. */
async function settle<T>(read: () => T | Promise<T>, isRight: (value: T) => boolean): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (isRight(value) || Date.now() > giveUpAt) return value;
    await sleep(2, undefined, { ref: false });
  }
}

/** Waits until the user has exactly one pending question, and gives it. */
export async function onlyQuestion(user: UserClient): Promise<Question> {
  await eventually(() => user.getState().pending).toHaveLength(1);
  return user.getState().pending[0] as Question;
}

/** The AskUserError that the work rejects with. Anything else comes back in a form that matches no expected error. */
export function failureOf(work: Promise<unknown>): Promise<unknown> {
  return work.then(
    (value) => ({ resolvedWith: value }),
    (error: unknown) => (isAskUserError(error) ? error : { notAnAskUserError: error }),
  );
}

export const textQuestion = { type: 'text', question: 'Which region?' } as const;
