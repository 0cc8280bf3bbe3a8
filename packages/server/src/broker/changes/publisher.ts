import { taskRules } from '@askuser/core';
import { kindOf } from '../rows/names.ts';
import type { Movement, Scope } from '../scope/scope.ts';
import { type Summary, summaryWithPause } from '../scope/summary.ts';
import type { Audiences } from './audiences.ts';

// After publishing a change of pause, a scope publishes no other for a millisecond for each so many waiting tasks.
const tasksPerRestMs = 10;
const mostToldWithNoRest = 100;

/** Tells feeds what has become of a scope. */
export class Publisher {
  readonly #audiences: Audiences;
  readonly #resting = new Map<Scope, { timer: NodeJS.Timeout; isOwed: boolean }>();
  #isStopped = false;

  constructor(audiences: Audiences) {
    this.#audiences = audiences;
  }

  publish(scope: Scope, { changed, lost, hasPauseChanged, hasGap }: Movement): void {
    const audiences = this.#audiences;
    if (hasGap && scope.followers > 0) audiences.tellAskersOfGap(scope.name);
    const isQueue = kindOf(scope.name) === 'task';
    const workers = isQueue ? audiences.workersOf(scope.name) : [];
    for (const stored of changed) {
      const summary = summaryWithPause(stored, scope.state.pause);
      for (const member of audiences.requestersOf(summary)) member.onChange(summary);
      for (const worker of workers) worker.onChange(summary);
    }
    for (const summary of lost) for (const member of [...audiences.requestersOf(summary), ...workers]) member.onGap();
    if (!hasPauseChanged) return;
    // One task is enough to make a worker ask for tasks.
    const [first] = scope.state.queued.items;
    if (first) for (const worker of workers) worker.onChange(summaryWithPause(first, scope.state.pause));
    this.publishWaiting(scope);
  }

  /**
   * Every waiting task shows the pause, so each has changed with it. Hundreds of parks can come in a second, each with a
   * later reset; behind a long queue, feeds hear of the first at once and of the last a little later.
   */
  publishWaiting(scope: Scope): void {
    const rest = this.#resting.get(scope);
    if (rest) rest.isOwed = true;
    if (rest || this.#isStopped) return;
    const { queued, taken, pause } = scope.state;
    const waiting: Summary[] = [...queued.items, ...taken].filter(taskRules.isWaiting);
    for (const summary of waiting) {
      for (const member of this.#audiences.requestersOf(summary)) member.onChange(summaryWithPause(summary, pause));
    }
    if (waiting.length <= mostToldWithNoRest) return;
    const timer = setTimeout(() => {
      const isOwed = this.#resting.get(scope)?.isOwed;
      this.#resting.delete(scope);
      if (isOwed) this.publishWaiting(scope);
    }, waiting.length / tasksPerRestMs);
    this.#resting.set(scope, { timer, isOwed: false });
  }

  stop(): void {
    this.#isStopped = true;
    for (const { timer } of this.#resting.values()) clearTimeout(timer);
  }
}
