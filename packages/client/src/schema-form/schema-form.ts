// The form that stands for a schema.
import {
  type Attachment,
  checkField,
  type Field,
  ifPossible,
  isRecord,
  throwIfInvalid,
  type Values,
} from '@askuser/core';
import { decodeAll, type Entry, entriesOf, type Reading } from './entries.ts';
import { LongTexts } from './long-texts.ts';
import { type Keywords, unwrap } from './property.ts';
import { type FormSchema, isStandard, jsonSchemaOf, type SchemaIssue } from './standard-schema.ts';

/** What a schema has against a value. Its path is of fields' ids and items' indexes, and is empty for the whole form. */
export interface Objection {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export interface SchemaForm {
  readonly fields: readonly Field[];
  /** The texts that are too long for their fields. */
  readonly attachments: readonly Attachment[];
  /** Gives the schema's output for what the person sent, or what the schema has against it. */
  validate(values: Values): Promise<{ value: unknown; objections?: undefined } | { objections: Objection[] }>;
}

/** Throws `invalid`, naming each property that no field can stand for. */
export function schemaFormOf(schema: FormSchema, order: readonly string[] = []): SchemaForm {
  const standard = isStandard(schema) ? schema : undefined;
  const root = (standard ? jsonSchemaOf(standard, 'input') : schema) as Keywords;
  const outputRoot = (standard && ifPossible(() => jsonSchemaOf(standard, 'output'))) ?? {};
  const reading: Reading = { root, outputRoot, isPlain: !standard, issues: [], longTexts: new LongTexts(), count: 0 };
  const entries = entriesOf(
    reading,
    { path: 'schema', depth: 0, property: unwrap(root, root), output: outputRoot },
    order,
  );
  for (const { path, field } of entries) checkField(reading.issues, path, field);
  throwIfInvalid(reading.issues);

  return {
    fields: entries.map(({ field }) => field),
    attachments: reading.longTexts.attachments(),
    async validate(values) {
      const value = decodeAll(entries, values);
      const result = standard ? await standard['~standard'].validate(value) : { value, issues: undefined };
      // Not `map`: arktype's list is a subclass of Array.
      const objections = standard
        ? Array.from(result.issues ?? [], ({ message, path = [] }) => ({
            message,
            path: locate({ entries }, [...path]),
          }))
        : mismatches({ entries }, value, []);
      return result.issues || objections.length > 0 ? { objections } : { value: result.value };
    },
  };
}

/** As much of a schema's path as leads to a field. */
function locate(
  { entries, item }: Partial<Entry>,
  [step, ...rest]: NonNullable<SchemaIssue['path']>,
): Objection['path'] {
  const key = typeof step === 'object' ? step.key : step;
  if (item && typeof key === 'number') return [key, ...locate(item, rest)];
  const entry = entries?.find(({ name }) => name === key);
  return entry ? [entry.field.id, ...locate(entry, rest)] : [];
}

function mismatches({ entries, item, pattern }: Partial<Entry>, value: unknown, path: Objection['path']): Objection[] {
  if (item && Array.isArray(value)) return value.flatMap((each, index) => mismatches(item, each, [...path, index]));
  if (entries && isRecord(value))
    return entries.flatMap((entry) => mismatches(entry, value[entry.name], [...path, entry.field.id]));
  if (!pattern || typeof value !== 'string' || pattern.test(value)) return [];
  // A long pattern would tell the person nothing.
  return [
    { path, message: pattern.source.length > 60 ? 'This was not accepted.' : `This must match ${pattern.source}` },
  ];
}
