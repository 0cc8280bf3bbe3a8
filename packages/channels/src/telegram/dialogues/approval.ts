// Only a button decides. What is typed, even "yes", is a comment.
import type { Question } from '@askuser/core';
import type { Button } from '../buttons.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, withoutText, withText } from './dialogue.ts';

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
  draw({ remember, noComment }, { text }) {
    const rows: Button[][] = [[{ label: 'Approve', verb: 'approve', style: 'success' }, denyButton]];
    if (remember !== undefined) rows.push([{ label: 'Approve, and allow from now on', verb: 'grant' }]);
    if (text) rows.push([clearButton]);
    const { echo, before, after } = noComment ? reasonWords : commentWords;
    return { text: joined([drawEcho(echo, text), plain(text ? after : before)]), rows };
  },
  press(_question, draft, { verb }) {
    if (verb === 'clear') return { draft: withoutText(draft) };
    const approved = verb === 'approve' || verb === 'grant';
    return { answer: { approved, text: draft.text, ...(verb === 'grant' && { remember: true }) } };
  },
  type: (_question, draft, typed) => ({ draft: withText(draft, typed) }),
};
