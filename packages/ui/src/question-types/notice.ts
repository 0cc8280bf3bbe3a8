import type { NoticeQuestionInput } from '@askuser/core';
import { createForm } from '../form/form.ts';
import type { QuestionType } from './question-type.ts';

export const notice: QuestionType<NoticeQuestionInput> = {
  formOf({ reply }, draft) {
    const asText = { type: 'text', question: '' } as const;
    return reply
      ? createForm(asText, draft, { kind: 'answer', value: draft.text, isRequired: true })
      : { ...createForm(asText, draft), isValid: false };
  },
  renderFields: (controls) => controls.textField('replyField'),
  renderButtons: (controls, { reply }) => (reply ? controls.submitButton('reply') : undefined),
};
