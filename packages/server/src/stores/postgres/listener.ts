import { type Backoff, backoffMs } from '@askuser/core';
import type pg from 'pg';
import type { Report, Wake } from '../watchers.ts';
import type { Database } from './database.ts';
import { explain, inBackground } from './errors.ts';
import { wakeFor } from './notifier.ts';
import { isPooledByTransaction } from './pooler.ts';

const backoff: Backoff = { firstMs: 100, maxMs: 10_000 };
const heartbeatMs = 15_000;

const pooledProblem = 'it would listen through a pooler in transaction mode.';
const advice =
  "askuser learns of other servers' commits only by polling. Give listenUrl a direct URL of the database, or false " +
  'to poll without this warning. For askuser serve, give --db-listen that URL, or off.';

/**
 * Hears of other servers' commits, and connects again whenever it must. Polling goes on without it, so it only reports
 * each failure, and warns once of one that will not pass.
 */
export class Listener {
  readonly #database: Database;
  readonly #channel: string;
  readonly #wake: Wake;
  readonly #report: Report;
  #client: pg.Client | undefined;
  /** A second connection, while it looks for a pooler. */
  #probe: pg.Client | undefined;
  #hasWarned = false;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(database: Database, channel: string, wake: Wake, report: Report) {
    this.#database = database;
    this.#channel = channel;
    this.#wake = wake;
    this.#report = report;
    this.#connect();
  }

  stop(): void {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#timer);
    hangUp(client);
    this.#endProbe();
  }

  async #connect(): Promise<void> {
    let client: pg.Client | undefined;
    try {
      client = this.#database.newClient();
    } catch (error) {
      // It reads the certificate files that the URL names, which may be missing while they are renewed.
      return this.#connectLater(error);
    }
    if (!client) return;
    this.#client = client;
    client.on('error', (error) => this.#replace(client, error));
    client.on('notification', ({ payload = '' }) => wakeFor(payload, this.#wake));
    try {
      await client.connect();
      const isPooled = await isPooledByTransaction(client, () => this.#startProbe(client));
      if (this.#client !== client) return;
      this.#endProbe();
      if (isPooled) {
        this.stop();
        return this.#warn(pooledProblem);
      }
    } catch (error) {
      const { code, message } = explain(error);
      if (code === 'internal' && this.#client === client) this.#warn(message);
      return this.#replace(client, error);
    }
    await this.#listen(client);
    if (this.#client !== client) return;
    this.#failures = 0;
    // What was committed while nobody listened went unheard.
    this.#wake();
  }

  /** Listening again changes nothing, so it also serves to find out that the connection has silently died. */
  async #listen(client: pg.Client): Promise<void> {
    await client.query(`listen ${this.#channel}`).catch((error) => this.#replace(client, error));
    if (this.#client === client) this.#timer = setTimeout(() => this.#listen(client), heartbeatMs);
  }

  async #startProbe(client: pg.Client): Promise<pg.Client> {
    const probe = this.#client === client ? this.#database.newClient() : undefined;
    if (!probe) throw new Error('stopped');
    this.#probe = probe.on('error', () => {});
    await probe.connect();
    return probe;
  }

  #endProbe(): void {
    hangUp(this.#probe);
    this.#probe = undefined;
  }

  #warn(problem: string): void {
    if (!this.#hasWarned) process.emitWarning(`The PostgreSQL store cannot listen: ${problem} Meanwhile ${advice}`);
    this.#hasWarned = true;
  }

  #replace(client: pg.Client, error: unknown): void {
    if (this.#client !== client) return;
    this.stop();
    this.#connectLater(error);
  }

  #connectLater(error: unknown): void {
    this.#timer = setTimeout(() => this.#connect(), backoffMs(backoff, this.#failures++));
    this.#report(inBackground("cannot hear of other servers' commits, and polls until it can", error));
  }
}

/** Says goodbye, and does not wait for a database that may hang. */
function hangUp(client: pg.Client | undefined): void {
  client?.end().catch(() => {});
  client?.connection.stream.destroy();
}
