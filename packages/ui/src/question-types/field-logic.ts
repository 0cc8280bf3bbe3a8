// All that a form needs only if it has fields. The element fetches it with the code that draws them.
import { type ApprovalQuestionInput, checkAnswer, LIMITS, toAnswer } from '@askuser/core';
import type { FormField } from '../form/form.ts';
import { formFieldOf, valuesOf } from './fields.ts';
import { withFileNames, withFiles } from './files.ts';
import { formFieldsOf, isKnownThroughout } from './nested-fields.ts';
import type { FieldLogic } from './question-type.ts';
import { slotIn } from './slot.ts';

export const fieldLogic: FieldLogic = {
  isKnownField: isKnownThroughout,
  fieldsOf: (question, draft, locale) =>
    question.type === 'form'
      ? formFieldsOf(question.fields, draft, locale)
      : (question.fields ?? []).map((field) =>
          checkedEdit(question, formFieldOf(field, question.action.input[field.id], slotIn(draft, field.id), locale)),
        ),
  valuesOf,
  toAnswer,
  withFiles,
  withFileNames,
};

/** The action's own value needs no check, and an edit must also keep its JSON type and the action's size. */
function checkedEdit(question: ApprovalQuestionInput, field: FormField): FormField {
  if (!field.isChanged) return { ...field, problem: undefined };
  if (field.problem) return field;
  const [issue] = checkAnswer(question, { approved: true, values: valuesOf([field]) });
  if (!issue) return field;
  return {
    ...field,
    problem: issue.limit ? { label: 'textTooLong', limit: LIMITS.actionBytes } : { label: 'typeChanged' },
  };
}
