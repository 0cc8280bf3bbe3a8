import type { TextQuestionInput } from '@askuser/core';
import { createForm } from '../form/form.ts';
import { withAllowedFiles } from './allowed-files.ts';
import type { QuestionType } from './question-type.ts';

export const text: QuestionType<TextQuestionInput> = {
  formOf(question, draft, _locale, logic) {
    const form = createForm(question, draft, { kind: 'answer', value: draft.text, isRequired: !draft.files?.length });
    return withAllowedFiles(question, form, draft, logic);
  },
  renderFields: (controls) => [controls.textField(), controls.files()],
  renderButtons: (controls) => controls.submitButton(),
};
