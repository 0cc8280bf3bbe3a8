// Scripted people, who answer by themselves.
import type { UserClient } from '@askuser/client';
import { type AnswerInput, invalidAt, isAskUserError, type Question } from '@askuser/core';

/** Text that the question must contain, a pattern for it, or a test of all of it. `question.user` is who is looking. */
export type QuestionMatch = string | RegExp | ((question: Question) => boolean);

/** What `user.respond` takes, or `'skip'`; or a function that gives one. */
export type ScriptedAnswer =
  AnswerInput | 'skip' | ((question: Question) => AnswerInput | 'skip' | Promise<AnswerInput | 'skip'>);

export interface Script {
  readonly match: QuestionMatch;
  readonly answer: ScriptedAnswer;
  /** It plays only this tenant's people. */
  readonly tenant?: string | undefined;
}

export function checkScript({ match, answer }: Script): void {
  if (typeof match !== 'string' && typeof match !== 'function' && !(match instanceof RegExp))
    throw invalidAt('match', 'must be text, a regular expression, or a function of the question.');
  if (answer !== 'skip' && typeof answer !== 'function' && (typeof answer !== 'object' || answer === null))
    throw invalidAt('answer', "must be an answer such as { text: 'Yes' }, or 'skip', or a function.");
}

export function isMatch({ match }: Script, question: Question): boolean {
  if (typeof match === 'function') return match(question);
  // Unlike `test`, `search` keeps no position between calls.
  return typeof match === 'string' ? question.question.includes(match) : question.question.search(match) >= 0;
}

export async function play({ match, answer }: Script, question: Question, client: UserClient): Promise<void> {
  const given = typeof answer === 'function' ? await answer(question) : answer;
  const { id, inputVersion } = question;
  try {
    await (given === 'skip' ? client.skip(id) : client.respond(id, { inputVersion, ...given }));
  } catch (error) {
    // Like a real person, a script may find that the input has been edited, and looks again.
    if (isAskUserError(error, 'invalid') && error.issues?.[0]?.field === 'inputVersion') {
      const latest = await client.getQuestion(id);
      if (latest.inputVersion !== inputVersion) return play({ match, answer }, latest, client);
    }
    // Or it may come too late.
    if (!isAskUserError(error, 'already_settled') && !isAskUserError(error, 'expired')) throw error;
  }
}
