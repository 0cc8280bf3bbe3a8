// The notice that tells a task's person how it ended.
import { isBlank, LIMITS } from '../limits.ts';
import type { NoticeQuestionInput } from '../questions/question-types/notice.ts';
import { cutToFit } from '../text/cut.ts';
import { toProgressLine } from './progress.ts';
import { holderOf } from './transitions.ts';
import type { TaskRecord } from './types.ts';

const endings: Partial<Record<TaskRecord['status'], string>> = {
  completed: 'has finished',
  failed: 'has failed',
  expired: 'did not finish in time',
};

/** Whoever cancels a task knows that it has ended. */
export function sendsNotice({ status, byUser, notify }: TaskRecord): boolean {
  return (byUser === true || notify === true) && status in endings;
}

/**
 * It goes to channels too, so it quotes only a task that completed. Of any other, the instruction and the error stay in the
 * inbox: nobody wrote them for a platform, and standard error may hold secrets.
 */
export function endingNoticeOf(task: TaskRecord): NoticeQuestionInput {
  const { id, status, instruction, result = '' } = task;
  if (status !== 'completed') {
    const question = `A task for ${holderOf(task)} ${endings[status]}`;
    return { type: 'notice', question, context: `Task ${id}`, reply: true };
  }
  const isText = typeof result === 'string';
  const context = isText ? result : JSON.stringify(result, null, 2);
  return {
    type: 'notice',
    question: `${holderOf(task)} ${endings[status]}: ${toProgressLine(instruction)}`,
    ...(result !== null && !isBlank(context) && { context: cutToFit(context, LIMITS.context), markdown: isText }),
    reply: true,
  };
}
