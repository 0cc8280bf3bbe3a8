import type { ErrorCode, Refusal } from './errors.ts';

/**
 * What a rule decides. Rules are pure: `(state, command, now) -> decision`. They assume that the scope's overdue
 * deadlines have been applied, and that the caller may do what it asks.
 */
export type Decision<Write, Result> =
  | { readonly writes: readonly Write[]; readonly result: Result; readonly refusal?: undefined }
  | { readonly refusal: Refusal };

export function refuse(code: ErrorCode, message: string, fields?: Partial<Refusal>): { refusal: Refusal } {
  return { refusal: { code, message, ...fields } };
}

/** Writes one record, which is also the result. */
export function write<R>(record: R): { writes: R[]; result: R } {
  return { writes: [record], result: record };
}

export function unchanged<R>(result: R): { writes: never[]; result: R } {
  return { writes: [], result };
}
