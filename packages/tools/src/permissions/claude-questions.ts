import type { AskOptions } from '@askuser/client';
import { type AskUserError, isRecord } from '@askuser/core';
import { refuse } from '../repair/fields.ts';
import { labelled, resultOf, unanswered } from '../results.ts';
import { stepsOf } from '../steps/plan.ts';
import type { Reply } from '../steps/step.ts';
import type { ToolAgent } from '../types.ts';
import type { Decision } from './decide.ts';

/** Some question has no answer. The message tells Claude why, with the answers that came before. */
export interface Stopped {
  error: AskUserError;
  message: string;
}

const mostQuestions = 4;

/** Answers Claude's built-in AskUserQuestion: as one form with `rich`, and otherwise one by one. */
export async function answerQuestions(
  agent: ToolAgent,
  given: unknown,
  { rich, ...options }: AskOptions & { rich?: boolean },
): Promise<Decision | Stopped> {
  const answers: [question: unknown, answer: string][] = [];
  let asking: string | undefined;

  async function askAll(): Promise<Decision> {
    const questions = questionsOf(given);
    for (const { question, repliesIn } of stepsOf({ questions }, { rich })) {
      asking = question.question;
      const replies = repliesIn(await agent.askUser(question, options));
      // Claude finds an answer by the text that it wrote, which the repair may have tidied.
      for (const reply of replies) answers.push([questions[answers.length]?.question, wordsOf(reply)]);
    }
    // Built afresh, so that no answer or note that the model wrote into its input passes for the person's.
    return { behavior: 'allow', updatedInput: { questions: given, answers: Object.fromEntries(answers) } };
  }

  function stop(error: AskUserError): Stopped {
    const sentences = answers.map(([to, words]) => `The person answered ${quote(to)} with ${quote(words)}.`);
    if (asking !== undefined) sentences.push(`Asking stopped at ${quote(asking)}.`);
    return { error, message: [...sentences, unanswered(error).message].join(' ') };
  }

  return resultOf<Decision | Stopped>(askAll, stop, options.signal);
}

function questionsOf(given: unknown): Record<string, unknown>[] {
  if (!Array.isArray(given) || given.length === 0 || given.length > mostQuestions || !given.every(isRecord)) {
    refuse('questions', `must be an array of 1 to ${mostQuestions} objects.`);
  }
  if (new Set(given.map(({ question }) => question)).size < given.length) {
    refuse('questions', 'must differ in their text, by which the answers are told apart.');
  }
  // Claude is told that the person can always type an answer of their own.
  return given.map((question) => ({ ...question, allowOther: true }));
}

/** Claude takes one string, with commas between its parts. Where a comma could be either, each part is quoted. */
function wordsOf(reply: Reply): string {
  const { options = [], multiple } = reply.to.input;
  const { labels, text } = labelled({ options }, reply);
  const parts = text ? [...labels, text] : labels;
  const isAmbiguous = [...options.map(({ label }) => label), ...parts].some((part) => /[,"]/.test(part));
  return (isAmbiguous && (multiple || parts.length > 1) ? parts.map(quote) : parts).join(', ');
}

const quote = (text: unknown): string => JSON.stringify(text);
