import { hasAct, type QuestionInput } from '@askuser/core';
import { type Draft, emptyDraft, type Form } from '../form/form.ts';
import { approval } from './approval.ts';
import { choice } from './choice.ts';
import { form } from './form.ts';
import { mixed } from './mixed.ts';
import { notice } from './notice.ts';
import type { FieldLogic, QuestionType } from './question-type.ts';
import { text } from './text.ts';
import { unknownType } from './unknown-type.ts';

const plainTypes = { choice, text, mixed };
const questionTypes: { [Q in QuestionInput as Q['type']]: QuestionType<Q> } = {
  choice,
  text,
  mixed,
  form,
  approval,
  notice,
};

export function typeOf(question: QuestionInput, logic?: FieldLogic | null): QuestionType<QuestionInput> {
  const type = typeAmong(questionTypes, question);
  return logic && type.isKnown?.(question, logic) === false ? unknownType : type;
}

/**
 * The form for a choice, text or mixed question, with no rendering in it. Any other type is unknown here, because a page
 * that draws only options and text would send what nobody saw. `createFormController` has every type.
 */
export function formOf(question: QuestionInput, draft: Draft = emptyDraft): Form {
  return typeAmong(plainTypes, question).formOf(question, draft, 'en');
}

export function hasFields(question: QuestionInput): boolean {
  return question.type === 'form' || 'allowFiles' in question || hasAct(question, 'edit');
}

function typeAmong(types: Partial<typeof questionTypes>, question: QuestionInput): QuestionType<QuestionInput> {
  const type: QuestionType<QuestionInput> | undefined = Object.hasOwn(types, question.type)
    ? types[question.type]
    : undefined;
  return type ?? unknownType;
}
