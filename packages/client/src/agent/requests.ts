// A request is a question or a task. This is all that the two have in common: posting, waiting, aborting and reading.
import {
  after,
  checkDuration,
  checkOptions,
  type Issue,
  invalidAt,
  isShared,
  newKey,
  type QuestionProgress,
  type TeamOptions,
  throwIfInvalid,
  type Watching,
  watch,
} from '@askuser/core';
import { onAbort } from '../callbacks.ts';
import type { SendOptions } from '../session/commands.ts';
import { RETRY_WINDOW_MS } from '../session/retry.ts';
import type { Session } from '../session/session.ts';
import type { AttemptKeys } from './attempt-keys.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { Fence } from './lease.ts';
import { MessageListener, type OnMessage, parkings } from './messages.ts';
import type { AbortOptions, GetOptions } from './options.ts';
import type { SecretKey } from './secret-key.ts';
import { isOpen, type Progress, Wait } from './wait.ts';
import type { WaitGroup } from './wait-group.ts';

/** Who asks: a client, or one attempt at a task. */
export interface Requester {
  readonly session: Session;
  readonly dispatcher: Dispatcher;
  readonly secretKey: SecretKey;
  readonly user: string;
  readonly workflow: string;
  readonly attempt?: { readonly fence: Fence; readonly keys: AttemptKeys; readonly waits: WaitGroup };
}

/** The key of a call that gives none. */
export function defaultKey({ attempt }: Requester, content: unknown): string {
  return attempt ? attempt.keys.keyFor(content) : newKey();
}

/** Tells a handler's default keys when the call that took `key` has finished. */
export function finishKeyAfter<T>(
  { attempt }: Requester,
  key: string,
  options: AbortOptions,
  call: Promise<T>,
): Promise<T> {
  if (!attempt) return call;
  // A skip or a refusal finishes a call as an answer does. Only a caller that detaches or parks means to come back for it.
  const isDetached = (): boolean => options.onAbort === 'detach' && options.signal?.aborted === true;
  call.then(
    () => attempt.keys.finish(key),
    (error) => isDetached() || parkings.has(error) || attempt.keys.finish(key),
  );
  return call;
}

/** What is asked: questions, of users; or tasks, of targets. */
export interface RequestType {
  readonly operations: 'questions' | 'tasks';
  readonly list: 'users' | 'targets';
  readonly defaultTimeoutMs: number;
}

/** A post's input, or a record. */
interface Addressed extends TeamOptions {
  key: string;
  user?: string;
  to?: string;
  timeoutMs?: number;
}

interface Waiting<Wire> extends AbortOptions, Watching {
  onProgress?(progress: Wire): void;
  /** For a question. */
  onMessage?: OnMessage | undefined;
}

/** Posts, waits for and reads one requester's questions, or its tasks. */
export class Requests<Wire extends Progress & Addressed & { createdAt: number }> {
  readonly #requester: Requester;
  readonly #type: RequestType;

  constructor(requester: Requester, type: RequestType) {
    this.#requester = requester;
    this.#type = type;
  }

