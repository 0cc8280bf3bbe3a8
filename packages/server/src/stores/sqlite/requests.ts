// What passes between the store and its thread.
import type { SqliteConnection } from './connection.ts';
import type { Failure } from './errors.ts';
import type { ExitGate } from './exit-gate.ts';
import type * as reads from './reads.ts';
import type * as writes from './writes.ts';

export interface WorkerSettings {
  readonly path: string;
  /** Undefined where Node has SQLite built in. */
  readonly libsqlPath: string | undefined;
  readonly gate: ExitGate;
}

export type Reads = typeof reads;
export type Writes = typeof writes;
export type ArgsOf<Work> = Work extends (connection: SqliteConnection, ...args: infer Args) => unknown ? Args : never;

/** A function of `writes.ts`, with its arguments. */
export type Write = readonly [name: keyof Writes, ...args: unknown[]];

/** A method of `Database`, with its arguments. */
export type Request =
  | readonly ['read', name: keyof Reads, ...args: unknown[]]
  | readonly ['write', writes: readonly Write[]]
  | readonly ['open' | 'scrub' | 'check' | 'close'];

export type Outcome = { readonly value: unknown; readonly failure?: undefined } | { readonly failure: Failure };
