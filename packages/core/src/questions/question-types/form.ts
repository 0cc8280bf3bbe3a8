import { issueAt } from '../../limits.ts';
import type { Field } from '../field-types/index.ts';
import type { SealTo } from '../field-types/secret.ts';
import { checkFields, fieldsShape } from '../fields.ts';
import { checkValues, toValues } from '../values.ts';
import type { AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** A question that is answered by filling in fields. `askForm` makes one from a schema. */
export interface FormQuestionInput extends Prompt {
  readonly type: 'form';
  /** 20 at most. */
  readonly fields: readonly Field[];
  /** What its secrets are sealed to. An agent client fills this in. */
  readonly sealTo?: SealTo;
}

export const form: QuestionType<FormQuestionInput> = {
  shape: (kit) => ({
    fields: fieldsShape(kit).optional(),
    sealTo: kit.record<SealTo>('The public P-256 JWK that secrets are sealed to: { kty, crv, x, y }.').optional(),
  }),
  defaults: { fields: undefined, sealTo: undefined },
  ignores: [],
  check: (issues, { fields }, maxNesting) => checkFields(issues, fields ?? [], maxNesting),
};

export const formAnswers: AnswerRules<FormQuestionInput> = {
  takes: ['values'],
  checkAnswer(issues, { fields }, { selected, text, values }) {
    if (selected?.length) issues.push(issueAt('selected', 'is not accepted: a form takes values.'));
    if (text) issues.push(issueAt('text', 'is not accepted: a form takes values.'));
    // Even if every field is optional: a page that knows no forms has shown none of them, and sends no `values`.
    if (!values)
      issues.push(
        issueAt(
          'values',
          'must be given, since this is a form. A page or client that knows no forms is too old: upgrade askuser there.',
        ),
      );
    checkValues(issues, fields, values ?? {});
  },
  toAnswer: ({ fields }, { values = {} }) => ({ selected: [], values: toValues(fields, values) }),
};
