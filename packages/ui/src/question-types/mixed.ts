import type { MixedQuestionInput } from '@askuser/core';
import { createForm } from '../form/form.ts';
import { withAllowedFiles } from './allowed-files.ts';
import type { QuestionType } from './question-type.ts';

export const mixed: QuestionType<MixedQuestionInput> = {
  formOf(question, draft, _locale, logic) {
    const isRequired = question.textRequired === true || (draft.isOtherChosen && !draft.files?.length);
    const form = createForm(question, draft, { kind: 'comment', value: draft.text, isRequired });
    return withAllowedFiles(question, form, draft, logic);
  },
  renderFields: (controls) => [controls.options(), controls.textField(), controls.files()],
  renderButtons: (controls) => controls.submitButton(),
};
