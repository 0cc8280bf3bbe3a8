import { type Choices, checkOptions, checkSelection, choicesShape, requireText, toPlainAnswer } from '../options.ts';
import type { AllowsFiles, AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** A question that is answered by picking options, with text beside them. */
export interface MixedQuestionInput<Id extends string = string> extends Prompt, Choices<Id>, AllowsFiles {
  readonly type: 'mixed';
  /** False by default. */
  readonly textRequired?: boolean;
}

export const mixed: QuestionType<MixedQuestionInput> = {
  shape: (kit) => ({ ...choicesShape(kit), textRequired: kit.flag, allowFiles: kit.flag }),
  defaults: { options: undefined, multiple: true, allowOther: false, textRequired: false, allowFiles: undefined },
  ignores: [],
  check: (issues, { options }) => checkOptions(issues, options ?? []),
};

export const mixedAnswers: AnswerRules<MixedQuestionInput> = {
  checkAnswer(issues, question, answer) {
    checkSelection(issues, question, answer);
    if (question.textRequired) requireText(issues, answer);
  },
  toAnswer: toPlainAnswer,
};
