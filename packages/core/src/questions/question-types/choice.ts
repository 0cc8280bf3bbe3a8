import { issueAt } from '../../limits.ts';
import { type Choices, checkOptions, checkSelection, choicesShape, toPlainAnswer } from '../options.ts';
import type { AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** A question that is answered by picking options. */
export interface ChoiceQuestionInput<Id extends string = string> extends Prompt, Choices<Id> {
  readonly type: 'choice';
  readonly textRequired?: false;
}

export const choice: QuestionType<ChoiceQuestionInput> = {
  shape: choicesShape,
  defaults: { options: undefined, multiple: true, allowOther: false },
  ignores: ['textRequired'],
  check(issues, { options, textRequired }) {
    checkOptions(issues, options ?? []);
    if (textRequired)
      issues.push(issueAt('textRequired', 'cannot be true on a choice question. Use the type "mixed".'));
  },
};

export const choiceAnswers: AnswerRules<ChoiceQuestionInput> = {
  checkAnswer(issues, question, answer) {
    checkSelection(issues, question, answer);
    if (answer.text && !question.allowOther) {
      issues.push(issueAt('text', 'is not accepted: this question takes options only.'));
    }
  },
  toAnswer: toPlainAnswer,
};
