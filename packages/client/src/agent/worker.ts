import { type AskUserError, after, issueAt, newKey, type TaskHandover, throwIfInvalid } from '@askuser/core';
import { atMost } from '../at-most.ts';
import { callSafely } from '../callbacks.ts';
import type { Commands } from '../session/commands.ts';
import { Attempt } from './attempt.ts';
import type { ServeOptions, TaskHandler, Worker } from './types.ts';
import type { Waits } from './waits.ts';

const mostInClaim = 100;
const afterRefusalMs = 1_000;
const lastClaimMs = 2_000;

const log = (error: Error): void => console.error(`askuser: a worker cannot take tasks: ${error.message}`);

/** Claims tasks while it has room and the feed says that there may be some. */
export function startWorker(commands: Commands, waits: Waits, handler: TaskHandler, options: ServeOptions): Worker {
  const { concurrency = 1, onError = log } = options;
  if (typeof handler !== 'function') throwIfInvalid([issueAt('handler', 'must be a function.')]);
  if (!(concurrency >= 1 && Math.floor(concurrency) === concurrency)) {
    throwIfInvalid([issueAt('concurrency', 'must be a whole number, 1 or more.')]);
  }

  const attempts = new Map<Attempt, string>();
  let mayHaveWork = true;
  let claiming: Promise<void> | undefined;
  let cancelRetry: (() => void) | undefined;
  let lastReported: string | undefined;
  let isStopped = false;
  let stopping: Promise<void> | undefined;

  function report(error: AskUserError): void {
    if (error.code !== lastReported && !isStopped) callSafely(onError, error);
    lastReported = error.code;
  }

  function pull(): void {
    if (isStopped || claiming || !mayHaveWork || attempts.size >= concurrency) return;
    cancelRetry?.();
    mayHaveWork = false;
    claiming = claim().then(
      () => {
        claiming = undefined;
        pull();
      },
      (error: AskUserError) => {
        [claiming, mayHaveWork] = [undefined, true];
        report(error);
        if (!isStopped) cancelRetry = after(afterRefusalMs, pull);
      },
    );
  }

  async function claim(): Promise<void> {
    const max = Math.min(concurrency - attempts.size, mostInClaim);
    const persist = { retryMs: Number.POSITIVE_INFINITY, isPatient: true, isWanted: () => !isStopped };
    const { tasks, leaseMs } = await commands.send('tasks.claim', { key: newKey(), max }, persist);
    lastReported = undefined;
    mayHaveWork ||= tasks.length === max;
    const claimed = tasks.map((task) => {
      const attempt = new Attempt(task, leaseMs, { commands, waits, onOver });
      attempts.set(attempt, task.id);
      return attempt;
    });
    tell(changesDuringClaim.splice(0));
    if (isStopped) await Promise.all(claimed.map((attempt) => attempt.handBack()));
    else for (const attempt of claimed) attempt.run(handler);
  }

  function onOver(attempt: Attempt): void {
    attempts.delete(attempt);
    // Not at once: the attempts that end in this tick then share one claim.
    queueMicrotask(pull);
  }

  // A cancellation can overtake the reply to the claim.
  const changesDuringClaim: TaskHandover[] = [];

  function tell(changes: readonly TaskHandover[]): void {
    const byId = new Map(changes.map((change) => [change.id, change]));
    for (const [attempt, id] of attempts) {
      const change = byId.get(id);
      if (change) attempt.onChange(change);
    }
  }

  const leaveFeed = waits.addWorker({
    onSnapshot() {
      for (const attempt of attempts.keys()) attempt.renew();
      mayHaveWork = true;
      pull();
    },
    onWork({ claimable, changed }) {
      if (claiming) for (const change of changed) changesDuringClaim.push(change);
      tell(changed);
      mayHaveWork ||= claimable;
      pull();
    },
    onDown(error) {
      if (error.code === 'unauthorized' || error.code === 'forbidden') report(error);
    },
  });
  // Without this first claim, a worker whose server is not running would never say so.
  pull();

  async function stop(): Promise<void> {
    isStopped = true;
    cancelRetry?.();
    leaveFeed();
    const handedBack = [...attempts.keys()].map((attempt) => attempt.handBack());
    await atMost(lastClaimMs, claiming);
    await Promise.all(handedBack);
  }

  return {
    stop() {
      stopping ??= stop();
      return stopping;
    },
  };
}
