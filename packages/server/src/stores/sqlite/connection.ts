import type { Driver, DriverDatabase, Statement, Value } from './driver.ts';

/**
 * One file, attached as `store` to a database in memory. libsql's `close()` keeps a file open and locked until every
 * statement has been garbage collected, whereas `detach` lets go of it at once.
 */
export class SqliteConnection {
  readonly #database: DriverDatabase;
  readonly #statements = new Map<string, Statement>();

  /** `patienceMs` is how long a call waits for another's lock. It holds up every other call, so it must be short. */
  constructor(driver: Driver, path: string, patienceMs: number) {
    this.#database = driver();
    try {
      this.exec(`pragma busy_timeout = ${patienceMs}`);
      this.statement('attach ? as store').run([path]);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  /** Prepared once, and kept. */
  statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  /** Runs a statement that writes, and returns how many rows it changed. */
  write(sql: string, values: readonly Value[]): number {
    return this.statement(sql).run(values);
  }

  transaction<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    this.exec(`begin ${mode}`);
    try {
      const result = work();
      this.exec('commit');
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  close(): void {
    this.#rollBack();
    try {
      this.exec('detach store');
    } finally {
      this.#database.close();
    }
  }

  #rollBack(): void {
    try {
      this.exec('rollback');
    } catch {
      // There was no transaction: after some failures, such as a full disk, SQLite rolls back by itself.
    }
  }
}
