import type { Field } from '@askuser/client/node';
import { problemOf, Unreadable } from '@askuser/core';
import type { Prompts } from '../prompt-types.ts';
import { type Entry, promptFor } from './field-types.ts';
import { askForList, askForObject } from './nested.ts';

/** Asks until the value fits. `problemWith` says what is wrong with one, in words that follow the label. */
export async function askForField(
  field: Field,
  current: unknown,
  prompts: Prompts,
  problemWith: (value: unknown) => string | undefined = (value) => problemOf(field, value)?.text,
): Promise<Entry | undefined> {
  if (field.description) prompts.say(field.description);
  if (field.type === 'object') return askForObject(field, current, prompts, askForField);
  if (field.type === 'list') return askForList(field, current, prompts, askForField);
  const ask = promptFor(field);
  if (!ask) {
    prompts.warn(`${field.label} cannot be filled in here: its type is newer than this askuser.`);
    return undefined;
  }
  for (;;) {
    try {
      const entry = await ask(titleOf(field), field, current, prompts);
      if (!entry) return undefined;
      const problem = problemWith(entry.value);
      if (problem) throw new Unreadable(problem);
      prompts.forget(`field ${field.id}`);
      return entry;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      prompts.warn(`${field.label} ${error.message}`);
    }
  }
}

function titleOf(field: Field): string {
  const { min, max } = field as { min?: number | string; max?: number | string };
  const [from, to] = field.type === 'number' ? ['at least', 'at most'] : ['from', 'until'];
  const hints = [
    field.optional && 'optional',
    min !== undefined && `${from} ${min}`,
    max !== undefined && `${to} ${max}`,
    field.type === 'text' && field.multiline && 'Alt+Enter adds a line',
  ].filter(Boolean);
  return hints.length > 0 ? `${field.label} (${hints.join(', ')})` : field.label;
}
