// A question's file as people, spreadsheets and shell scripts write it. What has no one meaning is left for the checks.
import { isRecord } from '@askuser/core';

const lists = ['fields', 'options', 'attachments'];
const words = ['type', 'format', 'mediaType'];
const numbers = ['timeoutMs', 'maxExtensionMs', 'min', 'max', 'minLength', 'maxLength', 'minItems', 'maxItems'];
const flags = [
  'multiple',
  'allowOther',
  'allowFiles',
  'textRequired',
  'markdown',
  'recommended',
  'optional',
  'multiline',
  'integer',
];

/** A null stands for an absent key, as Python and PowerShell write it. Metadata and initial values stay as they are. */
export function asMeant(object: object): Record<string, unknown> {
  const given = Object.entries(object).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([key, value]) => [key, valueMeant(key, value)]));
}

function valueMeant(key: string, value: unknown): unknown {
  if (lists.includes(key) && Array.isArray(value)) return value.map((item) => (isRecord(item) ? asMeant(item) : item));
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (words.includes(key)) return word;
  // Not "60,000" or "60.000", which mean different numbers in different countries.
  if (numbers.includes(key) && /^-?(?:\d+|0\.\d+|\d+\.(?!\d{3}$)\d+)$/.test(word)) return Number(word);
  if (flags.includes(key) && (word === 'true' || word === 'false')) return word === 'true';
  return value;
}
