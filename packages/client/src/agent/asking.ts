// All that asking a person and asking an agent have in common: posting, waiting, aborting and reading.
import { after, checkDuration, type Issue, issueAt, merged, throwIfInvalid } from '@askuser/core';
import { onAbort } from '../callbacks.ts';
import type { Commands, SendOptions } from '../session/commands.ts';
import { RETRY_WINDOW_MS } from '../session/retry.ts';
import type { GetOptions } from './types.ts';
import { isOpen, type Progress } from './wait.ts';
import type { Waits } from './waits.ts';

/** Who asks: a client, or one attempt at a task. */
export interface Origin {
  readonly commands: Commands;
  readonly waits: Waits;
  readonly user: string;
  readonly workflow: string;
  readonly parent?: { id: string; attempt: number };
  /** Aborts when the attempt is over. That ends its waits, and leaves what they wait for open for the next attempt. */
  readonly over?: AbortSignal;
  /** The key of a call that gives none. */
  keyFor(content: unknown): string;
}

/** What is asked: questions, of users; or tasks, of targets. */
export interface Kind {
  readonly operations: 'questions' | 'tasks';
  readonly list: 'users' | 'targets';
  readonly defaultTimeoutMs: number;
}

/** A post's input, or a record. */
interface Addressed {
  key: string;
  user: string;
  to?: string;
  timeoutMs?: number;
}

interface Waiting<Wire> {
  signal?: AbortSignal;
  onAbort?: 'cancel' | 'detach';
  onProgress?(progress: Wire): void;
}

/** Posts, waits for and reads the records of one kind. */
export class Asking<Wire extends Progress & Addressed & { createdAt: number; expiresAt: number }> {
  readonly #origin: Origin;
  readonly #kind: Kind;

  constructor(origin: Origin, kind: Kind) {
    this.#origin = origin;
    this.#kind = kind;
  }

  /** Posts, and resolves with the ending. Of a question, that is its progress alone. */
  ask(input: Addressed, waiting: Waiting<Wire>): Promise<Wire> {
    return this.#follow(input, 'post', input, waiting);
  }

  /** An abort withdraws the record, since the caller will never learn its id. */
  async post(input: Addressed, signal: AbortSignal | undefined): Promise<Wire> {
    const retryMs = (input.timeoutMs ?? this.#kind.defaultTimeoutMs) + RETRY_WINDOW_MS;
    signal?.throwIfAborted();
    try {
      return await this.#sendUnlessAborted('post', input, signal, retryMs);
    } catch (error) {
      if (signal?.aborted) this.#withdraw(input, retryMs);
      throw error;
    }
  }

  async wait(id: string, waiting: Waiting<Wire>): Promise<Wire> {
    const retryMs = this.#kind.defaultTimeoutMs + RETRY_WINDOW_MS;
    const record = await this.#sendUnlessAborted('get', { id }, waiting.signal, retryMs);
    if (isOpen(record)) return this.#waitFor(record, waiting);
    waiting.onProgress?.(record);
    return record;
  }

  /** With `waitMs`, reads the record again once it has ended or that time has passed. */
  async get(input: object, { waitMs, signal }: GetOptions): Promise<Wire> {
    const issues: Issue[] = [];
    if (waitMs !== 0) checkDuration(issues, 'waitMs', waitMs);
    throwIfInvalid(issues);
    const record = await this.#sendUnlessAborted('get', input, signal);
    if (!waitMs || !isOpen(record)) return record;

    const waiting = new AbortController();
    const stops = [after(waitMs, () => waiting.abort()), onAbort(signal, () => waiting.abort())];
    try {
      signal?.throwIfAborted();
      await this.#waitFor(record, { signal: waiting.signal });
    } catch (error) {
      if (!waiting.signal.aborted) throw error;
    } finally {
      for (const stop of stops) stop();
    }
    return this.#sendUnlessAborted('get', input, signal);
  }

  #waitFor(record: Wire, { signal, onProgress }: Waiting<Wire>): Promise<Wire> {
    const timeoutMs = record.expiresAt - record.createdAt;
    return this.#follow({ ...record, timeoutMs }, 'get', { id: record.id }, { signal, onProgress, onAbort: 'detach' });
  }

  async #follow(about: Addressed, action: 'post' | 'get', input: object, waiting: Waiting<Wire>): Promise<Wire> {
    const { waits, over, parent } = this.#origin;
    const { list, defaultTimeoutMs } = this.#kind;
    const { key, user, to = user, timeoutMs = defaultTimeoutMs } = about;
    const { signal, onAbort: mode = 'cancel', onProgress } = waiting;
    if (mode !== 'cancel' && mode !== 'detach') throwIfInvalid([issueAt('onAbort', 'must be "cancel" or "detach".')]);
    signal?.throwIfAborted();
    over?.throwIfAborted();

    // A handler waits out a rate limit. The refusal would fail its task for good, over a delay of under a second.
    const fetch = (options: SendOptions): Promise<Wire> =>
      this.#send(
        action,
        input,
        merged(options, { isBrief: true, isPatient: options.isPatient || parent !== undefined }),
      );
    const wait = waits.start({ key, list, name: to, timeoutMs, fetch, onProgress });
    if (!signal && !over) return wait.ending;

    const stopListening = [
      onAbort(over, () => wait.fail(over?.reason)),
      onAbort(signal, () => wait.fail(signal?.reason) && mode === 'cancel' && this.#withdraw(input, wait.retryMs)),
    ];
    try {
      return await wait.ending;
    } finally {
      for (const stop of stopListening) stop();
    }
  }

  /** Cancels a post, even one that is still on its way. If this fails, the record still ends at its deadline. */
  #withdraw(input: object, retryMs: number): void {
    this.#send('withdraw', input, { retryMs, isPatient: true }).catch(() => {});
  }

  #sendUnlessAborted(
    action: 'post' | 'get',
    input: object,
    signal: AbortSignal | undefined,
    retryMs?: number,
  ): Promise<Wire> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = onAbort(signal, () => reject(signal?.reason));
      this.#send(action, input, { retryMs, isWanted: () => !signal?.aborted })
        .then(resolve, reject)
        .finally(stop);
    });
  }

  #send(action: 'post' | 'withdraw' | 'get', input: object, options: SendOptions): Promise<Wire> {
    return this.#origin.commands.send(
      `${this.#kind.operations}.${action}`,
      input,
      options,
    ) as Promise<unknown> as Promise<Wire>;
  }
}
