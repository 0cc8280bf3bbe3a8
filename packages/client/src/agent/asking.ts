// What asking a person and asking an agent have in common: waiting, aborting, and reading with a wait.
import { after, checkDuration, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import { onAbort } from '../callbacks.ts';
import type { Commands, SendOptions } from '../session/commands.ts';
import type { GetOptions } from './types.ts';
import { isOpen, type Progress, type WaitRequest } from './wait.ts';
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

export interface Abortable {
  signal?: AbortSignal;
  onAbort?: 'cancel' | 'detach';
}

/** Resolves with the ending. `withdraw` is how an abort cancels, even if the create is still on its way. */
export async function waitForEnding<P extends Progress>(
  { waits, over, parent }: Origin,
  request: WaitRequest<P>,
  { signal, onAbort: mode = 'cancel' }: Abortable,
  withdraw?: (options: SendOptions) => Promise<unknown>,
): Promise<P> {
  if (mode !== 'cancel' && mode !== 'detach') throwIfInvalid([issueAt('onAbort', 'must be "cancel" or "detach".')]);
  signal?.throwIfAborted();
  over?.throwIfAborted();
  const wait = waits.start(parent ? patient(request) : request);
  if (!signal && !over) return wait.ending;

  const stopListening = [
    onAbort(over, () => wait.fail(over?.reason)),
    onAbort(signal, () => {
      if (!wait.fail(signal?.reason) || mode === 'detach') return;
      // The caller already has its rejection. If this fails too, the record still ends at its deadline.
      withdraw?.({ retryMs: wait.retryMs, isPatient: true }).catch(() => {});
    }),
  ];
  try {
    return await wait.ending;
  } finally {
    for (const stop of stopListening) stop();
  }
}

/** A handler waits out a rate limit. The refusal would fail its task for good, over a delay of under a second. */
function patient<P extends Progress>(request: WaitRequest<P>): WaitRequest<P> {
  return { ...request, fetch: (send) => request.fetch({ ...send, isPatient: true }) };
}

/** Rejects as soon as the signal aborts. */
export function unlessAborted<T>(
  signal: AbortSignal | undefined,
  work: (options: SendOptions) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = onAbort(signal, () => reject(signal?.reason));
    work({ isWanted: () => !signal?.aborted })
      .then(resolve, reject)
      .finally(stop);
  });
}

/** Creates a record. An abort withdraws it, since the caller will never learn its id. */
export async function postUnlessAborted<T>(
  signal: AbortSignal | undefined,
  retryMs: number,
  post: (options: SendOptions) => Promise<T>,
  withdraw: (options: SendOptions) => Promise<unknown>,
): Promise<T> {
  if (!signal) return post({ retryMs });
  signal.throwIfAborted();
  try {
    return await unlessAborted(signal, (send) => post({ ...send, retryMs }));
  } catch (error) {
    if (signal.aborted) withdraw({ retryMs, isPatient: true }).catch(() => {});
    throw error;
  }
}

/** Reads a record. With `waitMs`, reads it again once it has ended or that time has passed. */
export async function readAfterWait<P extends Progress>(
  read: (options: SendOptions) => Promise<P>,
  waitFor: (record: P, signal: AbortSignal) => Promise<unknown>,
  { waitMs, signal }: GetOptions,
): Promise<P> {
  const issues: Issue[] = [];
  if (waitMs !== 0) checkDuration(issues, 'waitMs', waitMs);
  throwIfInvalid(issues);
  const record = await unlessAborted(signal, read);
  if (!waitMs || !isOpen(record)) return record;

  const waiting = new AbortController();
  const stops = [after(waitMs, () => waiting.abort()), onAbort(signal, () => waiting.abort())];
  try {
    signal?.throwIfAborted();
    await waitFor(record, waiting.signal);
  } catch (error) {
    if (!waiting.signal.aborted) throw error;
  } finally {
    for (const stop of stops) stop();
  }
  return unlessAborted(signal, read);
}
