// The form that stands for a schema.
import {
  type Attachment,
  checkField,
  type Field,
  type Issue,
  invalidAt,
  isRecord,
  issueAt,
  LIMITS,
  overLimit,
  throwIfInvalid,
  type Values,
} from '@askuser/core';
import { choicesOf } from './choices.ts';
import { type Input, inputFor, secretInput } from './inputs.ts';
import { LongTexts } from './long-texts.ts';
import { isFile, isSecret, type Keywords, type Property, titleOr, unwrap } from './property.ts';
import { type FormSchema, isStandard, jsonSchemaOf, type StandardSchema, type Validation } from './standard-schema.ts';

export interface SchemaForm {
  readonly fields: readonly Field[];
  /** The texts that are too long for their fields. */
  readonly attachments: readonly Attachment[];
  /** Gives the schema's output for what the person sent, or what the schema has against it. */
  validate(values: Values): Promise<Validation>;
}

/** A field, and what the schema gets for the field's value. Undefined stands for absent, both ways. */
interface Entry {
  readonly field: Field;
  readonly pattern?: RegExp;
  decode(value: unknown): unknown;
}

/** The keywords that forbid no value. */
const annotations = ['title', 'description', 'default', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment'];
const rootKeywords = ['$schema', '$id', '$defs', 'properties', 'required', 'additionalProperties'];

/** Throws `invalid`, naming each property that no field can stand for. */
export function schemaFormOf(schema: FormSchema, order: readonly string[] = []): SchemaForm {
  const standard = isStandard(schema) ? schema : undefined;
  const root = (standard ? jsonSchemaOf(standard, 'input') : schema) as Keywords;
  const { keywords } = unwrap(root, root);
  const { properties, required } = requireObject(keywords, order);
  const markedSecret = standard ? secretsInOutput(standard) : [];

  const issues: Issue[] = [];
  const longTexts = new LongTexts();
  if (!standard) checkEnforced(issues, 'schema', keywords, rootKeywords);
  const entries = [...new Set([...order, ...Object.keys(properties)])].flatMap((id) => {
    const property = unwrap(properties[id], root);
    const path = `schema.${id.slice(0, LIMITS.fieldId)}`;
    if (isFile(property)) {
      issues.push(issueAt(path, 'is a file, and a form has no field for files. Ask for a link or a path instead.'));
      return [];
    }
    const asksSecret = isSecret(property) || markedSecret.includes(id);
    const input = asksSecret ? secretInput(property.keywords) : inputFor(property.keywords, root);
    if (!input) {
      const kinds = asksSecret
        ? 'a secret is free text'
        : 'a form takes text, numbers, booleans, enums and lists of enums';
      issues.push(issueAt(path, `has no field that could ask for it: ${kinds}.`));
      return [];
    }
    if (!standard) checkEnforced(issues, path, property.keywords, input.enforces);
    const entry = entryFor(id, property, input, required.includes(id));
    const field = longTexts.fit(entry.field);
    checkField(issues, path, field);
    return [{ ...entry, field, pattern: input.pattern }];
  });
  throwIfInvalid(issues);

  return {
    fields: entries.map(({ field }) => field),
    attachments: longTexts.attachments(),
    async validate(values) {
      const decoded = entries.map(({ field, decode }) => [field.id, decode(values[field.id])]);
      const value = Object.fromEntries(decoded.filter(([, each]) => each !== undefined));
      return standard ? standard['~standard'].validate(value) : matchPatterns(entries, value);
    },
  };
}

function matchPatterns(entries: readonly Entry[], value: Values): Validation {
  const issues = entries.flatMap(({ field: { id }, pattern }) => {
    const text = value[id];
    if (!pattern || typeof text !== 'string' || pattern.test(text)) return [];
    // A long pattern would tell the person nothing.
    const message = pattern.source.length > 60 ? 'This was not accepted.' : `This must match ${pattern.source}`;
    return [{ message, path: [id] }];
  });
  return issues.length > 0 ? { issues } : { value };
}

function requireObject(keywords: Keywords, order: readonly string[]): { properties: Keywords; required: unknown[] } {
  const { type, required = [] } = keywords;
  const properties = isRecord(keywords.properties) ? keywords.properties : {};
  const count = Object.keys(properties).length;
  if (type !== 'object' || count === 0) throw invalidAt('schema', 'must be an object with at least one property.');
  if (count > LIMITS.fields) throwIfInvalid([overLimit('schema', LIMITS.fields, count, 'properties long')]);
  for (const [path, names] of Object.entries({ 'schema.required': required, order })) {
    if (!Array.isArray(names)) throw invalidAt(path, 'must be a list of names of properties.');
    const unknown = (names as string[]).find((name) => !Object.hasOwn(properties, name));
    if (unknown !== undefined) throw invalidAt(path, `holds ${JSON.stringify(unknown)}, which is not a property.`);
  }
  return { properties, required: required as unknown[] };
}

/** A mark that is put on after a transform may show only on the output's side, and missing it would store a secret. */
function secretsInOutput(schema: StandardSchema): string[] {
  try {
    const root = jsonSchemaOf(schema, 'output');
    const properties = Object.entries(unwrap(root, root).keywords.properties ?? {});
    return properties.filter(([, property]) => isSecret(unwrap(property, root))).map(([id]) => id);
  } catch {
    return [];
  }
}

/** A plain JSON Schema has no `validate`, so a rule that its field does not enforce would be broken in silence. */
function checkEnforced(issues: Issue[], path: string, keywords: Keywords, enforced: readonly string[]): void {
  for (const [keyword, value] of Object.entries(keywords)) {
    if (value === undefined || keyword === 'type' || keyword.startsWith('x-')) continue;
    if (annotations.includes(keyword) || enforced.includes(keyword)) continue;
    issues.push(
      issueAt(
        path,
        `has "${keyword.slice(0, 64)}", which a form cannot enforce here. Use a Standard Schema, such as zod's.`,
      ),
    );
  }
}

function entryFor(id: string, { keywords, isNullable }: Property, input: Input, isRequired: boolean): Entry {
  const { title, description, default: initial } = keywords;
  const { type, minItems } = input.field;
  // An empty default is what an emptied field gives, so it is no reason to require one. As an option, it is like any other.
  const isEmpty = initial === '' && !choicesOf(keywords)?.some(({ value }) => value === '');
  const hasInitial = initial !== undefined && initial !== null && !isEmpty && type !== 'secret';
  // Ticking nothing is an answer where a list may be empty. Were it absent, the schema's default would come back.
  const isList = type === 'multiselect' && (isRequired || hasInitial);
  // For the same reason, any other field with a default cannot be left empty.
  const isOptional = isNullable || (isList ? !minItems : !isRequired && !hasInitial);
  const whenEmpty = (): unknown => {
    if (isList && !minItems) return [];
    return isNullable && (isRequired || hasInitial) ? null : undefined;
  };
  const field = {
    id,
    ...input.field,
    label: titleOr(title, labelFor(id)),
    description,
    optional: isOptional || undefined,
    initial: hasInitial ? (input.encode?.(initial) ?? initial) : undefined,
  };
  return {
    field: field as Field,
    decode: (value) => (value === undefined ? whenEmpty() : (input.decode?.(value as never) ?? value)),
  };
}

/** `firstName` and `first_name` are both "First name". */
function labelFor(id: string): string {
  const words = id.replace(/([a-z\d])([A-Z])(?![A-Z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  const spaced = words.replace(/[_-]+/g, ' ').trim() || id;
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
