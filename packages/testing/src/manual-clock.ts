import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { type Clock, invalidAt } from '@askuser/core';

/** A clock that moves only when a test tells it to. */
export interface ManualClock extends Clock {
  /** Moves time on, stopping at each deadline on the way. Resolves once all that fell due is committed. */
  advance(ms: number): Promise<void>;
  /** How many timers are set. None should be, once every server is closed. */
  pendingTimers(): number;
}

interface Timer {
  readonly at: number;
  readonly callback: () => unknown;
}

/** A clock that starts at the present, or at `start`, and moves only when told to. Give it to a server as `clock`. */
export function manualClock(start: Date | number = Date.now()): ManualClock {
  const timers = new Set<Timer>();
  const catchUps = new Set<() => Promise<void>>();
  let now = Number(start);
  let advancing: Promise<unknown> = Promise.resolve();

  async function advance(ms: number): Promise<void> {
    if (!(ms >= 0 && Number.isFinite(ms))) throw invalidAt('ms', 'must be a number of milliseconds, 0 or more.');
    await letLocalCallsLand();
    await Promise.all([...catchUps].map((catchUp) => catchUp()));
    const end = now + ms;
    for (;;) {
      let next: Timer | undefined;
      for (const timer of timers) if (timer.at <= end && (!next || timer.at < next.at)) next = timer;
      if (!next) break;
      timers.delete(next);
      now = Math.max(now, next.at);
      await next.callback();
    }
    now = end;
    await letLocalCallsLand();
  }

  return {
    now: () => now,
    schedule(at, callback) {
      const timer = { at, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    beforeAdvance(catchUp) {
      catchUps.add(catchUp);
      return () => catchUps.delete(catchUp);
    },
    advance(ms) {
      const advanced = advancing.then(() => advance(ms));
      advancing = advanced.catch(() => {});
      return advanced;
    },
    pendingTimers: () => timers.size,
  };
}

/** A call on `localTransport` takes a turn of the event loop, so `askUser(…); await clock.advance(…)` needs a few. */
async function letLocalCallsLand(): Promise<void> {
  for (let turn = 0; turn < 4; turn++) await yieldToLoop();
}
