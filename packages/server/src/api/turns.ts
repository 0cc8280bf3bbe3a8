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

export type InTurn = <Reply>(size: { commands: number; weight: number }, call: () => Promise<Reply>) => Promise<Reply>;

/**
 * Starts one socket's calls in order, and only while it reads their replies. Pausing the socket is not enough: the
 * frames that were already read can hold tens of thousands of small commands, each of which earns a large reply.
 * And a socket that sends faster than the store can take is not read until the store has caught up.
 */
export function takeTurns({ drained, stopReading }: Flow): InTurn {
  const waiting: { commands: number; start(): void }[] = [];
  let running = 0;
  let unansweredWeight = 0;
  let readOn: (() => void) | undefined;

  function startNext(): void {
    for (let next = waiting[0]; next; next = waiting[0]) {
      if (running > 0 && running + next.commands > mostCommandsAtOnce) return;
      const draining = drained();
      if (draining) return void draining.then(startNext);
      waiting.shift();
      running += next.commands;
      next.start();
    }
  }

  function finish(commands: number, weight: number): void {
    running -= commands;
    unansweredWeight -= weight + WEIGHTS.call;
    if (readOn && unansweredWeight <= mostUnansweredWeight) {
      readOn();
      readOn = undefined;
    }
    // The next call waits a tick, because this call's reply has yet to be written and may fill the socket.
    if (waiting.length > 0) setImmediate(startNext);
  }

  return ({ commands, weight }, call) =>
    new Promise((resolve, reject) => {
      const start = (): void => {
        const reply = call();
        const done = (): void => finish(commands, weight);
        reply.then(done, done);
        reply.then(resolve, reject);
      };
      unansweredWeight += weight + WEIGHTS.call;
      if (unansweredWeight > mostUnansweredWeight) readOn ??= stopReading();
      if (waiting.push({ commands, start }) === 1) startNext();
    });
}