  /** Posts, and resolves with the ending. Of a question, that is its progress alone. */
  ask(input: Addressed, waiting: Waiting<Wire>): Promise<Wire> {
    return finishKeyAfter(this.#requester, input.key, waiting, this.askAsPart(input, waiting));
  }

  /** As `ask`, for a call that has more to do afterwards, and finishes its key itself. */
  askAsPart(input: Addressed, waiting: Waiting<Wire>): Promise<Wire> {
    return this.#follow(input, 'post', input, waiting);
  }

  /** An abort withdraws the record, since the caller will never learn its id. One that detaches comes back by its key. */
  async post(input: Addressed, { signal, onAbort }: AbortOptions): Promise<Wire> {
    const retryMs = (input.timeoutMs ?? this.#type.defaultTimeoutMs) + RETRY_WINDOW_MS;
    signal?.throwIfAborted();
    try {
      return await this.#sendUnlessAborted('post', input, signal, retryMs);
    } catch (error) {
      if (signal?.aborted && onAbort !== 'detach') this.#withdraw(input, retryMs);
      throw error;
    }
  }

  /** Reads a record, as patiently as a wait does. */
  readToWait(id: string, signal: AbortSignal | undefined): Promise<Wire> {
    return this.#sendUnlessAborted('get', { id }, signal, this.#type.defaultTimeoutMs + RETRY_WINDOW_MS);
  }

  async waitOn(record: Wire, waiting: Waiting<Wire>): Promise<Wire> {
    if (isOpen(record)) return this.#waitFor(record, waiting);
    waiting.onProgress?.(record);
    waiting[watch]?.(record as Progress as QuestionProgress, () => {});
    return record;
  }

  /** With `waitMs`, reads the record again once it has ended or `isEnough`, or that time has passed. */
  async get(input: object, options: GetOptions, isEnough?: (record: Wire) => boolean): Promise<Wire> {
    checkOptions(options, { waitMs: 1, signal: 1 });
    const { waitMs, signal } = options;
    const issues: Issue[] = [];
    if (waitMs !== 0) checkDuration(issues, 'waitMs', waitMs);
    throwIfInvalid(issues);
    const record = await this.#sendUnlessAborted('get', input, signal);
    if (!waitMs || !isOpen(record) || isEnough?.(record)) return record;

    const waiting = new AbortController();
    const stops = [after(waitMs, () => waiting.abort()), onAbort(signal, () => waiting.abort())];
    try {
      signal?.throwIfAborted();
      await this.#waitFor(record, {
        signal: waiting.signal,
        onProgress: (latest) => isEnough?.(latest) && waiting.abort(),
      });
    } catch (error) {
      if (!waiting.signal.aborted) throw error;
    } finally {
      for (const stop of stops) stop();
    }
    return this.#sendUnlessAborted('get', input, signal);
  }

  #waitFor(record: Wire, waiting: Waiting<Wire>): Promise<Wire> {
    const timeoutMs = record.expiresAt - record.createdAt;
    return this.#follow({ ...record, timeoutMs }, 'get', { id: record.id }, { ...waiting, onAbort: 'detach' });
  }

  async #follow(about: Addressed, action: 'post' | 'get', input: object, waiting: Waiting<Wire>): Promise<Wire> {
    const { session, dispatcher, attempt } = this.#requester;
    const { operations, list, defaultTimeoutMs } = this.#type;
    const { key, user = '', to = user, timeoutMs = defaultTimeoutMs } = about;
    const { signal, onAbort: mode = 'cancel', onMessage } = waiting;
    if (mode !== 'cancel' && mode !== 'detach') throw invalidAt('onAbort', 'must be "cancel" or "detach".');
    signal?.throwIfAborted();
    attempt?.waits.throwIfClosed();

    // A handler waits out a rate limit. The refusal would fail its task for good, over a delay of under a second.
    const isPatient = attempt !== undefined;
    const onProgress = (latest: Wire): void => {
      waiting.onProgress?.(latest);
      listener?.onProgress(latest as Progress as QuestionProgress);
      waiting[watch]?.(latest as Progress as QuestionProgress, (reason) => {
        parkings.add(reason);
        wait.fail(reason);
      });
    };
    const wait: Wait<Wire> = new Wait(session, {
      operation: `${operations}.${action}`,
      input,
      timeoutMs,
      isPatient,
      onProgress,
    });
    const listener = onMessage && new MessageListener(session, wait, onMessage, attempt !== undefined);
    attempt?.waits.add(wait);
    dispatcher.addWait(wait, key, isShared(about) ? 'shared' : list, to);
    wait.send();
    if (!signal) return wait.ending;

    const stopListening = onAbort(signal, () => {
      if (wait.fail(signal.reason) && mode === 'cancel') this.#withdraw(input, wait.retryMs);
    });
    try {
      return await wait.ending;
    } finally {
      stopListening();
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
    return this.#requester.session.commands.send(
      `${this.#type.operations}.${action}`,
      input,
      options,
    ) as Promise<unknown> as Promise<Wire>;
  }
}
