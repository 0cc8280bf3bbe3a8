// What an operator hears of. An event holds ids, names and times, and never the text of a question, answer or task.
import { isNotice, type QuestionRecord, type QuestionStatus, type TaskFailure, type TaskStatus } from '@askuser/core';
import type { Change } from '../broker/scope/state.ts';

interface ItemFacts {
  /** When the server learned of it. */
  at: Date;
  id: string;
  tenant: string;
  user: string;
  workflow: string;
  /** The task whose handler asked. */
  parentId?: string;
  /** The W3C trace context that it was posted with. */
  traceparent?: string;
  /** From its creation to its ending, once it has ended. */
  durationMs?: number;
}

/** What `onEvent` hears when a question is asked, changes or ends. */
export interface QuestionEvent extends ItemFacts {
  /** `question.regrouped` means that its groups have other members. `question.changed` is any other change that leaves it pending. A notice is not asked or settled, but posted and ended. */
  type:
    | 'question.asked'
    | 'question.escalated'
    | 'question.message'
    | 'question.reassigned'
    | 'question.regrouped'
    | 'question.edited'
    | 'question.reminded'
    | 'question.changed'
    | 'question.settled'
    | 'notice.posted'
    | 'notice.ended';
  agent: string;
  /** Of a shared question: those who are asked now. */
  users?: readonly string[];
  /** With `question.escalated`: those whom it adds, and when it fell due. */
  escalation?: { users: readonly string[]; group?: string; watchers?: readonly string[]; at: Date };
  /** With `question.message`: who sent it. */
  message?: { from: 'user' | 'agent'; by: string };
  status: QuestionStatus;
  /** It has expired, and the agent goes on with its assumption. */
  assumed?: true;
  /** Set if a grant approved it. No `question.asked` came first, unless it was waiting when the grant was given. */
  via?: 'grant';
}

/** What `onEvent` hears when a task is posted, changes or ends. */
export interface TaskEvent extends ItemFacts {
  type: 'task.posted' | 'task.started' | 'task.parked' | 'task.requeued' | 'task.moved' | 'task.ended';
  from: string;
  /** A person posted it, and `from` is their name. */
  byUser?: true;
  to: string;
  /** The agent that has it: `to`, until a fallback or a move. */
  doneBy: string;
  status: TaskStatus;
  attempt: number;
  /** Why it failed. */
  reason?: TaskFailure['reason'];
}

/** What `onEvent` hears of each attempt to deliver a webhook. */
export interface WebhookEvent {
  /** After `webhook.failed` the message is tried again. After `webhook.abandoned` it is gone. */
  type: 'webhook.delivered' | 'webhook.failed' | 'webhook.abandoned';
  at: Date;
  /** The `webhook-id` header. */
  id: string;
  /** The origin alone, because the rest of a URL may be a secret. */
  receiver: string;
  /** Set if `webhooks` is a function. */
  tenant?: string;
  attempt: number;
  /** What went wrong. */
  reason?: string;
}

/** A failure in the background, or one whose cause the caller was not told. */
export interface ServerErrorEvent {
  type: 'error';
  at: Date;
  error: unknown;
}

/** Later releases may add types, so keep a default branch when you switch on one. */
export type ServerEvent = QuestionEvent | TaskEvent | WebhookEvent | ServerErrorEvent;

/** Undefined for a step that leaves a task's status and agent as they were, such as a lease's renewal. */
export function eventFor({ before, after }: Change, now: number): QuestionEvent | TaskEvent | undefined {
  const hasMoved = before?.kind === 'task' && after.kind === 'task' && before.doneBy !== after.doneBy;
  const isSame = before?.status === after.status && (after.kind === 'task' || before.version === after.version);
  if (isSame && !hasMoved) return undefined;
  const { id, tenant, user, workflow, parentId, traceparent, createdAt, settledAt } = after;
  const hasEnded = settledAt !== undefined;
  const facts: ItemFacts = {
    at: new Date(now),
    id,
    tenant,
    user,
    workflow,
    ...(parentId && { parentId }),
    ...(traceparent && { traceparent }),
    ...(hasEnded && { durationMs: settledAt - createdAt }),
  };
  if (after.kind === 'question') {
    const escalation = after.escalate && escalationBetween(before as QuestionRecord | undefined, after);
    const message = after.messages?.[(before as QuestionRecord | undefined)?.messages?.length ?? 0];
    const change = escalation
      ? 'question.escalated'
      : message
        ? 'question.message'
        : changeBetween(before as QuestionRecord | undefined, after);
    const [first, last] = isNotice(after) ? stepsOfNotice : stepsOfQuestion;
    return {
      type: hasEnded ? last : before ? change : first,
      ...facts,
      agent: after.agent,
      ...(after.users && { users: [...after.users] }),
      ...(escalation && { escalation }),
      ...(message && before && { message: { from: message.from, by: message.by } }),
      status: after.status,
      ...(after.assumed && { assumed: true }),
      ...(after.responses?.[0]?.via === 'grant' ? { via: 'grant' } : undefined),
    };
  }
  const { from, byUser, to, doneBy = to, status, attempt, error } = after;
  const step = hasMoved ? 'task.moved' : (stepsOfOpenTask[status] ?? 'task.requeued');
  const type = hasEnded ? 'task.ended' : before ? step : 'task.posted';
  return {
    type,
    ...facts,
    from,
    ...(byUser && { byUser }),
    to,
    doneBy,
    status,
    attempt,
    ...(error && { reason: error.reason }),
  };
}

/** A step takes one escalation at most. */
function escalationBetween(before: QuestionRecord | undefined, after: QuestionRecord): QuestionEvent['escalation'] {
  const taken = after.escalate?.find(({ at }, index) => at !== before?.escalate?.[index]?.at);
  if (taken?.at === undefined) return undefined;
  const { afterMs: _afterMs, ...people } = structuredClone(taken);
  return { ...people, at: new Date(taken.at) };
}

function changeBetween(before: QuestionRecord | undefined, after: QuestionRecord): QuestionEvent['type'] {
  if (before?.reassigned?.length !== after.reassigned?.length) return 'question.reassigned';
  if (before?.roster?.version !== after.roster?.version) return 'question.regrouped';
  if (before?.inputVersion !== after.inputVersion) return 'question.edited';
  return before?.reminded === after.reminded ? 'question.changed' : 'question.reminded';
}

const stepsOfQuestion = ['question.asked', 'question.settled'] as const;
const stepsOfNotice = ['notice.posted', 'notice.ended'] as const;

const stepsOfOpenTask: Partial<Record<TaskStatus, TaskEvent['type']>> = {
  running: 'task.started',
  parked: 'task.parked',
};
