// Runs the rules for as many of a scope's waiting commands as one commit can take.
import { type Decision, toError } from '@askuser/core';
import type { Item, StoredRecord } from '../rows/records.ts';
import { applyDeadlines, type DeadlineSettings } from './deadlines.ts';
import { itemWithPause } from './summary.ts';
import { NotLoaded, type Transaction } from './transaction.ts';

export interface ScopeCommand<I extends Item, Result> {
  /** The item that the rule needs even if it has ended, by id or by row key. */
  readonly id?: string;
  readonly key?: string;
  /** The workflow whose breaker it needs. Saying so saves a read. */
  readonly workflow?: string;
  /** The lane of its reads and its commit. See `laneOf`. */
  readonly lane?: string;
  /** Runs again after a conflict, or once missing rows are read, so it must have no effect of its own. */
  decide(state: Transaction<I>): Decision<StoredRecord, Result>;
}

export type RunInScope = (scope: string, command: ScopeCommand<Item, unknown>) => Promise<unknown>;

export interface Waiting {
  readonly command: ScopeCommand<Item, unknown>;
  /** The rows that its rule turned out to need. */
  moreIds: readonly string[];
  /** It was in a commit that failed, and must not take others down with it again. */
  isSuspect: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export type Outcome = { readonly result: unknown } | { readonly error: unknown };

export interface Round {
  /** For the first so many commands. The others must wait for the next commit. */
  readonly outcomes: Outcome[];
  /** The rows that overdue deadlines need before they can be applied. */
  readonly deadlineIds: readonly string[];
}

export function decide(transaction: Transaction, commands: readonly Waiting[], settings: DeadlineSettings): Round {
  const outcomes: Outcome[] = [];
  try {
    let isUpToDate = applyDeadlines(transaction, settings);
    for (const [index, waiting] of commands.entries()) {
      if (!isUpToDate || transaction.isFull) break;
      const { pause } = transaction;
      const outcome = decideOne(transaction, waiting, true);
      if (!outcome) {
        // This command needs a row, and the later ones must not overtake it. Their rules still run, with their writes
        // dropped, so that the one read that follows also brings the rows that they need.
        for (const later of commands.slice(index + 1))
          if (!transaction.hasExaminedEnough) decideOne(transaction, later, false);
        break;
      }
      outcomes.push(outcome);
      if (transaction.pause !== pause) isUpToDate = applyDeadlines(transaction, settings);
    }
  } catch (thrown) {
    if (thrown instanceof NotLoaded) return { outcomes, deadlineIds: thrown.ids };
    throw thrown;
  }
  return { outcomes, deadlineIds: [] };
}

/** Undefined if it needs rows that are not loaded. A rule that throws fails its own command and no other. */
function decideOne(transaction: Transaction, waiting: Waiting, isForReal: boolean): Outcome | undefined {
  transaction.startRule();
  try {
    const decision = waiting.command.decide(transaction);
    if (!isForReal) return undefined;
    if (decision.refusal) return { error: toError(decision.refusal) };
    transaction.write(decision.writes);
    const result = decision.result as Item | undefined;
    return { result: result?.kind === 'task' ? itemWithPause(result, transaction.pause) : result };
  } catch (error) {
    if (!(error instanceof NotLoaded)) return { error };
    waiting.moreIds = error.ids;
    return undefined;
  }
}
