import { invalid } from '../errors.ts';
import { canonicalJson } from '../json.ts';
import { merged } from '../merged.ts';
import { type Decision, refuse, unchanged, write } from '../rule.ts';
import { checkAnswer, toAnswer } from './answer.ts';
import { afterExpiry, type Breaker, type BreakerSettings, closedBreaker, isOpen } from './breaker.ts';
import { contentOf } from './check.ts';
import type { AnswerInput, Metadata, QuestionInput, QuestionRecord } from './types.ts';

export interface BreakerRecord extends Breaker {
  readonly kind: 'breaker';
  readonly workflow: string;
}

/** One user's questions and breakers. */
export interface QuestionState {
  /** The pending questions, oldest first. */
  open(): Iterable<QuestionRecord>;
  readonly openCount: number;
  breaker(workflow: string): Breaker | undefined;
}

export type QuestionWrite = QuestionRecord | BreakerRecord;
export type QuestionDecision = Decision<QuestionWrite, QuestionRecord>;

export interface Ask {
  /** The id that the question gets, if it is new. */
  id: string;
  content: QuestionInput;
  tenant: string;
  key: string;
  agent: string;
  user: string;
  workflow: string;
  timeoutMs: number;
  metadata?: Metadata;
  parentId?: string;
  /** The question that the key already names. */
  existing: QuestionRecord | undefined;
}

export function ask(state: QuestionState, command: Ask, now: number, maxPending: number): QuestionDecision {
  const { existing, key, user, workflow } = command;
  if (existing) return isSameContent(existing, command) ? unchanged(existing) : keyConflict(key);
  const breaker = state.breaker(workflow);
  if (breaker && isOpen(breaker, now)) {
    const seconds = Math.ceil((breaker.retryAt - now) / 1000);
    const message = `The question was not shown: the last ${breaker.expiries} expired, so the person seems to be away. Ask again in ${seconds} s.`;
    return refuse('breaker_open', message, { retryAt: breaker.retryAt, key });
  }
  if (state.openCount >= maxPending) {
    const message = `The user ${JSON.stringify(user)} has ${state.openCount} pending questions; the limit is ${maxPending}.`;
    return refuse('quota_exceeded', message, { key });
  }
  return write(create(command, now));
}

/** Cancels an ask whose fate is unknown. If it has not arrived, it is stored as cancelled, for the late create to find. */
export function withdraw(command: Ask, now: number): QuestionDecision {
  const { existing, key } = command;
  if (existing && !isSameContent(existing, command)) return keyConflict(key);
  return cancel(existing ?? create(command, now), now);
}

export function respond(
  state: QuestionState,
  question: QuestionRecord,
  given: AnswerInput,
  now: number,
): QuestionDecision {
  const issues = checkAnswer(question, given);
  const answer = toAnswer(question, given);
  if (question.status !== 'pending') {
    // A retry after a lost reply succeeds, without closing the breaker a second time.
    const isRepeat = issues.length === 0 && canonicalJson(question.answer) === canonicalJson(answer);
    return isRepeat ? unchanged(question) : tooLate(question);
  }
  if (issues.length > 0) return { refusal: invalid(issues) };
  return endByPerson(state, merged(question, { status: 'answered', answer, settledAt: now }));
}

export function skip(state: QuestionState, question: QuestionRecord, now: number): QuestionDecision {
  if (question.status === 'skipped') return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  return endByPerson(state, merged(question, { status: 'skipped', settledAt: now }));
}

export function cancel(question: QuestionRecord, now: number): QuestionDecision {
  if (question.status !== 'pending') return unchanged(question);
  return write<QuestionRecord>(merged(question, { status: 'cancelled', settledAt: now }));
}

/** Expires what is overdue, in the order of the deadlines, each dated when it fell due. */
export function applyDeadlines(state: QuestionState, now: number, settings: BreakerSettings): QuestionWrite[] {
  const overdue = [...state.open()].filter((question) => question.expiresAt <= now);
  const breakers = new Map<string, BreakerRecord>();
  const writes: QuestionWrite[] = [];
  for (const question of overdue.sort((a, b) => a.expiresAt - b.expiresAt)) {
    const { workflow, expiresAt } = question;
    const before = breakers.get(workflow) ?? state.breaker(workflow) ?? closedBreaker;
    breakers.set(workflow, { kind: 'breaker', workflow, ...afterExpiry(before, expiresAt, settings) });
    writes.push(merged(question, { status: 'expired', settledAt: expiresAt }));
  }
  return [...writes, ...breakers.values()];
}

export function nextDeadline(state: QuestionState): number {
  let next = Number.POSITIVE_INFINITY;
  for (const question of state.open()) next = Math.min(next, question.expiresAt);
  return next;
}

function create(
  { id, content, tenant, key, agent, user, workflow, timeoutMs, metadata, parentId }: Ask,
  now: number,
): QuestionRecord {
  return {
    kind: 'question',
    tenant,
    id,
    key,
    agent,
    user,
    workflow,
    status: 'pending',
    createdAt: now,
    expiresAt: now + Math.ceil(timeoutMs),
    ...content,
    ...(metadata !== undefined && { metadata }),
    ...(parentId !== undefined && { parentId }),
  };
}

// Content is what the person reads. Metadata often holds a trace id or a time, which differs on an honest replay.
function isSameContent(existing: QuestionRecord, command: Ask): boolean {
  return canonicalJson(contentOf(existing)) === canonicalJson(command.content);
}

function keyConflict(key: string): QuestionDecision {
  return refuse('key_conflict', `The key ${JSON.stringify(key)} already names a different question. Use a new key.`, {
    key,
  });
}

function endByPerson(state: QuestionState, ended: QuestionRecord): QuestionDecision {
  const { workflow } = ended;
  if (!state.breaker(workflow)?.expiries) return write(ended);
  return { writes: [ended, { kind: 'breaker', workflow, ...closedBreaker }], result: ended };
}

function tooLate({ status }: QuestionRecord): QuestionDecision {
  return status === 'expired'
    ? refuse('expired', 'Too late: the question has expired, and the agent did not get this.', { status })
    : refuse('already_settled', `This question was already ${status}.`, { status });
}
