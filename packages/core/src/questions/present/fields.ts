// Every type of question as a list of fields, for a surface that has one way to draw a form.
import type { Field } from '../field-types/index.ts';
import type { AnswerInput, QuestionInput } from '../question-types/index.ts';
import type { ValuesInput } from '../values.ts';
import { selectionOf } from './selection.ts';

/** A surface's names for the fields that the agent did not label. */
export type FieldLabels = Readonly<Record<'options' | 'answer' | 'comment' | 'other' | 'reason', string>>;

/** An approval's one field is the reason for a denial. Outside a form, a field's id is the part of the answer that it gives. */
export function fieldsOf(question: QuestionInput, labels: FieldLabels): readonly Field[] {
  const { placeholder } = question;
  const text = (label: string, optional: boolean): Field => ({
    id: 'text',
    type: 'text',
    label,
    optional,
    multiline: true,
    placeholder,
  });
  if (question.type === 'form') return question.fields;
  if (question.type === 'approval') return [text(labels.reason, true)];
  if (question.type === 'text') return [text(labels.answer, false)];
  if (question.type === 'notice') return question.reply ? [text(labels.answer, false)] : [];
  const { options, multiple, allowOther: optional } = question;
  const choice: Field = {
    id: 'selected',
    type: multiple ? 'multiselect' : 'select',
    label: labels.options,
    options,
    optional,
  };
  if (question.type === 'mixed') return [choice, text(labels.comment, !question.textRequired)];
  return optional ? [choice, text(labels.other, true)] : [choice];
}

/** The answer that the values of `fieldsOf` amount to, for the question as it was shown. */
export function answerOfValues(question: QuestionInput & { inputVersion?: number }, given: ValuesInput): AnswerInput {
  const { type, inputVersion } = question;
  if (type === 'form')
    return { values: Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
  const text = given.text as string | undefined;
  if (type === 'approval')
    return { approved: false, ...(text?.trim() && { text }), ...(inputVersion && { inputVersion }) };
  return { selected: selectionOf(given.selected).selected, text };
}
