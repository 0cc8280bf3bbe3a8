// The rules of a question that asks several people. It is one record, so a race or a quorum is one commit.
import { invalid } from '../errors.ts';
import { isSameJson } from '../input/json.ts';
import { issueAt } from '../limits.ts';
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
import { lapse } from './lapses.ts';
import type { Answer } from './question-types/index.ts';
import { askedInputOf, withInput } from './quorum-edits.ts';
import { escalate, escalateEarly, hasTooFewLeft, liveGroupsOf, nextEscalationAt } from './roster.ts';
import type { QuestionRecord } from './types.ts';

type SharedDecision = Decision<QuestionRecord, QuestionRecord>;

/** `answer` is valid for the question, and `response.by` was asked. `shown` is the `inputVersion` that they saw. */
export function respond(
  question: QuestionRecord,
  given: StoredResponse,
  answer: Answer,
  { sealed, shown = 0 }: { sealed: SealedSecrets | undefined; shown: number | undefined },
): SharedDecision {
  const { inputVersion = 0, editedBy, quorum = 1 } = question;
  const own = responsesBy(question, given.by);
  // Whoever made the edit saw the version before it.
  const isCurrent = shown === inputVersion || (editedBy === given.by && shown === inputVersion - 1);
  if (isCurrent && own.some((earlier) => isRepeat(question, earlier, answer, sealed))) return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  if (shown !== inputVersion) return staleInput(question, shown);
  const isDenial = answer.approved === false;
  const [first] = own;
  // Whoever has approved may still stop it.
  if (first && (first.skipped || !isDenial)) return alreadyResponded(first);
  if (quorum > 1 && isEdit(question, answer)) return edit(question, given, answer);
  const response = inputVersion > 0 ? { ...given, inputVersion } : given;
  if (isDenial || approvalsOf(question) + 1 >= quorum) return write(endWithAnswer(question, response, answer, sealed));
  return afterResponse(question, { ...response, answer: withoutInput(answer) });
}

export function skip(question: QuestionRecord, response: StoredResponse): SharedDecision {
  const [first] = responsesBy(question, response.by);
  if (first?.skipped) return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  return first ? alreadyResponded(first) : afterResponse(question, response);
}

/** The next escalation or the expiry, whichever is first, dated when it fell due. No breaker hears of it. */
export function meetDeadline(question: QuestionRecord): QuestionRecord {
  return (
    escalate(question, nextEscalationAt(question)) ??
    end(question, { status: 'expired', settledAt: question.expiresAt })
  );
}

/** The edited input takes the action's place, with its editor's approval and nobody else's. */
function edit(question: QuestionRecord, response: StoredResponse, answer: Answer): SharedDecision {
  const inputVersion = (question.inputVersion ?? 0) + 1;
  const edited = {
    ...withInput(question, answer.input),
    ...lapse(question, 'edited', ({ skipped }) => !skipped),
    inputVersion,
    editedBy: response.by,
    originalInput: askedInputOf(question),
  };
  return afterResponse(edited, { ...response, inputVersion, answer: withoutInput(answer) });
}

/** A skip, or an approval short of the quorum. */
function afterResponse(question: QuestionRecord, response: StoredResponse): SharedDecision {
  const steps = escalateEarly(revise(question, { responses: withResponse(question, response) }), response.at);
  const { writes, result } = steps;
  // A group may yet gain the people that it lacks, so there an approval never ends the wait.
  const mayGrow = result.roster?.unread !== undefined || (!response.skipped && liveGroupsOf(result).length > 0);
  if (mayGrow || !hasTooFewLeft(result)) return steps;
  const ended = end(result, { status: 'skipped', settledAt: response.at });
  // A response that only ends it is one step, as for an unshared question.
  return { writes: writes.length === 1 ? [ended] : [...writes, ended], result: ended };
}

function approvalsOf({ responses = [] }: QuestionRecord): number {
  return responses.filter(({ answer }) => answer?.approved === true).length;
}

function responsesBy({ responses = [] }: QuestionRecord, name: string): StoredResponse[] {
  return responses.filter(({ by }) => by === name);
}

function isEdit(question: QuestionRecord, { input }: Answer): boolean {
  return question.type === 'approval' && input !== undefined && !isSameJson(input, question.action.input);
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
    ? !isEdit(question, given) && isSameAnswer(question, earlier.answer, withoutInput(given))
    : isSameAnswer(question, question.answer, given, sealed);
}

/** Every approval that counts is of the action's own input, which may be too large to store once more for each. */
function withoutInput({ input: _input, ...answer }: Answer): Answer {
  return answer;
}

function staleInput({ inputVersion = 0, editedBy }: QuestionRecord, shown: number): Refused {
  const cause =
    editedBy === undefined ? 'Nobody has changed the input' : `${JSON.stringify(editedBy)} changed the input`;
  const problem = `is ${shown}, but the question's is ${inputVersion}. ${cause}, so look at it again before you respond.`;
  return { refusal: invalid([issueAt('inputVersion', problem)]) };
}

function alreadyResponded({ by, skipped }: StoredResponse): Refused {
  const message = `You have already ${skipped ? 'skipped' : 'approved'} this, and it now waits for other people.`;
  return refuse('already_settled', message, { status: 'pending', by: [by] });
}
