import type { Question } from '@askuser/core';
import { canOnlyDeny, isOpenAct } from '@askuser/core/present';
import { isAnswerableInChat, type Worded } from '../../chat/index.ts';
import { isPrivateChat } from '../bot.ts';
import type { Button } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import { plain, type RichText } from '../rich-text.ts';
import { approval, denyButton } from './approval.ts';
import { type Dialogue, emptyDraft } from './dialogue.ts';
import { form } from './form.ts';
import { plainQuestion } from './plain.ts';

const dialogues: Partial<Record<Question['type'], Dialogue>> = {
  choice: plainQuestion,
  text: plainQuestion,
  mixed: plainQuestion,
  form,
  approval,
};

/** Undefined for a question that a chat cannot answer. */
export function dialogueOf(question: Question): Dialogue | undefined {
  return isAnswerableInChat(question) ? dialogues[question.type] : undefined;
}

export function firstDraft(question: Question): Draft {
  return dialogueOf(question)?.start?.(question) ?? emptyDraft;
}

/** All that a person can do now. The card is drawn from this, and a press is checked against it. */
export function offerOf({ question, address, words }: Worded, draft: Draft): { text?: RichText; rows: Button[][] } {
  if (!isPrivateChat(address)) return { rows: [] };
  // It stands where Approve did, so that a second tap does not land on Deny.
  const approvedButton: Button = { label: words.approvedButton, verb: 'approve' };
  if (canOnlyDeny(question)) return { text: plain(words.canStillDeny), rows: [[approvedButton, denyButton(words)]] };
  if (!isOpenAct(question, 'skip')) return { rows: [] };
  const { text, rows = [] } = dialogueOf(question)?.draw(question, draft, words) ?? {};
  return { text, rows: [...rows, [{ label: question.type === 'form' ? words.skipForm : words.skip, verb: 'skip' }]] };
}
