import type { Server } from 'node:http';
import type { Page, PortLike, Question } from '@askuser/core';
import type { Principal } from '../access/access.ts';
import type { ErasedCounts } from '../erasing/walk.ts';
import type { LinkToOptions } from '../links/links.ts';
import type { Stats } from '../observe/monitor.ts';
import type { AuditQuery } from './audit.ts';
import type { EraseOptions } from './erase.ts';
import type { FetchOptions, ListenOptions } from './options.ts';
import type { PruneOptions } from './prune.ts';

/** What `createAskUserServer` returns. */
export interface AskUserServer {
  /** Opens the store, and serves HTTP and WebSocket on one port. Rejects `invalid` with no `authenticate` and no option that says whom to trust. */
  listen(options?: ListenOptions): Promise<{ url: string }>;
  /** Shares an app's Node server, under `path` (`/askuser` by default). Returns a function that detaches. Throws as `listen` rejects. */
  attach(httpServer: Server, options?: { path?: string }): () => void;
  /** A fetch handler, for Hono, Next.js and the like. It serves HTTP only, so clients use `httpTransport`. */
  fetch(request: Request, options?: FetchOptions): Promise<Response>;
  /** Serves a `messagePortTransport` as `principal`, or with none on trust. Returns a function that stops. */
  acceptPort(port: PortLike, principal?: Principal): () => void;
  /**
   * An address at which this person can answer this one question with no sign-in, and so can whoever else gets it.
   * Rejects `not_found` unless they have been asked, and `invalid` on a server with no `links`. The same question and
   * person always give the same link. No route or client makes one.
   */
  linkTo(id: string, options?: LinkToOptions): Promise<string>;
  /**
   * A page of one tenant's questions, each once, newest first. With a filter, a page may be short or empty and still have
   * a `nextCursor`. Rejects `invalid` for a bad query, or if the store has no `scan`.
   */
  audit(query?: AuditQuery): Promise<Page<Question>>;
  /** A file of an answer, as `audit` or a webhook lists it. `tenant` is `default` if absent. Rejects `not_found`. */
  file(id: string, index: number, options?: { tenant?: string }): Promise<File>;
  /** Counts what is open in the store, and this server's connections. */
  stats(): Promise<Stats>;
  /** What `/metrics` serves, in Prometheus's text format. It counts all tenants. */
  metrics(): Promise<string>;
  /** Whether this user has a page or another client open on this server. Other servers on the store are not asked. */
  isWatching(user: string, tenant?: string): boolean;
  /** Has each channel send this user the waiting questions that it has not sent. Call it when they gain an address. */
  sendPending(user: string, tenant?: string): Promise<void>;
  /**
   * Shows a group's waiting questions to those who have joined it, and takes them from those who have left. Call it after
   * the change, on any one server. Rejects `unavailable` if the look-up fails, and is safe to repeat.
   */
  groupChanged(name: { group: string; tenant?: string }): Promise<void>;
  /** Commits all that has fallen due. A running server does so by itself; call it where timers are frozen. */
  sweep(): Promise<void>;
  /**
   * Tries each webhook and channel message that is due or under way, and resolves when it has, also if it fails. Await it before
   * `close()` in a process that is about to exit or be frozen. Rejects `unavailable` if the store is down, or on closing.
   * It waits up to 10 s for what a chat's rate limits put off, and not for retries that are not yet due. A receiver that
   * hangs delays it by `limits.webhookTimeoutMs` for every 32 messages. Call `sweep()` first to include due expiries.
   */
  flush(): Promise<void>;
  /**
   * Deletes the questions and tasks that ended before this instant, which frees their keys. `deleted` counts rows of the
   * store, and so also those that go with them, such as idle breakers, claims and channels' receipts. With `tenant`, the
   * channels' receipts and drafts are left for a prune of all.
   */
  prune(options: PruneOptions): Promise<{ deleted: number }>;
  /**
   * Removes the words, values, files and results of all that is `about` a subject, or of a person's own questions and
   * tasks, and cancels what is open. Of a shared question, `user` removes only that person's words. A stub stays for
   * the audit. Once begun it is finished by any server on the store, even if this call rejects `unavailable`. What is
   * asked meanwhile may be erased too. On SQLite, a full disk or another reader of the file makes it `unavailable`.
   *
   * Waiting for an erased answer or result rejects `cancelled`, and claiming it `not_found`. A shared approval still
   * stands after one of its people is erased, unless they had edited it.
   *
   * @example
   * const { questions, tasks } = await server.erase({ tenant: 'acme', about: 'customer:42' });
   */
  erase(options: EraseOptions): Promise<ErasedCounts>;
  /**
   * Ends a person's grants, the links and chat buttons of all that they have been asked, and the signed tokens issued to
   * them so far. Other servers on the store follow within `limits.pollMs`. Your own `authenticate` must drop them itself.
   */
  revoke(person: { user: string; tenant?: string }): Promise<void>;
  /** Finishes the commits under way, then ends every connection and closes the store. */
  close(): Promise<void>;
}
