import { issueAt } from '../../limits.ts';
import { checkSelectedIds, requireText, toPlainAnswer } from '../options.ts';
import type { AllowsFiles, AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** A question that is answered by typing. */
export interface TextQuestionInput extends Prompt, AllowsFiles {
  readonly type: 'text';
  // These make the compiler refuse options here. It looks for no extra fields in the question that `askUser` infers.
  readonly options?: undefined;
  readonly multiple?: undefined;
  readonly allowOther?: undefined;
  readonly textRequired?: true;
}

export const text: QuestionType<TextQuestionInput> = {
  shape: (kit) => ({ allowFiles: kit.flag }),
  defaults: { allowFiles: undefined },
  ignores: ['options', 'multiple', 'allowOther', 'textRequired'],
  check(issues, { options, textRequired }) {
    if ((options as ArrayLike<unknown> | undefined)?.length) {
      issues.push(issueAt('options', 'cannot be shown on a text question. Use the type "mixed".'));
    }
    if (textRequired === false) issues.push(issueAt('textRequired', 'cannot be false on a text question.'));
  },
};

export const textAnswers: AnswerRules<TextQuestionInput> = {
  checkAnswer(issues, _question, answer) {
    checkSelectedIds(issues, [], answer);
    if (!answer.files?.length) requireText(issues, answer);
  },
  toAnswer: toPlainAnswer,
};
