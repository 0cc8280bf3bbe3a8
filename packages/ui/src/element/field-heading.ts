// Where a field is in its form, and what stands above its controls.
import { html, nothing } from 'lit';
import type { FieldLabels } from '../form/field-labels.ts';
import type { FieldProblem, Form, FormField } from '../form/form.ts';
import { fillLabel } from '../form/labels.ts';
import type { Card } from './card.ts';
import { renderError, type View } from './view.ts';

export interface FieldsView extends View {
  readonly labels: View['labels'] & FieldLabels;
}

/** A field's index in the form, and then in each object or list on the way to it. */
export type FieldPath = readonly number[];

export function fieldAt(form: Form, path: FieldPath): FormField {
  return path.reduce<Pick<Form, 'fields'>>(({ fields = [] }, index) => fields[index] as FormField, form) as FormField;
}

export function idAt(path: FieldPath): string {
  return `field-${path.join('_')}`;
}

export function renderName({ labels }: FieldsView, { definition }: FormField): unknown {
  return html`<bdi>${definition.label}</bdi> ${definition.optional ? html`<span class="hint">(${labels.optional})</span>` : nothing}`;
}

/** Undefined until problems are shown, and for one that a field inside this one shows. */
export function shownProblemOf({ state }: Card, { problem, fields }: FormField): FieldProblem | undefined {
  return state.showsProblems && !fields?.some((inner) => inner.problem === problem) ? problem : undefined;
}

/** Its description and its error. */
export function renderAbove({ labels }: FieldsView, card: Card, id: string, field: FormField): unknown {
  const { description } = field.definition;
  const problem = shownProblemOf(card, field);
  // Twenty alerts at once would drown each other, and the focus goes to the first.
  const isFirstProblem = card.state.form.fields?.find((each) => each.problem)?.problem === problem;
  return html`${description ? html`<p id="${id}-description" class="text hint" dir="auto">${markObjection(description)}</p>` : nothing}
    ${renderError(id, problem && fillLabel(labels[problem.label] ?? '', { limit: writeLimit(problem) }), isFirstProblem)}`;
}

function writeLimit({ limit = '' }: FieldProblem): string {
  if (typeof limit === 'number') return limit.toLocaleString(navigator.language, { maximumSignificantDigits: 17 });
  const style = limit.includes('T') ? { timeStyle: 'short' as const } : { timeZone: 'UTC' };
  return limit && new Date(limit).toLocaleString(navigator.language, { dateStyle: 'medium', ...style });
}

/** When a schema refuses a value, `askForm` asks again with its message as the description's first paragraph. */
function markObjection(description: string): unknown {
  const [objection] = /^⚠ .+(\n.+)*/.exec(description) ?? [];
  return objection
    ? html`<span class="objection">${objection}</span>${description.slice(objection.length)}`
    : description;
}
