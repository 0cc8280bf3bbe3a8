// Under `askuser work`, keys and grants belong to the task: each has the task's id in it, so no other task meets it.
import type { AgentClient, AskOptions } from '@askuser/client/node';
import {
  checkRemember,
  type Issue,
  isRecord,
  LIMITS,
  type Remember,
  requireNames,
  throwIfInvalid,
} from '@askuser/core';
import { withEnding } from './derived-text.ts';

/** The task that `askuser work` started this program for, if any. */
export function currentTaskId(): string | undefined {
  return process.env.ASKUSER_TASK_ID;
}

/**
 * The options with which `ask` and `approve` ask. A program that is stopped cannot tell whether its task has ended or the
 * worker is only restarting. So it leaves a question that has a key, and the worker decides.
 */
export function forTask(options: AskOptions): AskOptions {
  const askuserTaskId = currentTaskId();
  const { key, metadata = {} } = options;
  if (!askuserTaskId || key === undefined || !isRecord(metadata)) return options;
  // Before the id is added, which would let the empty key of an unset variable pass.
  requireNames({ key });
  return {
    ...options,
    key: key.includes(askuserTaskId) ? key : withEnding(key, ` in task ${askuserTaskId}`, LIMITS.key),
    onAbort: 'detach',
    metadata: { ...metadata, askuserTaskId },
  };
}

/** The grants to offer. Each covers only approvals that have the same words, and none is `everywhere`. */
export function grantForTask(remember: Remember | undefined): Remember | undefined {
  const taskId = currentTaskId();
  if (!taskId || remember === undefined) return remember;
  const issues: Issue[] = [];
  checkRemember(issues, remember);
  throwIfInvalid(issues);
  const forThisTask = (text: string): string => withEnding(text, `, only for task ${taskId}`, LIMITS.label);
  if (typeof remember === 'string') return forThisTask(remember);
  return remember.filter(({ everywhere }) => !everywhere).map(({ text }) => ({ text: forThisTask(text) }));
}

/** Cancels the pending questions that have this value in their metadata, whomever they ask. */
export async function cancelMarked(
  { questions }: AgentClient,
  key: string,
  mark: string,
  among: { workflow?: string; notices?: true } = {},
): Promise<void> {
  let cursor: string | undefined;
  do {
    const page = await questions.list({ status: 'pending', ...among, cursor });
    const marked = page.items.filter(({ metadata }) => metadata?.[key] === mark);
    await Promise.all(marked.map(({ id }) => questions.cancel(id)));
    cursor = page.nextCursor;
  } while (cursor);
}
