// Finds words in a question or a task, as people type them into a search box.
import { optionsOf } from '@askuser/core';
import type { Item } from '../../broker/rows.ts';

// Letters that Unicode does not take apart, and marks that phones put in the place of what was typed.
const plainForms: Record<string, string> = { Œ: 'OE', Æ: 'AE', Ø: 'O', Ł: 'L', Đ: 'D', ẞ: 'SS', '’': "'", '‘': "'" };
const notPlain = /[ŒÆØŁĐẞ’‘]/g;
const accents = /\p{Mn}+/gu;
// Normalising sorts each run of marks, in the square of its length. No writing has a run so long.
const longRunOfMarks = /(\p{M}{30})\p{M}+/gu;
// A sentence's punctuation comes along when words are copied from it. A dot or a colon inside a word is part of it.
const betweenWords = /[\s"“”«»,;()¿¡、。，]|[.:!?…]+(?=[\s"”»,;)]|$)/;

/** Upper case, because that is where ß meets SS, and the two sigmas meet. */
function fold(text: string): string {
  return text
    .toUpperCase()
    .replace(longRunOfMarks, '$1')
    .normalize('NFD')
    .replace(accents, '')
    .replace(notPlain, (character) => plainForms[character] ?? '');
}

/** Undefined if the search has no words. An item matches if it has all of them, in any order. */
export function searchFor(search: string): ((item: Item) => boolean) | undefined {
  const words = [...new Set(fold(search).split(betweenWords))].filter(Boolean);
  if (words.length === 0) return undefined;
  return (item) => {
    const text = fold(textsIn(searchedPartsOf(item)).join('\n'));
    return words.every((word) => text.includes(word));
  };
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
  const choices = [...options, ...fields.flatMap((field) => ('options' in field ? field.options : []))];
  const values = fields.map(({ id, type }) => (type === 'secret' ? undefined : answer?.values?.[id]));
  return [
    [question, context, agent, workflow, action, attachments.map(({ title }) => title)],
    [...choices, ...fields].map(({ label, description }) => [label, description]),
    item.messages?.map(({ text }) => text),
    [answer?.text, answer?.input, values, item.responses?.map(({ by, answer }) => [item.users && by, answer?.text])],
  ];
}

function textsIn(value: unknown, texts: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') texts.push(String(value));
  else if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) textsIn(part, texts);
  return texts;
}
