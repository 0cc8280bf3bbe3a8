import { AskUserError } from '@askuser/core';
import { digestOfTaskToken, isSameSecret } from '@askuser/core/local';
import { TaskPrincipal } from '../access/task-principal.ts';
import type { Broker } from '../broker/broker.ts';

// A token's holder is unknown until its task has been read, so all these reads wait their turn under one name.
const lane = 'task tokens';

/** Throws unless the token's attempt holds its task now. No trust or cookie then stands in for it. */
export async function identifyByTask(broker: Broker, id: string, token: string): Promise<TaskPrincipal> {
  await broker.open();
  const task = await broker.taskWithId(id, lane);
  const lent = (task?.lease ?? task?.lapsed)?.token;
  if (!task || !lent || !isSameSecret(digestOfTaskToken(token), lent.digest))
    throw new AskUserError('unauthorized', "This task's token is no longer good: the attempt that it was for is over.");
  // After a sleep, its worker is about to get the lease back. A client waits this out, as it does any outage.
  if (!task.lease)
    throw new AskUserError('unavailable', "This task's lease has run out, and its worker has not renewed it yet.");
  return new TaskPrincipal(task, lent);
}
