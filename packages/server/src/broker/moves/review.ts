// A review looks at the tasks that wait for one agent, and moves those that are due to fall back. It also tells the tasks
// that have moved to this agent of its pause. `scope/reviews.ts` says when one is called for.
import { type Destination, type PauseRecord, taskRules, unchanged } from '@askuser/core';
import type { RunInScope } from '../scope/decide.ts';
import { isReviewed } from '../scope/move-index.ts';
import type { Review } from '../scope/reviews.ts';
import type { Summary } from '../scope/summary.ts';
import { runOnTask, runOnTicket, scopeBeside, type TaskRule } from './tickets.ts';

interface Waiting {
  readonly pause: PauseRecord | undefined;
  readonly tasks: readonly Summary[];
  readonly now: number;
}

export async function review(run: RunInScope, { scope, ids }: Review, lane: string): Promise<void> {
  const { pause, tasks, now } = await readWaiting(run, { scope, ids }, lane);
  const asked = new Map<string, Promise<Destination | undefined>>();

  async function firstFree(names: readonly string[]): Promise<Destination | undefined> {
    for (const name of names) {
      if (!asked.has(name)) asked.set(name, askToTakeOver(run, name, scope, lane));
      const free = await asked.get(name);
      if (free) return free;
    }
    return undefined;
  }

  async function reviewOne({ id, attempt, stint = 0, fallback, ticket }: Summary): Promise<unknown> {
    const seen = { stint, attempt };
    const apply = (rule: TaskRule): Promise<unknown> =>
      ticket ? runOnTicket(run, ticket, lane, rule) : runOnTask(run, scope, id, lane, rule);
    const to = fallback && taskRules.fallsBackAt(fallback, pause) <= now && (await firstFree(fallback.names));
    if (to) return apply((task, at) => taskRules.fallBack(task, seen, to, at));
    const isBehind = ticket && ticket.pauseChanges < (pause?.changes ?? 0);
    return isBehind && apply((task) => taskRules.showPause(task, seen, pause));
  }

  for (const result of await Promise.allSettled(tasks.map(reviewOne)))
    if (result.status === 'rejected') throw result.reason;
}

/** Also has the scope call for another review when the next of these tasks is due. */
function readWaiting(run: RunInScope, { scope, ids }: Review, lane: string): Promise<Waiting> {
  return run(scope, {
    lane,
    decide(transaction) {
      const { pause, now } = transaction;
      const tasks = ids
        ? ids.flatMap((id) => transaction.summary(id) ?? []).filter(isReviewed)
        : transaction.where(transaction.state.moves.reviewed, isReviewed);
      const before = pause?.reviewAt ?? Number.POSITIVE_INFINITY;
      let reviewAt = before;
      for (const { fallback } of tasks) {
        const dueAt = fallback ? taskRules.fallsBackAt(fallback, pause) : 0;
        if (dueAt > now) reviewAt = Math.min(reviewAt, dueAt);
      }
      return { writes: pause && reviewAt < before ? [{ ...pause, reviewAt }] : [], result: { pause, tasks, now } };
    },
  }) as Promise<Waiting>;
}

/** An agent that cannot take over notes who asked, in the same commit, and has that scope reviewed as soon as it can. */
function askToTakeOver(run: RunInScope, name: string, asker: string, lane: string): Promise<Destination | undefined> {
  return run(scopeBeside(asker, name), {
    lane,
    decide({ pause }) {
      if (taskRules.canTakeOver(pause)) return unchanged({ name, pause });
      const wantedBy = pause?.wantedBy ?? [];
      if (wantedBy.includes(asker)) return unchanged(undefined);
      const noted: PauseRecord = { kind: 'pause', recentKeys: [], ...pause, wantedBy: [...wantedBy, asker] };
      return { writes: [noted], result: undefined };
    },
  }) as Promise<Destination | undefined>;
}
