// Only a button decides. What is typed, even "yes", is a comment.
import { grantOffersOf, type Question } from '@askuser/core';
import { isOpenAct } from '@askuser/core/present';
import { fill, shorten, toOneLine, type Words } from '../../chat/index.ts';
import type { Button } from '../buttons.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, roomForWords, withText } from './dialogue.ts';

export const denyButton = (words: Words): Button => ({ label: words.deny, verb: 'deny', style: 'danger' });

export const approval: Dialogue<Question & { type: 'approval' }> = {
  draw(question, { text }, words) {
    const rows: Button[][] = [[{ label: words.approve, verb: 'approve', style: 'success' }, denyButton(words)]];
    const grants = isOpenAct(question, 'grant') ? grantButtons(question, words) : [];
    rows.push(...grants.map((button) => [button]));
    if (text) rows.push([clearButton(words)]);
    const [echo, before, after] = isOpenAct(question, 'comment')
      ? [words.yourComment, words.commentFirst, words.commentGoesWith]
      : [words.yourReason, words.reasonFirst, words.reasonGoesWith];
    const warning = grants.length > 0 ? plain(words.alsoApproves) : undefined;
    return {
      text: joined([warning, drawEcho(echo, text, words, roomForWords(question)), plain(text ? after : before)]),
      rows,
    };
  },
  press(question, { text }, { verb, index = 0 }) {
    if (verb !== 'grant') return { answer: { approved: verb === 'approve', text } };
    return { answer: { approved: true, text, remember: grantOffersOf(question)[index]?.text } };
  },
  type: (_question, draft, typed) => ({ draft: withText(draft, typed) }),
};

function grantButtons(question: Question, words: Words): Button[] {
  const offers = grantOffersOf(question);
  if (offers.length === 1) return [{ label: words.approveAndAllow, verb: 'grant' }];
  return offers.map(({ text }, index) => ({
    label: fill(words.approveAndAllowOne, { number: index + 1, grant: shorten(toOneLine(text), 32) }),
    verb: 'grant',
    index,
  }));
}
