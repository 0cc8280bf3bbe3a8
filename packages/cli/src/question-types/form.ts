import type { AnswerInput, Field, FormQuestionInput } from '@askuser/client/node';
import { checkValues, type Issue } from '@askuser/core';
import { answerOfValues } from '@askuser/core/present';
import { valueText } from '../answer-text.ts';
import { askForField } from '../fields/ask-field.ts';
import type { Prompts } from '../prompt-types.ts';

export async function askForm(question: FormQuestionInput, prompts: Prompts): Promise<AnswerInput | undefined> {
  const { fields } = question;
  // Secrets live only as long as this call. After Esc they are asked for again.
  const secrets = new Map<string, unknown>();
  const placeOf = ({ type }: Field): Map<string, unknown> => (type === 'secret' ? secrets : prompts.values);
  async function fill(field: Field): Promise<boolean> {
    const place = placeOf(field);
    const entry = await askForField(field, place.has(field.id) ? place.get(field.id) : field.initial, prompts);
    if (entry) place.set(field.id, entry.value);
    return entry !== undefined;
  }

  for (const field of fields) if (!placeOf(field).has(field.id) && !(await fill(field))) return undefined;
  for (;;) {
    const values = Object.fromEntries(fields.map((field) => [field.id, placeOf(field).get(field.id)]));
    const lines = fields.map((field) => ({ text: `${field.label}: ${valueText(field, values[field.id])}` }));
    prompts.listing('Your answers', lines);
    const changes = fields.map((field) => ({ value: field, label: `Change ${field.label}` }));
    const next = await prompts.chooseOne<Field | 'send'>('Send this?', [{ value: 'send', label: 'Send' }, ...changes]);
    if (next === 'send') {
      // Only all the fields together can hold too much.
      const issues: Issue[] = [];
      checkValues(issues, fields, values);
      if (!issues[0]) return answerOfValues(question, values);
      prompts.warn(issues[0].message);
    } else if (!next || !(await fill(next))) return undefined;
  }
}
