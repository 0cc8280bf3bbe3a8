// The parts of Standard Schema (standardschema.dev) that a form needs, and how a JSON Schema is got from one.
import { invalidAt, messageOf, type Values } from '@askuser/core';

export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type Validation =
  { readonly value: unknown; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

type Converter = (options: {
  target: 'draft-2020-12';
  libraryOptions?: Record<string, unknown>;
}) => Record<string, unknown>;

/** A Standard Schema that offers JSON Schema. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly vendor: string;
    readonly validate: (value: unknown) => Validation | Promise<Validation>;
    readonly jsonSchema: { readonly input: Converter; readonly output: Converter };
    readonly types?: { readonly output: Output } | undefined;
  };
}

/** The JSON Schema of an object. */
interface PlainSchema {
  readonly '~standard'?: undefined;
  readonly type: string;
  readonly properties: object;
  readonly required?: readonly string[];
}

export type FormSchema = StandardSchema | PlainSchema;

export type OutputOf<Schema> = Schema extends StandardSchema<infer Output> ? Output : Values;

export function isStandard(schema: FormSchema): schema is StandardSchema {
  return schema?.['~standard'] !== undefined;
}

/**
 * By default, each of these throws at a rule that JSON Schema cannot state. `validate` applies such rules later. A type
 * that it cannot state becomes an empty schema, which is then refused by its name.
 */
const lenientOptions: Record<string, Record<string, unknown>> = {
  zod: { unrepresentable: 'any' },
  valibot: { errorMode: 'ignore' },
  arktype: { fallback: ({ base }: { base: unknown }) => base },
};

export function jsonSchemaOf(schema: StandardSchema, side: 'input' | 'output'): Record<string, unknown> {
  const { vendor, jsonSchema } = schema['~standard'];
  const refuse = (problem: string): Error => invalidAt('schema', problem);
  if (typeof jsonSchema?.[side] !== 'function') {
    throw refuse(
      'offers no JSON Schema. Use zod 4.2 or later and not zod/mini, or wrap a valibot schema in toStandardJsonSchema().',
    );
  }
  try {
    return jsonSchema[side]({ target: 'draft-2020-12', libraryOptions: lenientOptions[vendor] });
  } catch (error) {
    throw refuse(`cannot be turned into JSON Schema: ${messageOf(error)}`);
  }
}
