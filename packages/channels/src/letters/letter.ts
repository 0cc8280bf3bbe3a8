// What ntfy and e-mail send: plain text that is never rewritten, with a link to answer by.
import type { ChannelMessage, ChannelNotice } from '@askuser/server';
import { fill, headingOf, proseOf, shorten, toOneLine, toPlainText, type Worded } from '../chat/index.ts';

export interface Letter {
  /** One line. */
  readonly title: string;
  /** Every line of an agent's text is quoted, so that none can pose as a line of ours. */
  readonly quote: string;
  readonly closing: string;
}

export function letterFor({ question, words }: Worded): Letter {
  return {
    title: toPlainText(headingOf(question, words)),
    quote: quoted(proseOf(question, question.question)),
    closing: fill(words.openUntil, { time: { time: question.expiresAt } }),
  };
}

export function letterOf({ kind, title, text }: ChannelNotice): Omit<Letter, 'closing'> {
  return { title: toOneLine(title), quote: kind === 'trial' ? text : quoted(text) };
}

/** The start of a question, for a subject line. */
export function gistOf({ question }: ChannelMessage): string {
  return shorten(toOneLine(proseOf(question, question.question).trim().replace(/\s+/g, ' ')), 80);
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
