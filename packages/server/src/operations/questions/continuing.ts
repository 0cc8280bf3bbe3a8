import { AskUserError, type QuestionRecord } from '@askuser/core';
import { isListed } from '../../access/access.ts';
import type { Call } from '../operation.ts';

/** A reply to a task's notice is an instruction to its agent, and takes the right to delegate. */
export function requireMayContinue({ actor, via }: Call, notice: QuestionRecord): void {
  if (notice.taskId === undefined || notice.status !== 'pending') return;
  const hasPrincipal = via === undefined || via === 'rest';
  if (hasPrincipal ? isListed(actor, 'agents', notice.agent) : notice.mayContinue) return;
  const agent = JSON.stringify(notice.agent);
  const reason = hasPrincipal
    ? `you may not give tasks to ${agent}`
    : `from here the server cannot tell whether you may give tasks to ${agent}. Reply in your inbox`;
  throw new AskUserError('forbidden', `Your reply was not sent. It would continue the task, and ${reason}.`);
}
