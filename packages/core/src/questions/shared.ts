// The rules of a question that asks several people. It is one record, so a race or a quorum is one commit.
import { type Decision, type Refused, refuse, unchanged, write } from '../rule.ts';
import {
  end,
  endWithAnswer,
  isSameAnswer,
  revise,
  type SealedSecrets,
  type StoredResponse,
  tooLate,
  withResponse,
} from './endings.ts';
import type { Answer } from './question-types/index.ts';
import type { QuestionRecord } from './types.ts';

type SharedDecision = Decision<QuestionRecord, QuestionRecord>;

/** `answer` is valid for the question, and `response.by` was asked. */
export function respond(
  question: QuestionRecord,
  response: StoredResponse,
  answer: Answer,
  sealed: SealedSecrets | undefined,
): SharedDecision {
  const own = responsesBy(question, response.by);
  if (own.some((earlier) => isRepeat(question, earlier, answer, sealed))) return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  const isDenial = answer.approved === false;
  const [first] = own;
  // Whoever has approved may still stop it.
  if (first && (first.skipped || !isDenial)) return alreadyResponded(first);
  if (isDenial || approvalsOf(question) + 1 >= (question.quorum ?? 1))
    return write(endWithAnswer(question, response, answer, sealed));
  return afterResponse(question, { ...response, answer: withoutInput(answer) });
}

export function skip(question: QuestionRecord, response: StoredResponse): SharedDecision {
  const [first] = responsesBy(question, response.by);
  if (first?.skipped) return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  return first ? alreadyResponded(first) : afterResponse(question, response);
}

/** Infinity if none is left. */
export function nextEscalationAt({ escalate, createdAt }: QuestionRecord): number {
  return createdAt + (escalate?.find(({ at }) => at === undefined)?.afterMs ?? Number.POSITIVE_INFINITY);
}

/** Takes the next escalation, and leaves the times of the others alone. Undefined if none is left. */
function escalate(question: QuestionRecord, at: number): QuestionRecord | undefined {
  const { users = [], escalate: steps = [] } = question;
  const next = steps.find((step) => step.at === undefined);
  if (!next) return undefined;
  const taken = steps.map((step) => (step === next ? { ...step, at } : step));
  return revise(question, { users: [...users, ...next.users], escalate: taken });
}

/** The next escalation or the expiry, whichever is first, dated when it fell due. No breaker hears of it. */
export function meetDeadline(question: QuestionRecord): QuestionRecord {
  return (
    escalate(question, nextEscalationAt(question)) ??
    end(question, { status: 'expired', settledAt: question.expiresAt })
  );
}

/** A skip, or an approval short of the quorum. Each escalation is a write of its own, and so has its own event. */
function afterResponse(question: QuestionRecord, response: StoredResponse): SharedDecision {
  const responses = withResponse(question, response);
  let latest = revise(question, { responses });
  const writes = [latest];
  while (hasTooFewLeft(latest)) {
    latest = escalate(latest, response.at) ?? end(latest, { status: 'skipped', settledAt: response.at });
    writes.push(latest);
  }
  // A response that only ends it is one step, as for an unshared question.
  return { writes: writes.length === 2 && latest.status === 'skipped' ? [latest] : writes, result: latest };
}

function hasTooFewLeft({ status, users = [], responses = [], quorum = 1 }: QuestionRecord): boolean {
  return status === 'pending' && users.length - responses.filter(({ skipped }) => skipped).length < quorum;
}

function approvalsOf({ responses = [] }: QuestionRecord): number {
  return responses.filter(({ answer }) => answer?.approved === true).length;
}

function responsesBy({ responses = [] }: QuestionRecord, name: string): StoredResponse[] {
  return responses.filter(({ by }) => by === name);
}

function isRepeat(
  question: QuestionRecord,
  earlier: StoredResponse,
  given: Answer,
  sealed: SealedSecrets | undefined,
): boolean {
  if (earlier.skipped) return false;
  // The response that answered the question does not hold the answer again.
  return earlier.answer
    ? isSameAnswer(question, earlier.answer, withoutInput(given))
    : isSameAnswer(question, question.answer, given, sealed);
}

/** With a quorum nothing is editable, and the action may be too large to store once more for each of fifty people. */
function withoutInput({ input: _input, ...answer }: Answer): Answer {
  return answer;
}

function alreadyResponded({ by, skipped }: StoredResponse): Refused {
  const message = `You have already ${skipped ? 'skipped' : 'approved'} this, and it now waits for other people.`;
  return refuse('already_settled', message, { status: 'pending', by: [by] });
}
