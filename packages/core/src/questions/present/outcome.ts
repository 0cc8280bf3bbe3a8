// What became of a question.
import { ERASED_TEXT } from '../../about.ts';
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
