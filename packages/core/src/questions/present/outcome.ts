// What became of a question, and what each person did about it.
import { ERASED_TEXT } from '../../about.ts';
import type { Answer } from '../question-types/index.ts';
import type { QuestionResponse } from '../responses.ts';
import type { Question, QuestionStatus } from '../types.ts';

/** A status, but that an answered approval is `approved`, or `granted` if nobody was asked, and an expiry may be `assumed`. */
export type Outcome = QuestionStatus | 'approved' | 'granted' | 'assumed';

export function outcomeOf({ type, status, responses, assumed }: Question): Outcome {
  if (assumed) return 'assumed';
  // Not by its answer, which may have been erased.
  if (type !== 'approval' || status !== 'answered') return status;
  return responses.at(-1)?.via === 'grant' ? 'granted' : 'approved';
}

/** The words that came with the ending. A quorum's approvals each have their own, which are its standing's `remarks`. */
export function closingWordsOf({ answer, reason, quorum, erased }: Question): string | undefined {
  if (erased === 'answer') return ERASED_TEXT;
  return reason ?? (quorum ? undefined : answer?.text);
}

/** What one person did, and the words that came with it. */
export interface Deed {
  by: string;
  did: 'answered' | 'approved' | 'denied' | 'skipped';
  text?: string;
}

/** One for each response, in their order. On the wire, the response that answered the question does not repeat its answer. */
export function deedsOf(question: { answer?: Answer; responses?: readonly QuestionResponse<unknown>[] }): Deed[] {
  return (question.responses ?? []).map(({ by, skipped, answer = question.answer }) => {
    if (skipped) return { by, did: 'skipped' };
    const { approved, text } = answer ?? {};
    return { by, did: approved === undefined ? 'answered' : approved ? 'approved' : 'denied', ...(text && { text }) };
  });
}

/** For the agent. With one response, the answer says it all. */
export function deedsOfSeveral(question: Parameters<typeof deedsOf>[0]): { responses?: Deed[] } {
  const responses = deedsOf(question);
  return responses.length > 1 ? { responses } : {};
}
