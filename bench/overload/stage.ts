import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AgentClient,
  createAgentClient,
  createUserClient,
  httpTransport,
  type UserClient,
  webSocketTransport,
} from 'askuser/client';
import type { Place, ServeOptions } from '../askuser.ts';
import type { Lab } from '../lab.ts';
import { type Subject, startSubject } from '../subject.ts';
import { heapMb, startWatchedServer, type WatchedServer } from './watched-server.ts';

export type StoreKind = Place['kind'];

/** With a `tenant`, the server must have `hasTenants`. */
interface Address {
  url: string;
  tenant?: string;
}

export interface Outcome {
  holds: boolean;
  detail: string;
}

export interface Case {
  readonly title: string;
  readonly stores: readonly StoreKind[];
  run(stage: Stage): Promise<Outcome>;
}

export const bothStores: readonly StoreKind[] = ['sqlite', 'postgres'];
export const everyStore: readonly StoreKind[] = ['memory', ...bothStores];
export const plainQuestion = { type: 'text', question: 'Go ahead?' } as const;
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
/** `ok`, or the code that a call rejects with. */
export const endingOf = (call: Promise<unknown>): Promise<string> =>
  call.then(
    () => 'ok',
    (error) => error.code ?? error.message,
  );

/** Makes `count` calls, `atOnce` at a time. */
export async function inGroups<Result>(
  count: number,
  atOnce: number,
  call: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let done = 0; done < count; done += atOnce)
    results.push(...(await Promise.all(range(Math.min(atOnce, count - done)).map((index) => call(done + index)))));
  return results;
}

/** The servers and clients of one case. Closing it ends them all, and so ends a case that would go on for ever. */
export class Stage {
  readonly lab: Lab;
  readonly kind: StoreKind;
  readonly servers: WatchedServer[] = [];
  /** Resolves with the cause, if a server dies that the case did not kill. */
  readonly death: Promise<string>;
  isClosed = false;
  #onDeath: (cause: string) => void = () => {};
  readonly #processes: Subject[] = [];
  readonly #clients: (AgentClient | UserClient)[] = [];

  constructor(lab: Lab, kind: StoreKind) {
    this.lab = lab;
    this.kind = kind;
    this.death = new Promise((resolve) => {
      this.#onDeath = resolve;
    });
  }

  /** A count or a duration, which a quick run makes small. */
  scaled(full: number, least = 1): number {
    return Math.max(least, Math.round(full * this.lab.scale));
  }

  /** A new store, filled through a server of its own, so that the filling counts towards no figure. */
  async fill(work: (server: { url: string }) => Promise<unknown>): Promise<Place> {
    const place = this.lab.place(this.kind);
    const filler = this.#start();
    const first = this.#clients.length;
    await work({ url: await filler.serve(place) });
    await Promise.all(this.#clients.splice(first).map((client) => client.close()));
    await filler.end();
    return place;
  }

  /** The same PostgreSQL store, from further away. */
  async atDistance(place: Place, roundTripMs: number): Promise<Place> {
    return place.kind === 'postgres' ? { ...place, url: await this.lab.distantDatabaseUrl(roundTripMs) } : place;
  }

  async serve(place: Place = this.lab.place(this.kind), options: ServeOptions = {}): Promise<WatchedServer> {
    const server = await startWatchedServer(this.#start(heapMb), place, options, this.#onDeath);
    this.servers.push(server);
    return server;
  }

  agent({ url, tenant }: Address, name: string): AgentClient {
    const token = tenant && `${tenant}/agent/${name}`;
    return this.#keep(() =>
      createAgentClient({ transport: webSocketTransport({ url, token }), name, connectTimeoutMs: 60_000 }),
    );
  }

  user({ url, tenant }: Address, user: string, over: 'socket' | 'http' = 'socket'): UserClient {
    const token = tenant && `${tenant}/user/${user}`;
    const transport = over === 'http' ? httpTransport({ url, token }) : webSocketTransport({ url, token });
    return this.#keep(() => createUserClient({ transport, user, connectTimeoutMs: 60_000 }));
  }

  /** Whether `test` came to pass in time. */
  async until(test: () => boolean, ms = 30_000): Promise<boolean> {
    const end = performance.now() + ms;
    while (!test() && !this.isClosed && performance.now() < end) await sleep(20);
    return test();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.#processes.map((subject) => subject.kill()));
    await Promise.all(this.#clients.map((client) => client.close()));
  }

  #start(heapMb?: number): Subject {
    this.#requireOpen();
    const subject = startSubject({ heapMb });
    this.#processes.push(subject);
    return subject;
  }

  #keep<Client extends AgentClient | UserClient>(create: () => Client): Client {
    this.#requireOpen();
    const client = create();
    this.#clients.push(client);
    return client;
  }

  #requireOpen(): void {
    if (this.isClosed) throw new Error('This case is over.');
  }
}
