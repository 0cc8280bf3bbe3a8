import { after, type Clock } from '@askuser/core';

/** The time that the rules go by: the given clock's, else the database's if the store has one, else this machine's. */
export class ServerClock implements Clock {
  readonly #given: Clock | undefined;
  #offsetMs = 0;

  constructor(given: Clock | undefined) {
    this.#given = given;
  }

  /** The reply took time to arrive, so this clock runs a little behind the database's, and nothing expires early. */
  observe(databaseNow: number | undefined): void {
    if (databaseNow !== undefined) this.#offsetMs = databaseNow - Date.now();
  }

  now(): number {
    return Math.floor(this.#given ? this.#given.now() : Date.now() + this.#offsetMs);
  }

  schedule(at: number, callback: () => unknown): () => void {
    return this.#given ? this.#given.schedule(at, callback) : after(at - this.now(), callback);
  }
}
