import type { Question } from '@askuser/core';
import { canOnlyDeny, isOpenAct } from '@askuser/core/present';
import { isAnswerableInChat, type Worded } from '../../chat/index.ts';
import { isPrivateChat } from '../bot.ts';
import type { Button } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import { joined, plain, type RichText } from '../rich-text.ts';
import { approval, denyButton } from './approval.ts';
import { type Dialogue, emptyDraft } from './dialogue.ts';
import { form } from './form.ts';
import { notice } from './notice.ts';
import { plainQuestion } from './plain.ts';

const dialogues: Record<Question['type'], Dialogue> = {
  choice: plainQuestion,
  text: plainQuestion,
  mixed: plainQuestion,
  form,
  approval,
  notice,
};

/** Undefined for a question that a chat cannot answer. */
export function dialogueOf(question: Question): Dialogue | undefined {
  return isAnswerableInChat(question) ? dialogues[question.type] : undefined;
}

export function firstDraft(question: Question): Draft {
  return dialogueOf(question)?.start?.(question) ?? emptyDraft;
}

interface Offer {
  readonly text?: RichText | undefined;
  readonly rows: Button[][];
}

/** All that a person can do now. The card is drawn from this, and a press is checked against it. */
export function offerOf(message: Worded, draft: Draft): Offer {
  const { question, address, isWaiting, words } = message;
  if (!isPrivateChat(address)) return { rows: [] };
  const { text, rows } = answerOffer(message, draft);
  if (!isOpenAct(question, 'message')) return { text, rows };
  if (draft.isAsking)
    return { text: plain(words.typeQuestion), rows: [[{ label: words.backToAnswering, verb: 'resume' }]] };
  const asks: Button[][] = [[{ label: words.askAgent, verb: 'ask' }]];
  if (isWaiting && draft.text) asks.unshift([{ label: words.askThisText, verb: 'askText' }]);
  return { text: joined([text, plain(words.mayAsk)]), rows: [...rows, ...asks] };
}

function answerOffer({ question, words }: Worded, draft: Draft): Offer {
  // It stands where Approve did, so that a second tap does not land on Deny.
  const approvedButton: Button = { label: words.approvedButton, verb: 'approve' };
  if (canOnlyDeny(question)) return { text: plain(words.canStillDeny), rows: [[approvedButton, denyButton(words)]] };
  if (!isOpenAct(question, 'skip')) return { rows: [] };
  const { text, rows = [] } = dialogueOf(question)?.draw(question, draft, words) ?? {};
  const label = question.type === 'form' ? words.skipForm : question.type === 'notice' ? words.dismiss : words.skip;
  return { text, rows: [...rows, [{ label, verb: 'skip' }]] };
}
