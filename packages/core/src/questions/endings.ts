// How a question's record ends, whether it asked one person or several.
import { AskUserError } from '../errors.ts';
import { isSameJson } from '../input/json.ts';
import { merged } from '../merged.ts';
import { type Refused, refuse } from '../rule.ts';
import { decidersOf } from './deeds.ts';
import type { Sealed } from './field-types/secret.ts';
import type { Answer, QuestionInput } from './question-types/index.ts';
import type { QuestionResponse } from './responses.ts';
import { hasSecrets, replaceSecrets, secretIdsOf } from './secrets.ts';
import type { QuestionRecord } from './types.ts';

export type StoredResponse = QuestionResponse<number>;

/** An answer's secrets as they are to be stored. */
export interface SealedSecrets {
  readonly byId: ReadonlyMap<string, Sealed>;
  /** See `QuestionRecord.secretsMark`. Undefined if the answer gives no secret. */
  readonly mark: string | undefined;
}

/** An ending outranks every pending copy. Readers take one with no version for 1, so most questions never need one. */
export function end(
  question: QuestionRecord,
  ending: Pick<QuestionRecord, 'status' | 'answer' | 'reason' | 'settledAt' | 'responses' | 'secretsMark'>,
): QuestionRecord {
  const isAssumed = question.assume !== undefined && ending.status === 'expired';
  const ended = merged(question, isAssumed ? { ...ending, assumed: true as const } : ending);
  return question.version ? merged(ended, { version: question.version + 1 }) : ended;
}

/** A change that leaves it pending. */
export function revise(
  question: QuestionRecord,
  change: Partial<Omit<QuestionRecord, keyof QuestionInput | 'status'>>,
): QuestionRecord {
  return { ...question, ...change, version: (question.version ?? 0) + 1 } as QuestionRecord;
}

export function withResponse({ responses = [] }: QuestionRecord, response: StoredResponse): StoredResponse[] {
  return [...responses, response];
}

/** A denied question has no answer of its own, so that no reader, however old, can take the denial for one. */
export function endWithAnswer(
  question: QuestionRecord,
  response: StoredResponse,
  answer: Answer,
  sealed: SealedSecrets | undefined,
): QuestionRecord {
  const settledAt = response.at;
  if (answer.approved === false) {
    const responses = withResponse(question, { ...response, answer });
    return end(question, { status: 'denied', settledAt, responses, ...(answer.text && { reason: answer.text }) });
  }
  const responses = withResponse(question, response);
  const ending = { status: 'answered', answer: toStored(question, answer, sealed), settledAt, responses } as const;
  return end(question, sealed?.mark ? { ...ending, secretsMark: sealed.mark } : ending);
}

function toStored(question: QuestionRecord, answer: Answer, sealed: SealedSecrets | undefined): Answer {
  if (!hasSecrets(question)) return answer;
  if (secretIdsOf(question).some((id) => answer.values?.[id] !== undefined && !sealed?.byId.has(id))) {
    throw new AskUserError('internal', 'A secret was about to be stored without being sealed.');
  }
  return replaceSecrets(question, answer, sealed?.byId);
}

/** The server cannot read a stored secret, so secrets are compared by their mark. */
export function isSameAnswer(
  question: QuestionRecord,
  stored: Answer | undefined,
  given: Answer,
  sealed?: SealedSecrets,
): boolean {
  if (question.secretsMark !== sealed?.mark) return false;
  const comparable = (answer: Answer): Answer => (hasSecrets(question) ? replaceSecrets(question, answer) : answer);
  return stored !== undefined && isSameJson(comparable(given), comparable(stored));
}

export function tooLate(question: QuestionRecord): Refused {
  const { status, users } = question;
  if (status === 'expired')
    return refuse('expired', 'Too late: the question has expired, and the agent did not get this.', { status });
  const by = users ? decidersOf(question) : [];
  if (by.length === 0) return refuse('already_settled', `This question was already ${status}.`, { status });
  const names = by.map((name) => JSON.stringify(name)).join(', ');
  return refuse('already_settled', `This question was already ${status}, by ${names}.`, { status, by });
}
