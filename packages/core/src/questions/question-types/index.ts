// The tables of question types: one for asking, and one for answering, which is all that a page loads. Schemas, checks,
// stored content and views are all derived from them.
import { type ApprovalQuestionInput, approval, approvalAnswers } from './approval.ts';
import { type ChoiceQuestionInput, choice, choiceAnswers } from './choice.ts';
import { type FormQuestionInput, form, formAnswers } from './form.ts';
import { type MixedQuestionInput, mixed, mixedAnswers } from './mixed.ts';
import { type NoticeQuestionInput, notice, noticeAnswers } from './notice.ts';
import type { AnswerRules, OwnField, Prompt, QuestionType } from './question-type.ts';
import { type TextQuestionInput, text, textAnswers } from './text.ts';

export type { Option } from '../options.ts';
export type { Action } from './approval.ts';
export type { Answer, AnswerInput, Uploaded } from './question-type.ts';
export type {
  ApprovalQuestionInput,
  ChoiceQuestionInput,
  FormQuestionInput,
  MixedQuestionInput,
  NoticeQuestionInput,
  TextQuestionInput,
};

/** A question that is answered with options, text or both. */
export type PlainQuestionInput = ChoiceQuestionInput | TextQuestionInput | MixedQuestionInput;

/** A question of any type. Later releases may add types. */
export type QuestionInput = PlainQuestionInput | FormQuestionInput | ApprovalQuestionInput | NoticeQuestionInput;

export const questionTypes: { [Q in QuestionInput as Q['type']]: QuestionType<Q> } = {
  choice,
  text,
  mixed,
  form,
  approval,
  notice,
};

const answerRules: { [Q in QuestionInput as Q['type']]: AnswerRules<Q> } = {
  choice: choiceAnswers,
  text: textAnswers,
  mixed: mixedAnswers,
  form: formAnswers,
  approval: approvalAnswers,
  notice: noticeAnswers,
};

type FieldsOf<Q> = Q extends unknown ? OwnField<Q> : never;
type ValuesAt<Q, Field> = Q extends unknown ? Q[Field & keyof Q] : never;

/** A question as it arrives, before anything but its shape is known: any type's fields, beside any type. */
export type LooseQuestion = { type: QuestionInput['type'] } & { -readonly [F in keyof Prompt]: Prompt[F] } & {
  [F in FieldsOf<QuestionInput>]?: ValuesAt<QuestionInput, F>;
};

/** One type's part, for code that handles every type alike. */
export interface LooseQuestionType {
  readonly defaults: Readonly<Record<string, unknown>>;
  readonly ignores: readonly string[];
  check(...parts: Parameters<QuestionType<LooseQuestion>['check']>): void;
}

/** Undefined for a type that this release does not know. */
export function typeOf({ type }: { type: string }): LooseQuestionType | undefined {
  return Object.hasOwn(questionTypes, type) ? questionTypes[type as QuestionInput['type']] : undefined;
}

/** Undefined for a type that this release does not know. */
export function answerRulesOf({ type }: QuestionInput): AnswerRules<QuestionInput> | undefined {
  return Object.hasOwn(answerRules, type) ? answerRules[type] : undefined;
}
