import { issueAt } from '../../limits.ts';
import { checkSelectedIds, requireText, toPlainAnswer } from '../options.ts';
import type { AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** Words for which nobody waits. Its `question` is its text. A reply answers it, and dismissing it skips it. */
export interface NoticeQuestionInput extends Prompt {
  readonly type: 'notice';
  /** Whether the person can reply, with text. False by default. */
  readonly reply?: boolean;
}

export const notice: QuestionType<NoticeQuestionInput> = {
  shape: (kit) => ({ reply: kit.flag }),
  defaults: { reply: false },
  ignores: [],
  check() {},
};

export const noticeAnswers: AnswerRules<NoticeQuestionInput> = {
  checkAnswer(issues, { reply }, answer) {
    checkSelectedIds(issues, [], answer);
    if (reply) requireText(issues, answer);
    else issues.push(issueAt('text', 'is not accepted: this notice takes no reply.'));
  },
  toAnswer: (_notice, answer) => toPlainAnswer({}, answer),
};

export function isNotice<Q extends { readonly type: string }>(
  question: Q,
): question is Q & { readonly type: 'notice' } {
  return question.type === 'notice';
}
