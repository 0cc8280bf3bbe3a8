import { statSync } from 'node:fs';
import type { SqliteConnection } from './connection.ts';
import { mayBeFullDisk } from './errors.ts';
import type { Reserve } from './reserve.ts';

/** Room for a log to start in, and to hold a small transaction. */
export const marginBytes: number = 512 * 1024;

/**
 * Keeps a full disk from locking the store up. Even a delete must go to the write-ahead log, and the log can be used
 * again only once its pages have been copied to the file, which may have to grow for them. So a transaction may add
 * pages only while the reserve holds room for that. One that adds none, such as a purge, can then always be made.
 */
export class Room {
  readonly #connection: SqliteConnection;
  readonly #path: string;
  readonly #reserve: Reserve;
  readonly #pageBytes: number;
  #pages: number;
  #hasFailed = false;

  constructor(connection: SqliteConnection, path: string, reserve: Reserve) {
    this.#connection = connection;
    this.#path = path;
    this.#reserve = reserve;
    this.#pageBytes = this.#pragma('page_size');
    this.#pages = this.#pragma('page_count');
  }

  /** Whether there is reason to doubt that the next write will succeed. */
  get isInDoubt(): boolean {
    return this.#hasFailed || this.#reserve.isEmpty;
  }

  /** `work` may run twice, the first time rolled back. */
  transaction<Result>(work: () => Result): Result {
    this.#hasFailed = true;
    let result: Result;
    try {
      result = this.#attempt(work);
    } catch (error) {
      if (!mayBeFullDisk(error)) throw error;
      this.#connection.exec('pragma store.wal_checkpoint(passive)');
      result = this.#attempt(work);
    }
    this.#hasFailed = false;
    return result;
  }

  /** As a transaction's work, it changes nothing, and fails unless there is room for more records. */
  probe(): void {
    const wantedPages = Math.ceil(marginBytes / this.#pageBytes);
    if (this.#pragma('freelist_count') < wantedPages) this.#cover(this.#pages + wantedPages);
    this.#connection.exec(`pragma store.user_version = ${this.#pragma('user_version')}`);
  }

  /** The file has been written anew, and may be smaller. */
  measure(): void {
    this.#pages = this.#pragma('page_count');
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      const [result, pages] = this.#connection.transaction('immediate', (): [Result, number] => {
        const result = work();
        const pages = this.#pragma('page_count');
        if (pages > this.#pages) this.#cover(pages);
        return [result, pages];
      });
      this.#pages = pages;
      return result;
    } catch (error) {
      if (mayBeFullDisk(error)) this.#reserve.release();
      throw error;
    }
  }

  #cover(pages: number): void {
    this.#reserve.hold(marginBytes + Math.max(0, pages * this.#pageBytes - statSync(this.#path).size));
  }

  #pragma(name: string): number {
    return Number(this.#connection.statement(`pragma store.${name}`).get([])?.[0]);
  }
}
