import { AskUserError } from '@askuser/core';

/** Holds what a store has open. Calls to open and close take turns, and either may be repeated. */
export class Session<Connection extends { close(): void | Promise<void> }> {
  readonly #connect: () => Promise<Connection>;
  #connection: Connection | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect;
  }

  get current(): Connection {
    if (this.#connection) return this.#connection;
    throw new AskUserError('unavailable', 'The store is not open.');
  }

  open(): Promise<void> {
    return this.#inTurn(async () => {
      this.#connection ??= await this.#connect();
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      const connection = this.#connection;
      this.#connection = undefined;
      await connection?.close();
    });
  }

  #inTurn(action: () => Promise<void>): Promise<void> {
    const turn = this.#lastTurn.then(action);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
