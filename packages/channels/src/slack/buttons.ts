// The buttons that a question offers a person, and what each does. A press counts only if it is one of these.
import { type AnswerInput, grantOffersOf, type Question } from '@askuser/core';
import type * as types from '@slack/web-api';
import { standingOf } from '../chat/index.ts';
import { isAnswerableInSlack } from './modal.ts';
import { optionLabels } from './options.ts';
import { hasOptionButtons } from './parts.ts';
import { plainText } from './text.ts';

export interface Button {
  readonly id: string;
  readonly text: types.PlainTextElement;
  readonly style?: 'primary' | 'danger';
  readonly does: 'openModal' | 'skip' | AnswerInput;
}

/** It opens the question's link, and Slack tells us of that press too. */
export const LINK_BUTTON = 'link';

const button = (id: string, label: string, does: Button['does'], style?: Button['style']): Button => ({
  id,
  text: plainText(label),
  does,
  style,
});
const denials = [
  button('deny', 'Deny', { approved: false }, 'danger'),
  button('reason', 'Deny with a reason…', 'openModal'),
];

export function buttonsOf(question: Question, user: string): Button[] {
  const standing = standingOf(question, user);
  if (standing === 'approved') return denials;
  if (standing !== 'open') return [];
  return [...(isAnswerableInSlack(question) ? answerButtons(question) : []), button('skip', 'Skip', 'skip')];
}

function answerButtons(question: Question): Button[] {
  if (question.type === 'approval') {
    const grants = grantOffersOf(question).map(({ text }, index, { length }) => {
      const [id, number] = length > 1 ? [`grant-${index}`, ` ${index + 1}`] : ['grant', ''];
      return button(id, `Approve and remember${number}`, { approved: true, remember: text });
    });
    return [button('approve', 'Approve', { approved: true }, 'primary'), ...grants, ...denials];
  }
  if (question.type !== 'choice' || !hasOptionButtons(question))
    return [button('answer', question.type === 'choice' ? 'Choose…' : 'Answer…', 'openModal', 'primary')];
  const { options, allowOther } = question;
  const choices = optionLabels(options).map((text, index) => ({
    id: `option-${index}`,
    text,
    does: { selected: options.slice(index, index + 1).map(({ id }) => id) },
  }));
  return allowOther ? [...choices, button('answer', 'Other…', 'openModal')] : choices;
}
