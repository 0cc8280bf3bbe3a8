import type { FormQuestionInput } from '@askuser/core';
import { createForm } from '../form/form.ts';
import type { QuestionType } from './question-type.ts';

export const form: QuestionType<FormQuestionInput> = {
  isKnown: ({ fields }, logic) => fields.every(logic.isKnownField),
  formOf(question, draft, locale, logic) {
    const fields = logic?.fieldsOf(question, draft, locale);
    return {
      ...createForm({ type: 'text', question: '' }, draft),
      fields: fields ?? [],
      answer: { values: fields && logic?.valuesOf(fields) },
      isValid: fields?.every(({ problem }) => !problem) ?? false,
    };
  },
  renderFields: (controls) => controls.fields(),
  renderButtons: (controls) => controls.submitButton(),
};
