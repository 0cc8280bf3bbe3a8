// Finds words in a question or a task, as people type them into a search box.
import { type Field, itemOf, matcherOf, optionsOf } from '@askuser/core';
import type { Item } from '../../broker/rows/records.ts';

/** Undefined if the search has no words. */
export function searchFor(search: string): ((item: Item) => boolean) | undefined {
  const matches = matcherOf(search);
  return matches && ((item) => matches(textsIn(searchedPartsOf(item)).join('\n')));
}

/** What a person read or wrote. */
function searchedPartsOf(item: Item): unknown[] {
  if (item.kind === 'task') {
    const { instruction, from, to, workflow, input, result, error } = item;
    return [instruction, from, to, workflow, input, result, error?.message];
  }
  const { question, context, agent, workflow, attachments = [], answer } = item;
  const options = optionsOf(item);
  const fields = ('fields' in item && item.fields) || [];
  const action = item.type === 'approval' ? item.action : undefined;
  const shown = fields.flatMap(withInnerFields);
  const choices = [...options, ...shown.flatMap((field) => ('options' in field ? field.options : []))];
  const values = fields.map(({ id, type }) => (type === 'secret' ? undefined : answer?.values?.[id]));
  return [
    [question, context, agent, workflow, action, attachments.map(({ title }) => title)],
    [...choices, ...shown].map(({ label, description }) => [label, description]),
    item.messages?.map(({ text }) => text),
    [
      answer?.text,
      answer?.files?.map(({ name }) => name),
      answer?.input,
      values,
      item.responses?.map(({ by, answer }) => [item.users && by, answer?.text]),
    ],
  ];
}

function withInnerFields(field: Field): Field[] {
  const inner = field.type === 'list' ? [itemOf(field, '')] : field.type === 'object' ? field.fields : [];
  return [field, ...inner.flatMap(withInnerFields)];
}

function textsIn(value: unknown, texts: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') texts.push(String(value));
  else if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) textsIn(part, texts);
  return texts;
}
