// Checks a task's input or result with any Standard Schema.
import { type Issue, invalidAt } from '@askuser/core';
import type { Validation } from '../schema-form/standard-schema.ts';

/** A schema of zod, valibot, arktype or any other library that follows standardschema.dev. */
export interface ValueSchema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Validation | Promise<Validation>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

type Checked = { value: unknown; issues?: undefined } | { issues: Issue[] };

export function requireSchema(option: string, schema: ValueSchema | undefined): void {
  if (schema !== undefined && typeof schema?.['~standard']?.validate !== 'function')
    throw invalidAt(option, "must be a Standard Schema, such as one of zod's, valibot's or arktype's.");
}

export async function checkValue(name: string, schema: ValueSchema, value: unknown): Promise<Checked> {
  const validation = await schema['~standard'].validate(value);
  if (!validation.issues) return { value: validation.value };
  // Not `map`: arktype's list is a subclass of Array.
  const issues = Array.from(validation.issues, ({ message, path = [] }) => {
    const field = [name, ...Array.from(path, (step) => String(typeof step === 'object' ? step.key : step))].join('.');
    return { field, message: `${field}: ${message}` };
  });
  return { issues };
}
