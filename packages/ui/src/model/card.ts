import { isAskUserError, isBlank, type Question, type QuestionStatus } from '@askuser/core';
import { loadDraft } from './drafts.ts';
import { type Draft, emptyDraft, formOf } from './form.ts';

export type Ending = Exclude<QuestionStatus, 'pending'>;

/** One question, and how far the person has got with it. */
export interface Card {
  readonly question: Question;
  draft: Draft;
  /** Problems are shown only once the person has tried to submit. */
  hasTried?: boolean;
  isSending?: boolean;
  hasFailed?: boolean;
  /** Put off with Later: it waits in the dock, and opens no modal by itself. */
  isPutOff?: boolean;
  /** From a workflow that is not on screen, but taken into the queue from its notification. */
  isInvited?: boolean;
  /** How it ended, if not by this form. */
  ending?: Ending;
  /** An ending heard while sending, which may be this form's own. */
  endingHeard?: Ending;
  noticedAt?: number;
  isCopied?: boolean;
}

export function cardOf(question: Question): Card {
  return { question, draft: loadDraft(question.id) ?? emptyDraft };
}

/** The text in the form, which the person may want to copy if it cannot be sent. */
export function typedText({ question, draft }: Card): string {
  const { text = '' } = formOf(question, draft).answer;
  return isBlank(text) ? '' : text;
}

export function hasEntries(card: Card): boolean {
  return card.draft.selected.length > 0 || typedText(card) !== '';
}

/** Whether an ended question's answer is the one in this card, as when the page was reloaded before the reply. */
export function wasDelivered(card: Card, { answer }: Question): boolean {
  const { selected = [], text } = formOf(card.question, card.draft).answer;
  return answer !== undefined && answer.text === text && JSON.stringify(answer.selected) === JSON.stringify(selected);
}

/** The ending that a refused answer reveals, if it reveals one. */
export function endingIn(error: unknown): Ending | undefined {
  if (isAskUserError(error, 'expired')) return 'expired';
  if (isAskUserError(error, 'already_settled')) return (error.status ?? 'answered') as Ending;
  return isAskUserError(error, 'not_found') ? 'cancelled' : undefined;
}
