import type { AskUserError, Beat, Connection, Transport } from '@askuser/core';

/** A client's one connection, shared by its commands and its feed, and what it has learned of the server. */
export class Connector {
  readonly address: string;
  hasConnected = false;
  /** A connection that is silent for this long is dead. The server's first feed event sets it. */
  silenceMs = 25_000;
  readonly #transport: Transport;
  readonly #users = new Set<(error: AskUserError) => void>();
  #connection: Connection | undefined;
  #offsetMs = 0;

  constructor(transport: Transport) {
    this.#transport = transport;
    this.address = transport.address;
  }

  /** The server's time, in epoch milliseconds. */
  now(): number {
    return Date.now() + this.#offsetMs;
  }

  heard({ now, heartbeatMs }: Beat): void {
    this.hasConnected = true;
    this.#offsetMs = now - Date.now();
    if (heartbeatMs) this.silenceMs = heartbeatMs * 2.5;
  }

  /** Connects if need be. `onDrop` is called if the connection is dropped before `release()`. */
  use(onDrop: (error: AskUserError) => void): { connection: Connection; release(): boolean } {
    this.#connection ??= this.#transport.connect();
    this.#users.add(onDrop);
    return { connection: this.#connection, release: () => this.#users.delete(onDrop) };
  }

  /** The next use connects again, with a fresh token. All who shared the connection share the reason, too. */
  drop(error: AskUserError): void {
    const users = [...this.#users];
    const connection = this.#connection;
    this.#users.clear();
    this.#connection = undefined;
    // Before closing, which would fail their calls with no better reason than that.
    for (const onDrop of users) onDrop(error);
    connection?.close();
  }
}

/**
 * The one place that sorts failures: after these the connection is of no more use, and a new one may do better.
 * A server that says when to retry is only busy, and the connection's other calls may be about to succeed.
 */
export function needsNewConnection({ code, retryAt }: AskUserError): boolean {
  return (code === 'unavailable' && !retryAt) || code === 'unauthorized';
}
