import { type Backoff, backoffMs } from '@askuser/core';
import type pg from 'pg';
import type { Wake } from '../watchers.ts';
import type { Database } from './database.ts';
import { wakeFor } from './notifier.ts';

const backoff: Backoff = { firstMs: 100, maxMs: 10_000 };
const heartbeatMs = 15_000;

/** Hears of other servers' commits, and connects again whenever it must. It reports no failure: polling goes on. */
export class Listener {
  readonly #database: Database;
  readonly #channel: string;
  readonly #wake: Wake;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(database: Database, channel: string, wake: Wake) {
    this.#database = database;
    this.#channel = channel;
    this.#wake = wake;
    this.#connect();
  }

  stop(): void {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#timer);
    // Says goodbye, and does not wait for a database that may hang.
    client?.end().catch(() => {});
    client?.connection.stream.destroy();
  }

  async #connect(): Promise<void> {
    let client: pg.Client | undefined;
    try {
      client = this.#database.newClient();
    } catch {
      // It reads the certificate files that the URL names, which may be missing while they are renewed.
      return this.#connectLater();
    }
    if (!client) return;
    this.#client = client;
    client.on('error', () => this.#replace(client));
    client.on('notification', ({ payload = '' }) => wakeFor(payload, this.#wake));
    try {
      await client.connect();
    } catch {
      return this.#replace(client);
    }
    await this.#listen(client);
    if (this.#client !== client) return;
    this.#failures = 0;
    // What was committed while nobody listened went unheard.
    this.#wake();
  }

  /** Listening again changes nothing, so it also serves to find out that the connection has silently died. */
  async #listen(client: pg.Client): Promise<void> {
    await client.query(`listen ${this.#channel}`).catch(() => this.#replace(client));
    if (this.#client === client) this.#timer = setTimeout(() => this.#listen(client), heartbeatMs);
  }

  #replace(client: pg.Client): void {
    if (this.#client !== client) return;
    this.stop();
    this.#connectLater();
  }

  #connectLater(): void {
    this.#timer = setTimeout(() => this.#connect(), backoffMs(backoff, this.#failures++));
  }
}
