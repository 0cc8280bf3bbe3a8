import { WEIGHTS } from '../budgets/tab.ts';
import { MIB } from '../weight.ts';

const mostCommandsAtOnce = 1_000;
const mostUnansweredWeight: number = 16 * MIB;

export interface Flow {
  /** Gives a promise while the socket has too much unsent. */
  drained(): Promise<void> | undefined;
  /** Stops reading the socket, until the returned function is called. */
  stopReading(): () => void;
}

export interface Turns {
  /** Gives a promise if the call must wait. */
  enter(commands: number, weight: number): Promise<void> | undefined;
  /** Once for each `enter`, with the same numbers, when the call has finished. */
  leave(commands: number, weight: number): void;
}

/**
 * Starts one socket's calls in order, and only while it reads their replies. Pausing the socket is not enough: the
 * frames that were already read can hold tens of thousands of small commands, each of which earns a large reply.
 * And a socket that sends faster than the store can take is not read until the store has caught up.
 */
export function takeTurns({ drained, stopReading }: Flow): Turns {
  const waiting: { commands: number; start(): void }[] = [];
  let running = 0;
  let unansweredWeight = 0;
  let readOn: (() => void) | undefined;

  const hasRoomFor = (commands: number): boolean => running === 0 || running + commands <= mostCommandsAtOnce;

  function startNext(): void {
    for (let next = waiting[0]; next; next = waiting[0]) {
      if (!hasRoomFor(next.commands)) return;
      const draining = drained();
      if (draining) return void draining.then(startNext);
      waiting.shift();
      running += next.commands;
      next.start();
    }
  }

  function leave(commands: number, weight: number): void {
    running -= commands;
    unansweredWeight -= weight + WEIGHTS.call;
    if (readOn && unansweredWeight <= mostUnansweredWeight) {
      readOn();
      readOn = undefined;
    }
    // The next call waits a tick, because this call's reply has yet to be written and may fill the socket.
    if (waiting.length > 0) setImmediate(startNext);
  }

  function enter(commands: number, weight: number): Promise<void> | undefined {
    unansweredWeight += weight + WEIGHTS.call;
    if (unansweredWeight > mostUnansweredWeight) readOn ??= stopReading();
    if (waiting.length > 0 || !hasRoomFor(commands) || drained())
      return new Promise((start) => waiting.push({ commands, start }) === 1 && startNext());
    running += commands;
    return undefined;
  }

  return { enter, leave };
}
