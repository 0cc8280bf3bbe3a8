// A list of fields as it is asked: its schema, and the checks of its sense.
import type { Issue } from '../errors.ts';
import { checkJson, isRecord } from '../input/json.ts';
import type { Schema, SchemaKit } from '../input/schema-kit.ts';
import { checkFilledText, checkText, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { FieldType } from './field-types/field-type.ts';
import { type Field, fieldTypes } from './field-types/index.ts';
import { checkValue } from './values.ts';

export function fieldsShape(kit: SchemaKit): Schema<readonly Field[]> {
  const { text, json, flag, list, byType } = kit;
  const base = {
    id: text(LIMITS.fieldId, 'Its key in values.'),
    label: text(LIMITS.label, 'What the person reads.'),
    description: text(LIMITS.description, 'Shown under the label.').optional(),
    optional: flag,
    initial: json('What the field starts with: a value that it would take as an answer.'),
  };
  const shapes = Object.entries(fieldTypes).map(([name, type]) => [name, { ...base, ...type.shape(kit) }]);
  return list(byType<Field>(Object.fromEntries(shapes)), LIMITS.fields);
}

/** Clients run it with no schema, so it passes over values of the wrong type. */
export function checkFields(issues: Issue[], fields: unknown, maxNesting: number = LIMITS.nesting): void {
  if (!Array.isArray(fields)) return;
  if (fields.length === 0) issues.push(issueAt('fields', 'must hold at least one field.'));
  if (fields.length > LIMITS.fields) {
    issues.push(overLimit('fields', LIMITS.fields, fields.length, 'items long'));
    return;
  }
  for (const [index, field] of fields.entries()) {
    if (!isRecord(field)) continue;
    checkField(issues, `fields[${index}]`, field, maxNesting);
    const first = fields.findIndex((other) => other?.id === field.id);
    if (typeof field.id === 'string' && first < index) {
      issues.push(issueAt(`fields[${index}].id`, `repeats the id of fields[${first}].`));
    }
  }
}

export function checkField(issues: Issue[], path: string, given: object, maxNesting: number = LIMITS.nesting): void {
  const field = given as Record<string, unknown>;
  const { id, type, label, description, initial, options = [] } = field;
  const before = issues.length;
  checkFilledText(issues, `${path}.id`, id, LIMITS.fieldId);
  // Every object seems to have such a key, so an empty field would not look absent. tRPC refuses some of them, too.
  if (typeof id === 'string' && (id in Object.prototype || id === 'prototype')) {
    issues.push(issueAt(`${path}.id`, `cannot be "${id}", which means something to every JavaScript object.`));
  }
  checkFilledText(issues, `${path}.label`, label, LIMITS.label);
  checkText(issues, `${path}.description`, description, LIMITS.description);
  if (typeof type !== 'string' || !Object.hasOwn(fieldTypes, type)) return;
  (fieldTypes[type as Field['type']] as FieldType<unknown>).check(issues, path, field);

  checkJson(issues, `${path}.initial`, initial, LIMITS.jsonValueBytes, maxNesting);
  if (issues.length > before || !Array.isArray(options) || !options.every(isRecord)) return;
  checkValue(issues, `${path}.initial`, { ...field, optional: true } as Field, initial);
}
