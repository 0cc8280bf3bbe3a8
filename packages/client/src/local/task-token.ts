import { digestOfTaskToken, newTaskToken } from '@askuser/core/local';
import { type Attempt, attemptOf } from '../agent/attempt.ts';
import type { RunningTask } from '../agent/handler.ts';
import { baseUrlOf, resolveToken } from '../transports/endpoint.ts';
import { type Destination, localServerAt } from './destination.ts';

/**
 * A token with which another program asks and delegates as this task's handler would, while the attempt holds its lease.
 * `destination` is the worker's. A second token ends the first.
 */
export async function tokenForTask(task: RunningTask, destination: Destination): Promise<string> {
  const server = localServerAt(baseUrlOf(destination.url), await resolveToken(destination.token), destination);
  const token = newTaskToken(task.id, server !== undefined);
  await (attemptOf.get(task) as Attempt).lend(digestOfTaskToken(token));
  return token;
}
