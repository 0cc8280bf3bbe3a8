// Only a button decides. What is typed, even "yes", is a comment.
import { grantOffersOf, type Question } from '@askuser/core';
import { isOpenAct } from '@askuser/core/present';
import { ALSO_APPROVES, shorten, toOneLine } from '../../chat/index.ts';
import type { Button } from '../buttons.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, roomForWords, withText } from './dialogue.ts';

export const denyButton: Button = { label: 'Deny', verb: 'deny', style: 'danger' };

const commentWords = {
  echo: 'Your comment',
  before: 'To add a comment or a reason, reply before you press.',
  after: 'It is sent with Approve or Deny.',
};
const reasonWords = {
  echo: 'Your reason',
  before: 'To give a reason, reply before you press Deny.',
  after: 'The agent is told it only if you press Deny.',
};

export const approval: Dialogue<Question & { type: 'approval' }> = {
  draw(question, { text }) {
    const rows: Button[][] = [[{ label: 'Approve', verb: 'approve', style: 'success' }, denyButton]];
    const grants = isOpenAct(question, 'grant') ? grantButtons(question) : [];
    rows.push(...grants.map((button) => [button]));
    if (text) rows.push([clearButton]);
    const { echo, before, after } = isOpenAct(question, 'comment') ? commentWords : reasonWords;
    const warning = grants.length > 0 ? plain(ALSO_APPROVES) : undefined;
    return {
      text: joined([warning, drawEcho(echo, text, roomForWords(question)), plain(text ? after : before)]),
      rows,
    };
  },
  press(question, { text }, { verb, index = 0 }) {
    if (verb !== 'grant') return { answer: { approved: verb === 'approve', text } };
    return { answer: { approved: true, text, remember: grantOffersOf(question)[index]?.text } };
  },
  type: (_question, draft, typed) => ({ draft: withText(draft, typed) }),
};

function grantButtons(question: Question): Button[] {
  const offers = grantOffersOf(question);
  if (offers.length === 1) return [{ label: 'Approve, and allow from now on', verb: 'grant' }];
  return offers.map(({ text }, index) => ({
    label: `Approve, and allow ${index + 1}. ${shorten(toOneLine(text), 32)}`,
    verb: 'grant',
    index,
  }));
}
