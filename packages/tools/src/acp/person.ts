import { type Asker, type AskOptions, type RunningTask, UnansweredError } from '@askuser/client';
import { isAskUserError, longestTimeoutIn, newKey, type Question } from '@askuser/core';
import { promptKeyPrefix } from '../programs/index.ts';
import { deniedEarlier } from './wording.ts';

/**
 * Withdraws the prompts that an earlier attempt left open, whose process is gone. Rejects if one has since ended with no
 * decision. Gives the words for each denial, since one may have come while no worker was there to pass it on.
 */
export async function settleEarlierPrompts(task: RunningTask): Promise<string[]> {
  const prompts: Question[] = [];
  for (const prompt of await task.questions()) {
    if (!prompt.key?.startsWith(promptKeyPrefix)) continue;
    prompts.unshift(prompt.status === 'pending' ? await task.cancelQuestion(prompt.id) : prompt);
  }
  const undecided = prompts.find(
    ({ status, type }) => status === 'expired' || (status === 'skipped' && type === 'approval'),
  );
  if (undecided) throw new UnansweredError({ message: `Nobody decided on ${JSON.stringify(undecided.question)}.` });
  return prompts.flatMap((prompt) =>
    prompt.type === 'approval' && prompt.status === 'denied' ? [deniedEarlier(prompt.action, prompt.reason)] : [],
  );
}

/**
 * Asks the task's person, outside every breaker. Each prompt has a new key. With a task's default keys, what was decided
 * before a crash would serve a later call that only looks the same, and an agent does not always show all of a call.
 * If the server allows no timeout this long, the prompt is asked again with the longest that it does allow.
 */
export function personOf(task: RunningTask, promptTimeoutMs: number): Asker {
  let timeoutMs = promptTimeoutMs;
  async function ask<T>(call: (options: AskOptions) => Promise<T>, options?: AskOptions): Promise<T> {
    const asked = timeoutMs;
    try {
      return await call({ ...options, key: promptKeyPrefix + newKey(), breaker: false, timeoutMs });
    } catch (error) {
      const longest = isAskUserError(error, 'invalid') ? longestTimeoutIn(error.issues) : undefined;
      if (longest === undefined || longest >= asked) throw error;
      timeoutMs = longest;
      return ask(call, options);
    }
  }
  return {
    askAgent: task.askAgent,
    claimApproval: task.claimApproval,
    notify: task.notify,
    askUser: (question, options) => ask((all) => task.askUser(question, all), options),
    askForm: (request, options) => ask((all) => task.askForm(request, all), options),
    askApproval: (request, options) => ask((all) => task.askApproval(request, all), options),
  };
}
