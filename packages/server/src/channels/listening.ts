import { setTimeout as sleep } from 'node:timers/promises';
import type { Backoff, Clock } from '@askuser/core';
import type { ChannelHost } from './channel.ts';
import type { ChannelContext } from './context.ts';
import { reasonOf, waitAfter } from './failures.ts';
import { Lease } from './lease.ts';
import { untilStopped } from './time-limit.ts';

const pace: Backoff = { firstMs: 1_000, maxMs: 30_000 };

/** Keeps the channel's `listen` running, here or on another server, until `closing`. It never rejects. */
export async function listenInTurn(context: ChannelContext, host: ChannelHost, closing: AbortSignal): Promise<void> {
  const { limits, report } = context;
  const everyMs = Math.min(limits.pollMs, limits.leaseMs / 6);
  const lease = new Lease(context);
  let term: { end: AbortController; listening: Promise<void> } | undefined;
  let hasGivenUp = false;
  let hasFailed = false;
  const endTerm = (): void => term?.end.abort();
  closing.addEventListener('abort', endTerm);

  while (!closing.aborted && !hasGivenUp) {
    // A store that hangs must not leave this server listening beside the one that has taken over.
    const watchdog = setInterval(() => lease.isHeld || endTerm(), limits.leaseMs / 6);
    try {
      await lease.takeOrRenew();
      hasFailed = false;
    } catch (error) {
      if (!hasFailed) report('cannot tell which server should listen', error);
      hasFailed = true;
    }
    clearInterval(watchdog);

    if (term && (!lease.isHeld || term.end.signal.aborted)) {
      endTerm();
      await term.listening;
      term = undefined;
    } else if (!term && lease.isHeld && !closing.aborted) {
      const end = new AbortController();
      const listening = listen(context, host, end.signal).then(() => {
        hasGivenUp = !end.signal.aborted;
      });
      term = { end, listening };
    }
    await sleep(everyMs, undefined, { signal: closing }).catch(() => {});
  }
  await term?.listening;
  await lease.release().catch((error: unknown) => report('leaves its turn to listen to run out', error));
}

/** Resolves once `signal` has aborted, or the channel has failed for good. */
export async function listen(
  { channel, broker, hearing, report }: ChannelContext,
  host: ChannelHost,
  signal: AbortSignal,
): Promise<void> {
  const { clock } = broker;
  for (let failures = 0; !signal.aborted; failures++) {
    const startedAt = clock.now();
    hearing.onListening();
    const failure = await untilStopped(signal, async () => channel.listen?.(host, signal)).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (signal.aborted) break;
    if (failure) hearing.onFailure(reasonOf(channel, failure));
    if (clock.now() - startedAt > pace.maxMs) failures = 0;
    const waitMs = waitAfter(failure, failures, pace);
    if (failure) report(waitMs === undefined ? 'has stopped taking answers' : 'will connect again', failure);
    if (waitMs === undefined) return;
    await waitUntil(clock, clock.now() + waitMs, signal);
  }
  hearing.clear();
}

function waitUntil(clock: Clock, at: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      cancel();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const cancel = clock.schedule(at, end);
    signal.addEventListener('abort', end);
  });
}
