import { type Answer, contentHash, countCodePoints, LIMITS, type QuestionInput } from '@askuser/core';
import { isPending, type Pending } from '../advance.ts';
import { answeredAll, askedBack, resultOf, stoppedAt, unanswered } from '../results.ts';
import type { AskUserResult, AskUserToolOptions, ExecuteOptions } from '../types.ts';
import { answersOf } from './answers.ts';
import type { Reply, Step } from './step.ts';

export type Ask<Open> = (question: QuestionInput, key: string | undefined) => Promise<Answer | Pending<Open>>;

type OneByOneOptions = Pick<AskUserToolOptions, 'rich' | 'onSecret'> & Pick<ExecuteOptions, 'key' | 'signal'>;

/**
 * Asks until a question goes unanswered, is still pending, or has a message. Each has a key of its own, so the same `key` goes through
 * the stored answers and carries on where the last call stopped. What `ask` throws, but an `AskUserError`, passes through.
 */
export async function askOneByOne<Open extends { id: string }>(
  steps: readonly Step[],
  ask: Ask<Open>,
  options: OneByOneOptions,
): Promise<AskUserResult | Pending<Open>> {
  const { key, signal, rich, onSecret } = options;
  const replies: Reply[] = [];
  for (const [index, { question, repliesIn }] of steps.entries()) {
    const take = async () => {
      const answer = await ask(question, key && keyAt(key, index));
      return isPending(answer) ? withWordsBack(answer) : void replies.push(...repliesIn(answer));
    };
    const stop = await resultOf<AskUserResult | Pending<Open> | undefined>(take, unanswered, signal);
    if (!stop) continue;
    if (isPending(stop) || steps.length === 1) return stop;
    return stoppedAt(stop, question.question, await answersOf(replies, onSecret));
  }
  return answeredAll(await answersOf(replies, onSecret), rich);
}

/** A pending question whose person waits for a reply is a result for the model. */
export function withWordsBack<Open extends { id: string }>(open: Pending<Open>): AskUserResult | Pending<Open> {
  return open.askedBack === undefined ? open : askedBack(open.pending.id, open.askedBack);
}

/** `KEY`, `KEY#2`, `KEY#3` and so on. Keys are stored, so this must not change. */
function keyAt(key: string, index: number): string {
  if (index === 0) return key;
  const suffix = `#${index + 1}`;
  return (countCodePoints(key + suffix) > LIMITS.key ? contentHash(key) : key) + suffix;
}
