// A task's token is made by its worker, and the server is told only its digest. So it needs no secret that servers share,
// and nothing in the store can be made into one.
import { createHash, randomBytes } from 'node:crypto';

const shape = /^askuser_task\.(\w+)\.(local\.)?[\w-]+$/;

/** `isLocal`: the worker's server has proved itself on this machine, and must do so to the token's holder too. */
export function newTaskToken(taskId: string, isLocal: boolean): string {
  return `askuser_task.${taskId}.${isLocal ? 'local.' : ''}${randomBytes(32).toString('base64url')}`;
}

/** What a token says of itself, unchecked. Undefined for any other kind of token. */
export function readTaskToken(token: string | undefined): { taskId: string; isLocal: boolean } | undefined {
  const [, taskId, local] = shape.exec(token ?? '') ?? [];
  return taskId === undefined ? undefined : { taskId, isLocal: local !== undefined };
}

export function digestOfTaskToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
