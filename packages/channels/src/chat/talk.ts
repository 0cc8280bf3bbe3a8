// The messages that people and the agent send about a question.
import type { Question, QuestionMessage } from '@askuser/core';
import { ownResponseOf } from '@askuser/core/present';
import { nameOf, type Worded } from '../labels/words.ts';
import { proseOf } from './content.ts';
import { type Line, named, say, toOneLine } from './line.ts';
import { shorten, splitText } from './split.ts';

/** As much of a message as fits in one of a platform's. */
export interface Saying {
  /** Who wrote it, and about which question, since several may be open. */
  readonly heading: Line;
  readonly text: string;
  readonly isAgents: boolean;
}

const LONGEST_SAYING = 3_000;

/**
 * Oldest first, and only ever added to, so a count says which have been sent. The reader's own are among them, which tells
 * the reader how their words were taken. Empty once the question no longer concerns the reader.
 */
export function sayingsOf(message: Worded): Saying[] {
  const { question } = message;
  if (question.status !== 'pending' || ownResponseOf(question)?.skipped) return [];
  return (question.messages ?? []).flatMap((said) =>
    splitText(proseOf(question, said.text), LONGEST_SAYING).map((text) => ({
      heading: headingFor(said, message),
      text,
      isAgents: said.from === 'agent',
    })),
  );
}

function headingFor({ from, by }: QuestionMessage, { question, words }: Worded): Line {
  const topic = named(gistOf(question, 40));
  if (from === 'agent') return say(words.agentWrites, { name: named(by), topic });
  return say(by === question.user ? words.youAskedBack : words.askedBack, { name: named(nameOf(by, words)), topic });
}

/** The start of a question, on one line. */
export function gistOf(question: Question, length: number): string {
  return shorten(toOneLine(proseOf(question, question.question).trim().replace(/\s+/g, ' ')), length);
}
