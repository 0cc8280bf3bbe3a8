// The options that questions and tasks share.
import type { Known } from '@askuser/core';

/** The options that posting a question and posting a task both take. */
export interface PostOptions {
  /** Asking again with the same key re-attaches, or gets the stored ending. One is made up if none is given. */
  key?: string;
  /** By default the server's: 5 minutes for a question, and 8 days for a task. */
  timeoutMs?: number;
  /** The person whom it is for. By default the client's, or in a handler the task's. */
  user?: string;
  /** The piece of work that it belongs to. By default the client's, or in a handler the task's. */
  workflow?: string;
  /** A W3C trace context. It is kept, and events and webhooks carry it. In a handler, the task's by default. */
  traceparent?: string | undefined;
  /**
   * Whom or what it is about, such as `['customer:42']`, so that `server.erase` finds it. 10 at most. What a task's handler
   * asks, and a task that continues it, have the task's too.
   */
  about?: readonly string[] | undefined;
}

export const knownPostOptions: Known<PostOptions> = {
  key: 1,
  timeoutMs: 1,
  user: 1,
  workflow: 1,
  traceparent: 1,
  about: 1,
};

/** The options of a call that waits. */
export interface WaitOptions {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface AbortOptions extends WaitOptions {
  /** `cancel`, the default, also ends the question or task. `detach` leaves it open. */
  onAbort?: 'cancel' | 'detach';
}

/** The options for reading a question or a task. */
export interface GetOptions extends WaitOptions {
  /** Waits up to this long for the ending. */
  waitMs?: number;
}
