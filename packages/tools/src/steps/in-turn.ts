import { type Answer, contentHash, countCodePoints, LIMITS, type QuestionInput } from '@askuser/core';
import { answeredAll, resultOf, stoppedAt, unanswered } from '../results.ts';
import type { AskUserResult, AskUserToolOptions, ExecuteOptions } from '../types.ts';
import { answersOf } from './answers.ts';
import type { Reply, Step } from './step.ts';

export type Ask = (question: QuestionInput, key: string | undefined) => Promise<Answer>;

type InTurnOptions = Pick<AskUserToolOptions, 'rich' | 'onSecret'> & Pick<ExecuteOptions, 'key' | 'signal'>;

/**
 * Asks until a question goes unanswered. Each has a key of its own, so the same `key` goes through the stored answers and
 * carries on where the last call stopped. What `ask` throws, other than an `AskUserError`, passes through.
 */
export async function askInTurn(steps: readonly Step[], ask: Ask, options: InTurnOptions): Promise<AskUserResult> {
  const { key, signal, rich, onSecret } = options;
  const replies: Reply[] = [];
  for (const [index, { question, repliesIn }] of steps.entries()) {
    const take = async () => void replies.push(...repliesIn(await ask(question, key && keyAt(key, index))));
    const ending = await resultOf<AskUserResult | undefined>(take, unanswered, signal);
    if (!ending) continue;
    return steps.length === 1 ? ending : stoppedAt(ending, question.question, await answersOf(replies, onSecret));
  }
  return answeredAll(await answersOf(replies, onSecret), rich);
}

/** `KEY`, `KEY#2`, `KEY#3` and so on. Keys are stored, so this must not change. */
function keyAt(key: string, index: number): string {
  if (index === 0) return key;
  const suffix = `#${index + 1}`;
  return (countCodePoints(key + suffix) > LIMITS.key ? contentHash(key) : key) + suffix;
}
