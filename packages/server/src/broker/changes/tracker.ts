import type { Scope } from '../scope/scope.ts';

/** What a reader wants to hear of. */
export interface Interest {
  /** These are kept up to date. */
  readonly scopes: readonly string[];
  /** Its audiences may also be concerned by any scope with one of these prefixes. */
  readonly prefixes: readonly string[];
  readonly audiences: readonly string[];
}

/** Finds out what other servers have committed. Notifications only wake it: polling alone finds everything. */
export interface Tracker {
  /** Whether readers must be told of all that a scope's first read finds. */
  readonly needsFirstReads: boolean;
  /** Called once the store is open, before anything is read. */
  start(): Promise<void>;
  /** Returns a function that stops. */
  followPrefix(prefix: string): () => void;
  /** Comes before a reader's snapshot: it may come from a server that was further on, and must never go back. */
  catchUp(interest: Interest, caller: string): Promise<void>;
  poll(): Promise<void>;
  /** A notification of a commit to a scope that is not in memory. */
  onUnknownScope(name: string): void;
  /** A scope in memory has heard of a revision that it has not read. */
  onBehind(scope: Scope): void;
  onOwnCommit(): void;
  /** Resolves when it no longer uses the store. */
  stop(): Promise<void>;
}
