// Reads what a model wrote for the person. Under whatever name it comes, it is shown or the call is refused.
import { isRecord, LIMITS } from '@askuser/core';
import { type Fields, fold, refuse } from './fields.ts';
import { withLetters } from './letters.ts';
import { withLineBreaks } from './line-breaks.ts';
import { refuseLeakedMarkup } from './markup.ts';

/** The text under the first of these names. */
export function prose(fields: Fields, name: string, ...aliases: string[]): string | undefined {
  const text = fields.text(name, ...aliases);
  return text === undefined ? undefined : tidy(fields.path + name, text);
}

/** The texts under all of these names that are still unread. */
export function restOf(fields: Fields, ...names: string[]): string[] {
  return fields.all(...names).map(([name, value]) => textOf(fields.path + name, value, 'must be a string.'));
}

/** How and whom to ask is the developer's to say. */
const setting =
  /^(?:timeout\w*|maxextensionms|autoresolutionms|waitms|user|users|quorum|escalate|group|except|assume|discuss|traceparent|key|workflow|metadata|onabort|toolcallid|sessionid)$/;
/** These are for the form, or for the host, and say nothing to the person. */
const switches = ['id', 'index', 'markdown', 'multiline', 'required', 'optional', 'isblocking', 'allowskip'];

export function isSetting(name: string): boolean {
  return setting.test(fold(name));
}

/** A line for each field that nothing has read, such as "Risk: high". */
export function notesOf(fields: Fields): string[] {
  const problem = 'is not a known field, and cannot be shown as text. Use "options" or "context".';
  return fields.unread().flatMap(([name, value]) => {
    if (isSetting(name) || (switches.includes(fold(name)) && !/\s/.test(JSON.stringify(value)))) return [];
    const text = textOf(fields.path + name, value, problem);
    return text ? [`${titleOf(tidy(fields.path + name, name))}: ${text}`] : [];
  });
}

/** Each different text once, or undefined if there is none. */
export function paragraphs(texts: readonly (string | undefined)[]): string | undefined {
  return [...new Set(texts.filter(Boolean))].join('\n\n') || undefined;
}

function textOf(field: string, value: unknown, problem: string): string {
  if (isRecord(value) && Object.keys(value).length === 0) return '';
  const items = Array.isArray(value) ? value : [value];
  if (items.some((item) => typeof item === 'object')) refuse(field, problem);
  return tidy(field, items.join('; '));
}

function tidy(field: string, text: string): string {
  // Nothing this long can be shown, so it is not searched. The check of the whole question has the exact limit.
  if (text.length > 2 * LIMITS.context) return text;
  refuseLeakedMarkup(field, text);
  return withLineBreaks(withLetters(text));
}

function titleOf(name: string): string {
  const words = name.replace(/_/g, ' ').replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
