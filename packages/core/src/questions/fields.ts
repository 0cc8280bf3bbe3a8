// A list of fields as it is asked: its schema, and the checks of its sense.
import type { Issue } from '../errors.ts';
import { checkJson, isRecord } from '../input/json.ts';
import type { Schema, SchemaKit } from '../input/schema-kit.ts';
import { checkFilledText, checkText, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { FieldType, InnerShapes } from './field-types/field-type.ts';
import { type Field, fieldTypes } from './field-types/index.ts';
import { checkValue } from './values.ts';

/** Each level can be a list and its object. What lies deeper is left unread, for `checkFields` to refuse. */
const mostContainers = 2 * LIMITS.formLevels;

export function fieldsShape(kit: SchemaKit, depth = 0): Schema<readonly Field[]> {
  return kit.list(fieldShape(kit, depth, false), LIMITS.fields);
}

function fieldShape(kit: SchemaKit, depth: number, isItem: boolean): Schema<Field> {
  const { text, json, flag, byType } = kit;
  const [id, label] = [text(LIMITS.fieldId, 'Its key in values.'), text(LIMITS.label, 'What the person reads.')];
  const base = {
    ...(isItem ? { id: id.optional(), label: label.optional() } : { id, label }),
    description: text(LIMITS.description, 'Shown under the label.').optional(),
    optional: flag,
    initial: json('What the field starts with: a value that it would take as an answer.'),
  };
  const below = (make: () => Schema<unknown>) => () => (depth < mostContainers ? make() : json(''));
  const inner = {
    fields: kit.inner(
      below(() => fieldsShape(kit, depth + 1)),
      'array',
      'Fields, as a form has them, but no secret.',
    ),
    item: kit.inner(
      below(() => fieldShape(kit, depth + 1, true)),
      'object',
      'A field, which needs no id or label.',
    ),
  } as InnerShapes;
  const shapes = Object.entries(fieldTypes).map(([name, type]) => [name, { ...base, ...type.shape(kit, inner) }]);
  return byType<Field>(Object.fromEntries(shapes));
}

/** Where a field is. An object's fields are a level below it, and so is a list in a list. */
interface Place {
  readonly path: string;
  readonly level: number;
  readonly isInner: boolean;
  readonly maxNesting: number;
}

/** Clients run it with no schema, so it passes over values of the wrong type. */
export function checkFields(issues: Issue[], fields: unknown, maxNesting: number = LIMITS.nesting): void {
  const count = checkEach(issues, { path: 'fields', level: 1, isInner: false, maxNesting }, fields);
  if (count > LIMITS.formValues) {
    const problem = `ask for more than ${LIMITS.formValues} values, which is the limit. A list counts as its minItems.`;
    issues.push({ ...issueAt('fields', problem), limit: LIMITS.formValues, actual: count });
  }
}

export function checkField(issues: Issue[], path: string, field: object): void {
  checkOne(issues, { path, level: 1, isInner: false, maxNesting: LIMITS.nesting }, field as Record<string, unknown>);
}

/** Gives how many values the fields ask for, and stops once that is too many. */
function checkEach(issues: Issue[], place: Place, fields: unknown): number {
  const { path } = place;
  if (!Array.isArray(fields)) return 0;
  if (fields.length === 0) issues.push(issueAt(path, 'must hold at least one field.'));
  if (fields.length > LIMITS.fields) {
    issues.push(overLimit(path, LIMITS.fields, fields.length, 'items long'));
    return 0;
  }
  let count = 0;
  for (const [index, field] of fields.entries()) {
    if (!isRecord(field) || count > LIMITS.formValues) continue;
    count += checkOne(issues, { ...place, path: `${path}[${index}]` }, field);
    const first = fields.findIndex((other) => other?.id === field.id);
    if (typeof field.id === 'string' && first < index) {
      issues.push(issueAt(`${path}[${index}].id`, `repeats the id of ${path}[${first}].`));
    }
  }
  return count;
}

function checkOne(issues: Issue[], place: Place, field: Record<string, unknown>): number {
  const { path, level, isInner, maxNesting } = place;
  const { id, type, label, description, initial, options = [] } = field;
  if (level > LIMITS.formLevels) {
    issues.push(overLimit(path, LIMITS.formLevels, level, 'levels deep'));
    return 1;
  }
  const before = issues.length;
  checkFilledText(issues, `${path}.id`, id, LIMITS.fieldId);
  if (typeof id === 'string' && isReservedId(id)) {
    issues.push(issueAt(`${path}.id`, `cannot be "${id}", which means something to every JavaScript object.`));
  }
  checkFilledText(issues, `${path}.label`, label, LIMITS.label);
  checkText(issues, `${path}.description`, description, LIMITS.description);
  if (typeof type !== 'string' || !Object.hasOwn(fieldTypes, type)) return 1;
  if (type === 'secret' && isInner)
    issues.push(issueAt(path, 'is a secret inside an object or a list. Make it a field of the form itself.'));
  (fieldTypes[type as Field['type']] as FieldType<unknown>).check(issues, path, field);
  const count = Math.max(1, checkInside(issues, place, field));

  checkJson(issues, `${path}.initial`, initial, LIMITS.jsonValueBytes, maxNesting);
  if (issues.length === before && Array.isArray(options) && options.every(isRecord))
    checkValue(issues, `${path}.initial`, field as unknown as Field, initial, true);
  return count;
}

function checkInside(issues: Issue[], place: Place, { type, fields, item, minItems }: Record<string, unknown>): number {
  const below = (key: string, levels: number): Place => ({
    ...place,
    path: `${place.path}.${key}`,
    level: place.level + levels,
    isInner: true,
  });
  if (type === 'object') {
    if (!Array.isArray(fields) || !fields.every(isRecord))
      issues.push(issueAt(`${place.path}.fields`, 'must be a list of fields.'));
    return checkEach(issues, below('fields', 1), fields);
  }
  if (type !== 'list') return 1;
  if (!isRecord(item)) issues.push(issueAt(`${place.path}.item`, 'must be a field.'));
  else if (item.optional) issues.push(issueAt(`${place.path}.item.optional`, 'cannot be set: a list has no gaps.'));
  else return checkOne(issues, below('item', item.type === 'list' ? 1 : 0), item) * (Number(minItems) || 1);
  return 1;
}

/** Every object seems to have such a key, so an empty field would not look absent. tRPC refuses some of them, too. */
export function isReservedId(id: string): boolean {
  return id in Object.prototype || id === 'prototype';
}
