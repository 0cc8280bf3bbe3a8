// How each kind of result is shown on each way out.
import {
  type AskedOfOther,
  type Attachment,
  type Blocked,
  type ClaimView,
  type Grant,
  type OpenBreaker,
  type Page,
  type Question,
  type QuestionRecord,
  type TakenTask,
  type Task,
  type TaskRecord,
  toBlocked,
  toGrant,
  toProgress,
  toQuestion,
  toTakenTask,
  toTask,
  toWireGrant,
  toWireQuestion,
  toWireTask,
  toWorkerInfo,
  verbatim,
  type WireQuestion,
  type WireTask,
  type WorkerInfo,
} from '@askuser/core';
import type { ShapeName } from './shapes.ts';

export interface Presenter<Result, Wire, Dated> {
  /** For the batch: plain JSON, with instants in epoch milliseconds. */
  toWire(result: Result): Wire;
  /** For a command of the batch that asks for its result in brief. */
  toBrief?(result: Result): unknown;
  /** For procedures and routes: with Dates. */
  toDated(result: Result): Dated;
  /** Its schema in the OpenAPI document. A result that no route gives has none. */
  readonly shape?: ShapeName;
}

export const asQuestion: Presenter<QuestionRecord, WireQuestion, Question> = {
  toWire: toWireQuestion,
  // Progress does not tell of other people or an edited input.
  toBrief: (record) =>
    record.roster || record.inputVersion || record.reminded ? toWireQuestion(record) : toProgress(record),
  toDated: (record) => toDatedQuestion(toWireQuestion(record)),
  shape: 'Question',
};

export const asAttachment: Presenter<Attachment, Attachment, Attachment> = {
  toWire: (attachment) => attachment,
  toDated: (attachment) => ({ ...attachment }),
  shape: 'Attachment',
};

export const asApprovalClaim: Presenter<ClaimView<number>, ClaimView<number>, ClaimView<Date>> = {
  toWire: (claim) => claim,
  toDated: (claim) => ({ ...copyOf(claim), claimedAt: new Date(claim.claimedAt) }),
  shape: 'ApprovalClaim',
};

export const asGrant: Presenter<Grant<number>, Grant<number>, Grant> = {
  toWire: toWireGrant,
  toDated: (grant) => toGrant(toWireGrant(grant)),
  shape: 'Grant',
};

export const asOpenBreaker: Presenter<OpenBreaker<number>, OpenBreaker<number>, OpenBreaker> = {
  toWire: (breaker) => breaker,
  toDated: (breaker) => ({ ...breaker, retryAt: new Date(breaker.retryAt) }),
  shape: 'Breaker',
};

export const asTask: Presenter<TaskRecord, WireTask, Task> = {
  toWire: toWireTask,
  toDated: (record) => toTask(copyOf(toWireTask(record))),
  shape: 'Task',
};

export const asWorker: Presenter<WorkerInfo<number>, WorkerInfo<number>, WorkerInfo> = {
  toWire: (worker) => worker,
  toDated: toWorkerInfo,
  shape: 'Worker',
};

export const asAskedOfOther: Presenter<AskedOfOther, AskedOfOther, AskedOfOther> = {
  toWire: ({ kind, status }) => ({ kind, status }),
  toDated: ({ kind, status }) => ({ kind, status }),
  shape: 'AskedOfOther',
};

export function asPage<Result, Wire, Dated>(
  item: Presenter<Result, Wire, Dated>,
  shape: ShapeName,
): Presenter<Page<Result>, Page<Wire>, Page<Dated>> {
  return {
    toWire: (page) => ({ ...page, items: page.items.map(item.toWire) }),
    toDated: (page) => ({ ...page, items: page.items.map(item.toDated) }),
    shape,
  };
}

export interface TakenTasks<T> {
  tasks: T[];
  leaseMs: number;
}

export const asTakenTasks: Presenter<
  TakenTasks<TaskRecord>,
  TakenTasks<TakenTask>,
  TakenTasks<Task & Pick<TakenTask, 'checkpoint' | 'previous' | 'ancestorIds'>>
> = {
  toWire: ({ tasks, leaseMs }) => ({ tasks: tasks.map(toTakenTask), leaseMs }),
  toDated: ({ tasks, leaseMs }) => ({
    tasks: tasks.map((task) => toTask(copyOf(toTakenTask(task)))),
    leaseMs,
  }),
  shape: 'Claim',
};

export const asPause: Presenter<{ blocked?: Blocked<number> }, { blocked?: Blocked<number> }, { blocked?: Blocked }> = {
  toWire: ({ blocked }) => ({ blocked }),
  toDated: ({ blocked }) => (blocked ? { blocked: toBlocked(blocked) } : {}),
  shape: 'Pause',
};

export function toDatedQuestion(wire: WireQuestion): Question {
  return toQuestion(copyOf(wire));
}

const keysThatSuperjsonRefuses = ['constructor', 'prototype', '__proto__'];

/** A host's server-side caller gets the very object, and by changing it must not change what the server holds. */
function copyOf<View extends object>(view: View): View {
  const text = JSON.stringify(view);
  const needsShield = keysThatSuperjsonRefuses.some((key) => text.includes(`"${key}":`));
  return JSON.parse(text, needsShield ? shielded : undefined);
}

/** Hides from superjson only the object that has such a key, so that the dates around it can still be made. */
function shielded(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return keysThatSuperjsonRefuses.some((key) => Object.hasOwn(value, key)) ? verbatim(value) : value;
}
