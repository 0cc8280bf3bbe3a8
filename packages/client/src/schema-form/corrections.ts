// What is made of a schema's refusal: the issues, free of secrets, and the form that asks again.
import {
  type Field,
  type FormQuestionInput,
  type Issue,
  itemOf,
  LIMITS,
  secretIdsOf,
  type Values,
} from '@askuser/core';
import { filesIn, mapFiles } from '@askuser/core/files';
import type { Objection } from './schema-form.ts';

/** Libraries shorten and escape what they quote, so any run of this many of a secret's characters counts as a quote. */
const shortestQuote = 8;

export function quotesSecret(message: string, form: FormQuestionInput, values: Values): boolean {
  const text = message.toLowerCase();
  const secrets = secretIdsOf(form).flatMap((id) => (typeof values[id] === 'string' ? [values[id].trim()] : []));
  return secrets
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .some((spelling) => {
      const secret = spelling.toLowerCase();
      for (let start = 0; start === 0 || start + shortestQuote <= secret.length; start++) {
        if (text.includes(secret.slice(start, start + shortestQuote))) return true;
      }
      return false;
    });
}

export function withoutQuotedSecrets(objections: Objection[], form: FormQuestionInput, values: Values): Objection[] {
  return objections.map((objection) =>
    quotesSecret(objection.message, form, values) ? { ...objection, message: 'This was not accepted.' } : objection,
  );
}

export function toIssue({ path, message }: Objection): Issue {
  const field = `values${path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')}`;
  return { field, message: `${field}: ${message}` };
}

/** An empty field that is required stops the form from being sent. An optional one would be dropped unnoticed. */
function remindersOf({ fields }: FormQuestionInput, values: Values): Objection[] {
  return fields
    .filter(({ id, type, optional }) => type === 'secret' && optional && values[id] !== undefined)
    .map(({ id }) => ({
      path: [id],
      message: 'Enter this again, or it is left out. A secret is never filled in for you.',
    }));
}

/** A file belongs to the question that it was sent to. */
function fileRemindersOf(form: FormQuestionInput, values: Values): Objection[] {
  return form.fields
    .filter((field) => filesIn({ ...form, fields: [field] }, { values }).length > 0)
    .map(({ id }) => ({ path: [id], message: 'Files are not kept from your last try. Add them again.' }));
}

/** The form with the person's values filled in, but for secrets and files, and with each message above its field's description. */
export function correctionOf(form: FormQuestionInput, values: Values, objections: Objection[]): FormQuestionInput {
  // Reminders come first, since a text that is too long loses its end.
  const notes = [...remindersOf(form, values), ...fileRemindersOf(form, values), ...objections];
  const kept = mapFiles(form, { values }, () => []).values;
  const fields = withNotes(form.fields, notes).map((field) => ({
    ...field,
    initial: field.type === 'secret' || field.type === 'file' ? undefined : kept[field.id],
  }));
  const general = notes.filter(({ path }) => path.length === 0).map(({ message }) => message);
  return { ...form, context: noted(general, form.context, LIMITS.context), fields: fields as Field[] };
}

/** A list's items share one description, so a note about one goes on the list, and says which. */
function withNotes(fields: readonly Field[], notes: Objection[]): Field[] {
  return fields.map((field) => {
    const own = notes.filter(({ path }) => path[0] === field.id).map((note) => ({ ...note, path: note.path.slice(1) }));
    const messages = own
      .filter(({ path }) => field.type !== 'object' || path.length === 0)
      .map(({ path, message }) => (path.length > 0 ? `${labelsAlong(field, path).join(', ')}: ${message}` : message));
    const described = { ...field, description: noted(messages, field.description, LIMITS.description) };
    return described.type === 'object' ? { ...described, fields: withNotes(described.fields, own) } : described;
  });
}

function labelsAlong(field: Field, [step, ...rest]: Objection['path']): string[] {
  if (step === undefined) return [];
  const inner =
    field.type === 'list' ? itemOf(field, '') : field.type === 'object' && field.fields.find(({ id }) => id === step);
  return inner
    ? [typeof step === 'number' ? `${inner.label} ${step + 1}` : inner.label, ...labelsAlong(inner, rest)]
    : [];
}

function noted(messages: string[], text: string | undefined, limit: number): string | undefined {
  if (messages.length === 0) return text;
  const whole = [[...new Set(messages)].map((message) => `⚠ ${message}`).join('\n'), ...(text ? [text] : [])].join(
    '\n\n',
  );
  // A library may cut what it quotes in the middle of a character.
  return [...whole.replace(/[\ud800-\udfff]/gu, '\ufffd')].slice(0, limit).join('');
}
