import { AskUserError } from '@askuser/core';
import { digestOfTaskToken, isSameSecret } from '@askuser/core/local';
import { TaskPrincipal } from '../access/task-principal.ts';
import type { Broker } from '../broker/broker.ts';

// A token's holder is unknown until its task has been read, so all these reads wait their turn under one name.
const lane = 'task tokens';

/** Throws `unauthorized` unless the token's attempt holds its task now. No trust or cookie then stands in for it. */
export async function identifyByTask(broker: Broker, id: string, token: string): Promise<TaskPrincipal> {
  await broker.open();
  const task = await broker.taskWithId(id, lane);
  const lent = task?.lease?.token;
  if (task && lent && isSameSecret(digestOfTaskToken(token), lent.digest)) return new TaskPrincipal(task, lent);
  throw new AskUserError('unauthorized', "This task's token is no longer good: the attempt that it was for is over.");
}
