import { type Asker, type AskOptions, type RunningTask, UnansweredError } from '@askuser/client';
import { isAskUserError, newKey } from '@askuser/core';
import { promptKeyPrefix } from '../programs/index.ts';

/** Withdraws the prompts that an earlier attempt left open, whose process is gone. Rejects if one has since ended with no decision. */
export async function settleEarlierPrompts(task: RunningTask): Promise<void> {
  const prompts = (await task.questions()).filter(({ key }) => key?.startsWith(promptKeyPrefix));
  for (const { id, status } of prompts) if (status === 'pending') await task.cancelQuestion(id);
  const undecided = prompts.find(
    ({ status, type }) => status === 'expired' || (status === 'skipped' && type === 'approval'),
  );
  if (undecided) throw new UnansweredError({ message: `Nobody decided on ${JSON.stringify(undecided.question)}.` });
}

/**
 * Asks the task's person, outside every breaker. Each prompt has a new key. With a task's default keys, what was decided
 * before a crash would serve a later call that only looks the same, and an agent does not always show all of a call.
 */
export function personOf(task: RunningTask, promptTimeoutMs: number): Asker {
  let timeoutMs = promptTimeoutMs;
  async function ask<T>(call: (options: AskOptions) => Promise<T>, options?: AskOptions): Promise<T> {
    const asked = timeoutMs;
    try {
      return await call({ ...options, key: promptKeyPrefix + newKey(), breaker: false, timeoutMs });
    } catch (error) {
      // Only its refusal tells the longest that a server allows.
      const issue = isAskUserError(error, 'invalid') && error.issues?.find(({ field }) => field === 'timeoutMs');
      if (!issue || !(Number(issue.limit) < asked)) throw error;
      timeoutMs = Number(issue.limit);
      return ask(call, options);
    }
  }
  return {
    askAgent: task.askAgent,
    claimApproval: task.claimApproval,
    askUser: (question, options) => ask((all) => task.askUser(question, all), options),
    askForm: (request, options) => ask((all) => task.askForm(request, all), options),
    askApproval: (request, options) => ask((all) => task.askApproval(request, all), options),
  };
}
