// What time alone does to a scope. It comes before every command, so no outcome depends on when a timer fires.
import {
  type BreakerSettings,
  grantRules,
  type QuestionRecord,
  questionRules,
  reminderRules,
  sharedRules,
  type TaskRecord,
  taskRules,
} from '@askuser/core';
import { discarded } from '@askuser/core/uploads';
import type { Item } from '../rows/records.ts';
import { type ServerClock, SMALLEST_STEP_MS } from '../time/server-clock.ts';
import { callForDueReviews, nextReviewAt } from './reviews.ts';
import { dueAtOf, isDueSooner, type Summary } from './summary.ts';
import { MOST_IN_COMMIT, type Transaction } from './transaction.ts';

export interface DeadlineSettings {
  readonly clock: ServerClock;
  readonly breaker: BreakerSettings;
  readonly leaseMs: number;
}

/** Returns false if the transaction became full first, so that the rest must follow in the next. */
export function applyDeadlines(transaction: Transaction, settings: DeadlineSettings): boolean {
  while (
    undoWrongClock(transaction, settings) ||
    meetOverdue(transaction, settings) ||
    endPause(transaction) ||
    endPresence(transaction) ||
    discardUnused(transaction) ||
    callForDueReviews(transaction)
  ) {
    if (transaction.isFull) return false;
  }
  return true;
}

/** The scope's next deadline once this transaction is committed. */
export function nextDeadline(transaction: Transaction): number | null {
  const { state, pause, now, time } = transaction;
  if (time > now || (!pause?.blocked && parked(transaction).length > 0)) return now;
  const [first] = transaction.inOrder(state.byDeadline.items, ({ isOpen }) => isOpen, isDueSooner, 1);
  const never = Number.POSITIVE_INFINITY;
  const next = Math.min(
    first?.dueAt ?? never,
    pause?.blocked?.until ?? never,
    pause?.worker?.until ?? never,
    transaction.uploads().reduce((first, { expiresAt }) => Math.min(first, expiresAt), never),
    Math.max(now, nextReviewAt(pause)),
  );
  return Number.isFinite(next) ? next : null;
}

/** The tasks that wait for the end of a pause, and not for a retry of their own. */
function parked(transaction: Transaction): Summary[] {
  if (!transaction.pause) return [];
  return transaction.takenWhere(({ status, retryAt }) => status === 'parked' && retryAt === undefined);
}

/** Each of these steps returns whether it wrote anything. */
function meetOverdue(transaction: Transaction, { clock, breaker, leaseMs }: DeadlineSettings): boolean {
  const { state, now } = transaction;
  const due = transaction.inOrder(state.byDeadline.items, ({ dueAt }) => dueAt <= now, isDueSooner, MOST_IN_COMMIT);
  if (due.length === 0) return false;
  transaction.startRule();
  const items = transaction.whole(due);
  const restored = items.flatMap((item) => withFormerTimes(item, now) ?? []);
  // Reminders go first, and alone, so that what then expires does so in the order of its deadlines.
  const reminded = items.filter(isDueForReminder).map(reminderRules.remind);
  if (restored.length > 0) transaction.write(restored);
  else if (reminded.length > 0) transaction.write(reminded);
  else if (due[0]?.kind === 'task') {
    const absence = clock.lastAbsence(leaseMs);
    transaction.write(items.map((task) => taskRules.meetDeadline(task as TaskRecord, now, absence)));
  } else if (due[0]?.team) {
    transaction.write(items.map((question) => sharedRules.meetDeadline(question as QuestionRecord)));
  } else {
    transaction.needBreakers(items.map(({ workflow }) => workflow));
    for (const question of items)
      transaction.write(questionRules.expire(transaction, question as QuestionRecord, breaker));
  }
  return true;
}

function isDueForReminder(item: Item): item is QuestionRecord {
  return item.kind === 'question' && reminderRules.nextReminderAt(item) === dueAtOf(item);
}

