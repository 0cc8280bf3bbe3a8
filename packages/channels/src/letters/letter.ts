// What ntfy and e-mail send: plain text that is never rewritten, with a link to answer by.
import type { ChannelNotice } from '@askuser/server';
import {
  alertsOf,
  deadlineOf,
  gistOf,
  headingOf,
  proseOf,
  sayingsOf,
  toOneLine,
  toPlainText,
  translated,
  type Worded,
  type Words,
} from '../chat/index.ts';

export interface Letter {
  /** One line. */
  readonly title: string;
  /** Every line of an agent's text is quoted, so that none can pose as a line of ours. */
  readonly quote: string;
  readonly closing: string;
}

export interface Receipt {
  /** How many of the question's sayings need no further letter. Absent is 0. */
  readonly told?: number;
  /** The round in which the question itself was last sent. Absent is 0. */
  readonly round?: number;
}

/** The question, at first and in each new round. Otherwise what its agent has written since the last letter. Undefined if nothing is owed. */
export function letterFor(given: Worded): (Letter & Required<Receipt> & { readonly gist: string }) | undefined {
  const message = withoutInstruction(given);
  const { question, words, round, isWaiting, isWatching } = message;
  const receipt = message.receipt as Receipt | null | undefined;
  const sayings = sayingsOf(message);
  const closing = question.type === 'notice' ? '' : deadlineOf(question, words).map(toPlainText).join(' ');
  const news = receipt === undefined ? [] : sayings.slice(receipt?.told ?? 0).filter(({ isAgents }) => isAgents);
  const rest = { closing, gist: gistOf(question, 80), told: sayings.length, round };
  if (receipt === undefined || ((isWaiting || isWatching) && round !== (receipt?.round ?? 0)))
    return {
      title: [...alertsOf(question, words), headingOf(question, words)].map(toPlainText).join(' '),
      quote: quoted([proseOf(question, question.question), ...news.map(({ text }) => text)].join('\n')),
      ...rest,
    };
  const title = news[0] && toPlainText(news[0].heading).replace(/\s*:$/, '');
  return title ? { title, quote: quoted(news.map(({ text }) => text).join('\n')), ...rest } : undefined;
}

/** A completed task's notice quotes its instruction, which nobody wrote for a push service or a mailbox. The link shows it. */
function withoutInstruction(message: Worded): Worded {
  const { question, words } = message;
  return question.taskId === undefined ? message : { ...message, question: { ...question, question: words.taskEnded } };
}

export function letterOf(notice: ChannelNotice, words: Words): Omit<Letter, 'closing'> {
  const { title, text } = translated(notice, words);
  return { title: toOneLine(title), quote: notice.kind === 'trial' ? text : quoted(text) };
}

/** Mail programs and ntfy both decode `=?UTF-8?…?=` in a title, and so would show other words than were written. */
export function withoutEncodedWords(title: string): string {
  return title.replaceAll('=?', '= ?');
}

function quoted(text: string): string {
  return text
    .split(/\r\n|[\n\v\f\r\x85\u2028\u2029]/)
    .map((line) => `> ${line.replace(/(?!\t)\p{Cc}/gu, toOneLine)}`)
    .join('\n');
}
