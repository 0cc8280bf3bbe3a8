// The buttons that a question offers a person, and what each does. A press counts only if it is one of these.

import { type AnswerInput, grantOffersOf, type Question } from '@askuser/core';
import { isOpenAct } from '@askuser/core/present';
import type * as types from '@slack/web-api';
import type { Words } from '../chat/index.ts';
import { isAnswerableInSlack } from './modal.ts';
import { optionLabels } from './options.ts';
import { hasOptionButtons } from './parts.ts';
import { plainText } from './text.ts';

export interface Button {
  readonly id: string;
  readonly text: types.PlainTextElement;
  readonly style?: 'primary' | 'danger';
  readonly does: 'openModal' | 'askBack' | 'skip' | AnswerInput;
}

/** It opens the question's link, and Slack tells us of that press too. */
export const LINK_BUTTON = 'link';

/** Under one of the agent's messages. It does what the card's own does. */
export const ASK_MORE_BUTTON = 'ask-more';
export const ASK_BUTTON = 'ask';

const button = (id: string, label: string, does: Button['does'], style?: Button['style']): Button => ({
  id,
  text: plainText(label),
  does,
  style,
});
const denials = (words: Words): Button[] => [
  button('deny', words.deny, { approved: false }, 'danger'),
  button('reason', words.denyWithReason, 'openModal'),
];

export function buttonsOf(question: Question, words: Words): Button[] {
  const last = [
    ...(isOpenAct(question, 'message') ? [button(ASK_BUTTON, words.askAgent, 'askBack')] : []),
    ...(isOpenAct(question, 'skip')
      ? [button('skip', question.type === 'notice' ? words.dismiss : words.skip, 'skip')]
      : []),
  ];
  if (question.status !== 'pending' || !isAnswerableInSlack(question, words)) return last;
  return [
    ...(isOpenAct(question, 'answer') ? answerButtons(question, words) : []),
    ...(isOpenAct(question, 'approve') ? [button('approve', words.approve, { approved: true }, 'primary')] : []),
    ...(isOpenAct(question, 'grant') ? grantButtons(question, words) : []),
    ...(isOpenAct(question, 'deny') ? denials(words) : []),
    ...last,
  ];
}

function grantButtons(question: Question, words: Words): Button[] {
  return grantOffersOf(question).map(({ text }, index, { length }) => {
    const [id, number] = length > 1 ? [`grant-${index}`, ` ${index + 1}`] : ['grant', ''];
    return button(id, words.approveAndRemember + number, { approved: true, remember: text });
  });
}

function answerButtons(question: Question, words: Words): Button[] {
  if (question.type === 'notice') return [button('answer', words.openReply, 'openModal', 'primary')];
  if (question.type !== 'choice' || !hasOptionButtons(question))
    return [button('answer', question.type === 'choice' ? words.openChoice : words.openAnswer, 'openModal', 'primary')];
  const { options, allowOther } = question;
  const choices = optionLabels(options).map((text, index) => ({
    id: `option-${index}`,
    text,
    does: { selected: options.slice(index, index + 1).map(({ id }) => id) },
  }));
  return allowOther ? [...choices, button('answer', words.openOther, 'openModal')] : choices;
}
