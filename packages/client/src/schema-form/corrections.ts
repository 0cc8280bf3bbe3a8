// What is made of a schema's refusal: the issues, free of secrets, and the form that asks again.
import { type Field, type FormQuestionInput, type Issue, LIMITS, secretIdsOf, type Values } from '@askuser/core';
import type { SchemaIssue } from './standard-schema.ts';

interface Objection {
  /** Undefined if it is about no one field. */
  readonly id: string | undefined;
  readonly message: string;
}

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

export function objectionsOf(issues: readonly SchemaIssue[], form: FormQuestionInput, values: Values): Objection[] {
  // Not `map`: arktype's list is a subclass of Array.
  return Array.from(issues, ({ message, path }) => {
    const key = typeof path?.[0] === 'object' ? path[0].key : path?.[0];
    return {
      id: form.fields.find(({ id }) => id === key)?.id,
      message: quotesSecret(message, form, values) ? 'This was not accepted.' : message,
    };
  });
}

export function toIssue({ id, message }: Objection): Issue {
  const field = id === undefined ? 'values' : `values.${id}`;
  return { field, message: `${field}: ${message}` };
}

/** An empty field that is required stops the form from being sent. An optional one would be dropped unnoticed. */
function remindersOf({ fields }: FormQuestionInput, values: Values): Objection[] {
  return fields
    .filter(({ id, type, optional }) => type === 'secret' && optional && values[id] !== undefined)
    .map(({ id }) => ({ id, message: 'Enter this again, or it is left out. A secret is never filled in for you.' }));
}

/** The form with the person's values filled in, but for secrets, and with each message above its field's description. */
export function correctionOf(form: FormQuestionInput, values: Values, objections: Objection[]): FormQuestionInput {
  // Reminders come first, since a text that is too long loses its end.
  const notes = [...remindersOf(form, values), ...objections];
  const noted = (id: string | undefined, text: string | undefined, limit: number): string | undefined => {
    const messages = new Set(notes.filter((each) => each.id === id).map(({ message }) => `⚠ ${message}`));
    if (messages.size === 0) return text;
    const whole = [[...messages].join('\n'), ...(text ? [text] : [])].join('\n\n');
    // A library may cut what it quotes in the middle of a character.
    return [...whole.replace(/[\ud800-\udfff]/gu, '\ufffd')].slice(0, limit).join('');
  };
  const fields = form.fields.map((field) => ({
    ...field,
    description: noted(field.id, field.description, LIMITS.description),
    initial: field.type === 'secret' ? undefined : values[field.id],
  }));
  return { ...form, context: noted(undefined, form.context, LIMITS.context), fields: fields as Field[] };
}
