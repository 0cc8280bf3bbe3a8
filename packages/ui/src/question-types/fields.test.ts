import { expect, it } from 'vitest';
import { emptyDraft } from '../form/form.ts';
import { formFieldOf } from './fields.ts';
import { slotIn } from './slot.ts';

function problemWith(type, text, initial = undefined) {
  const draft = { ...emptyDraft, fields: { it: { ...emptyDraft, text } } };
  return formFieldOf({ id: 'it', label: 'It', type, initial }, initial, slotIn(draft, 'it'), 'en').problem?.label;
}

it.each([
  ['json', '{"id": 1234567890123456789}', 'notJson'],
  ['json', '{"env": "dev", "env": "prod"}', 'notJson'],
  ['json', '{"id": "1234567890123456789"}', undefined],
  ['date', '0027-01-31', 'notDate'],
  ['datetime', '0027-01-31T09:30', 'notDatetime'],
  ['date', '1027-01-31', undefined],
])('in a field of the type %s, finds with %s the problem %s', (type, text, problem) => {
  expect(problemWith(type, text)).toBe(problem);
});

it("takes an early year that is the agent's own", () => {
  expect(problemWith('date', '0001-01-01', '0001-01-01')).toBeUndefined();
});