/** Lifts a pause whose time is up, and puts the tasks that were parked back in line once there is none. */
function endPause(transaction: Transaction): boolean {
  const { pause, now } = transaction;
  if (pause?.blocked) {
    const isOver = pause.blocked.until !== undefined && pause.blocked.until <= now;
    if (isOver) transaction.write([taskRules.setPause(transaction, undefined, now)]);
    return isOver;
  }
  transaction.startRule();
  const tasks = transaction.whole(parked(transaction)) as TaskRecord[];
  transaction.write(tasks.map((task) => taskRules.enqueue(task)));
  return tasks.length > 0;
}

function discardUnused(transaction: Transaction): boolean {
  const due = transaction.uploads().filter(({ expiresAt }) => expiresAt <= transaction.now);
  if (due.length > 0) transaction.write(due.map(discarded));
  return due.length > 0;
}

function endPresence(transaction: Transaction): boolean {
  const { pause, now } = transaction;
  if (!pause?.worker || pause.worker.until > now) return false;
  transaction.write([taskRules.withoutWorker(pause)]);
  return true;
}

/**
 * The scope's time is well ahead of the clock, so it was last committed by one that was wrong. Whatever that clock
 * started begins again now, and so nothing ends early. The scope's time is put back last, in case this is interrupted.
 */
function undoWrongClock(transaction: Transaction, { leaseMs }: DeadlineSettings): boolean {
  const { state, pause, now, time } = transaction;
  if (time === now) return false;
  const isAhead = (instant: number): boolean => instant > now + SMALLEST_STEP_MS;
  const dated = [...state.open.values()].filter(
    ({ id, createdAt, lease, pointer, ticket }) =>
      !(pointer ?? ticket) &&
      !transaction.writtenItems.has(id) &&
      (isAhead(createdAt) || isAhead((lease?.until ?? 0) - leaseMs)),
  );
  transaction.startRule();
  for (const item of transaction.whole(dated)) {
    const times = isAhead(item.createdAt) && startedAt(item, now);
    const lease = item.kind === 'task' && item.lease && { lease: { ...item.lease, until: now + leaseMs } };
    transaction.write([{ ...item, ...times, ...lease, version: (item.version ?? 0) + 1 }]);
  }
  if (dated.length > 0) return true;

  // Nothing tells how old a grant is by now, or whether it had run out. To ask again is the safe mistake.
  if (transaction.grants().length > 0) transaction.write([grantRules.revokeAll(transaction, now)]);

  const { blocked, changedAt = 0 } = pause ?? {};
  if (blocked?.until !== undefined && isAhead(changedAt)) {
    transaction.write([taskRules.setPause(transaction, { ...blocked, until: now + blocked.until - changedAt }, now)]);
  }
  transaction.write([{ kind: 'idTime', time: transaction.idTime }]);
  transaction.time = now;
  return true;
}

/** The item's times, had it been created at this instant. */
function startedAt(item: Item, createdAt: number): Pick<QuestionRecord, 'createdAt' | 'expiresAt' | 'formerCreatedAt'> {
  const by = createdAt - item.createdAt;
  const until = item.kind === 'question' && item.extendableUntil;
  return {
    createdAt,
    expiresAt: item.expiresAt + by,
    formerCreatedAt: item.createdAt,
    ...(until ? { extendableUntil: until + by } : undefined),
  };
}

/** The clock that put an item's times back may itself have been the wrong one. If so, the item is not yet due. */
function withFormerTimes(item: Item, now: number): Item | undefined {
  const { formerCreatedAt, version = 0 } = item;
  const dueAt = item.kind === 'task' ? item.expiresAt : dueAtOf(item);
  if (formerCreatedAt === undefined || formerCreatedAt > now || dueAt > now) return undefined;
  return { ...item, ...startedAt(item, formerCreatedAt), formerCreatedAt: undefined, version: version + 1 };
}
