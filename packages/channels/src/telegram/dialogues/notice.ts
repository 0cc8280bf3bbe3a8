// A reply to a notice may set an agent to work, so text that replies to nothing waits for Send.
import type { Question } from '@askuser/core';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, mayContinue, withText } from './dialogue.ts';

export const notice: Dialogue<Question & { type: 'notice' }> = {
  draw({ reply }, { text }, words) {
    if (!text) return { text: plain(reply ? words.replyToNotice : ''), rows: [] };
    return {
      text: joined([drawEcho(words.yourText, text, words), plain(words.sendOrWriteMore)]),
      rows: [[{ label: words.send, verb: 'send', style: 'primary' }, clearButton(words)]],
    };
  },
  press: (_notice, { text }) => ({ answer: { text } }),
  type({ reply }, draft, typed, words) {
    if (!reply) return { problem: words.takesNoReply };
    const isAllSaid = typed.isReply && draft.text === undefined && !mayContinue(typed);
    return isAllSaid ? { answer: { text: typed.text } } : { draft: withText(draft, typed) };
  },
};
