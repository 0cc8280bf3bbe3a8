// How the terminal asks for an object and for a list, by asking for what they hold.
import type { Field } from '@askuser/client/node';
import { checkValue, type Issue, itemOf, LIMITS, problemOf } from '@askuser/core';
import { valueText } from '../answer-text.ts';
import type { Choice, Prompts } from '../prompt-types.ts';
import type { Entry } from './field-types.ts';

type Ask = (field: Field, current: unknown, prompts: Prompts) => Promise<Entry | undefined>;
type FieldOf<Type> = Extract<Field, { type: Type }>;

/** Its id names its drafts, and its label says where the person is. */
function inside(outer: Field, inner: Field, label: string): Field {
  return { ...inner, id: `${outer.id}\n${inner.id}`, label };
}

/** What has been entered is kept in the draft as it grows, so that Esc loses none of it. */
async function keepingDraft<Value>(
  { id }: Field,
  start: Value,
  { values }: Prompts,
  fill: (value: Value) => Promise<Entry | undefined>,
): Promise<Entry | undefined> {
  const name = `${id}\n`;
  if (!values.has(name)) values.set(name, start);
  const entry = await fill(values.get(name) as Value);
  if (entry) values.delete(name);
  return entry;
}

export function askForObject(field: FieldOf<'object'>, current: unknown, prompts: Prompts, ask: Ask): ReturnType<Ask> {
  const given = current as Record<string, unknown> | undefined;
  return keepingDraft(field, new Map<string, unknown>(), prompts, async (entered) => {
    if (field.optional && entered.size === 0) {
      const choices = [true, false].map((value) => ({ value, label: value ? 'Fill it in' : 'Leave it empty' }));
      const isWanted = await prompts.chooseOne(`${field.label} (optional)`, choices, given !== undefined);
      if (!isWanted) return isWanted === false ? { value: undefined } : undefined;
    }
    for (const inner of field.fields.filter(({ id }) => !entered.has(id))) {
      const start = given ? given[inner.id] : inner.initial;
      const entry = await ask(inside(field, inner, `${field.label} › ${inner.label}`), start, prompts);
      if (!entry) return undefined;
      entered.set(inner.id, entry.value);
    }
    return { value: Object.fromEntries([...entered].filter(([, value]) => value !== undefined)) };
  });
}

type Step = { readonly act: 'fill' | 'remove'; readonly index: number } | 'done';

export function askForList(field: FieldOf<'list'>, current: unknown, prompts: Prompts, ask: Ask): ReturnType<Ask> {
  const least = field.optional ? 0 : field.minItems || 1;
  // It is in the items' ids, so that what was half entered for one never passes to the item that takes its place.
  const removalsName = `${field.id}\nremovals`;
  const removals = (): number => (prompts.values.get(removalsName) as number | undefined) ?? 0;
  const itemAt = (index: number): Field =>
    inside(field, itemOf(field, `${removals()}.${index}`), `${field.item.label ?? field.label} ${index + 1}`);
  return keepingDraft(field, [...((current as unknown[] | undefined) ?? [])], prompts, async (items) => {
    for (;;) {
      const step: Step | undefined =
        items.length < least ? { act: 'fill', index: items.length } : await chooseStep(field, items, itemAt, prompts);
      if (!step) return undefined;
      if (step !== 'done' && step.act === 'remove') {
        items.splice(step.index, 1);
        prompts.values.set(removalsName, removals() + 1);
        continue;
      }
      // The items that a list starts with may have gaps, as for their files when a form is asked again.
      const index = step === 'done' ? items.findIndex((item, at) => !isComplete(itemAt(at), item)) : step.index;
      if (index === -1) {
        const problem = problemOf(field, items);
        if (!problem) return { value: items.length > 0 ? items : undefined };
        prompts.warn(`${field.label} ${problem.text}`);
        continue;
      }
      const item = itemAt(index);
      if (step === 'done') prompts.warn(`${item.label} is not complete.`);
      const entry = await ask(item, index < items.length ? items[index] : item.initial, prompts);
      if (entry) items[index] = entry.value;
      else if (items.length < least) return undefined;
    }
  });
}

function isComplete(item: Field, value: unknown): boolean {
  const issues: Issue[] = [];
  checkValue(issues, '', item, value);
  return issues.length === 0;
}

function chooseStep(
  { label, maxItems = LIMITS.formValues }: FieldOf<'list'>,
  items: readonly unknown[],
  itemAt: (index: number) => Field,
  prompts: Prompts,
): Promise<Step | undefined> {
  const lines = items.map((item, index) => ({ text: `${index + 1}. ${valueText(itemAt(index), item)}` }));
  if (lines.length > 0) prompts.listing(label, lines);
  const steps: Choice<Step>[] = [{ value: 'done', label: items.length > 0 ? 'That is all' : 'Leave it empty' }];
  if (items.length < maxItems) steps.push({ value: { act: 'fill', index: items.length }, label: 'Add one' });
  for (const index of items.keys()) {
    steps.push({ value: { act: 'fill', index }, label: `Change ${itemAt(index).label}` });
    steps.push({ value: { act: 'remove', index }, label: `Remove ${itemAt(index).label}` });
  }
  return prompts.chooseOne(label, steps);
}
