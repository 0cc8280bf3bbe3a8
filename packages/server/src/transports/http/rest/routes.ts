// The routes, derived from the table of operations. The handlers and the OpenAPI document are both made from them.

import * as z from 'zod';
import type { Procedure } from '../../../api/connect.ts';
import { procedureFor } from '../../../api/procedures.ts';
import { LONGEST_WAIT_MS } from '../../../api/single-calls.ts';
import { operations } from '../../../operations/index.ts';
import type { Operation, RestRoute } from '../../../operations/operation.ts';
import { isoDate } from '../../../operations/results/shapes.ts';

export interface Route extends Pick<RestRoute, 'name' | 'summary'> {
  readonly method: 'GET' | 'POST';
  /** As OpenAPI writes it. */
  readonly path: string;
  readonly operation: Operation;
  readonly procedure: Procedure;
  /** What it takes in the query or the body: the operation's input, with ISO dates and without the path's fields. */
  readonly fields: Record<string, z.ZodType>;
  /** The fields that its path holds. */
  readonly inPath: readonly string[];
  readonly inJson: readonly string[];
}

const waitMs = z
  .number()
  .min(0)
  .meta({ description: `How long to wait for an ending, or for a task to claim. No wait passes ${LONGEST_WAIT_MS}.` });

function toRoute(
  operation: Operation,
  { request, name, summary, requires = [], omits = [], inJson = [] }: RestRoute,
): Route {
  const [method, path] = request.split(' ') as [Route['method'], string];
  const fields: Route['fields'] = { ...operation.input.shape };
  for (const field of operation.dates ?? []) fields[field] = isoDate.optional();
  if (operation.awaits) fields.waitMs = waitMs.optional();
  for (const field of requires) fields[field] = (fields[field] as z.ZodOptional<z.ZodType>).unwrap();
  const inPath = path.match(/(?<={)\w+/g) ?? [];
  for (const field of [...inPath, ...omits]) delete fields[field];
  const viaRest: Operation = {
    ...operation,
    run: (call, input) => operation.run({ ...call, via: call.via ?? 'rest' }, input),
  };
  return {
    method,
    path: `/v1${path}`,
    name,
    summary,
    operation,
    procedure: procedureFor(viaRest),
    fields,
    inPath,
    inJson,
  };
}

export const routes: readonly Route[] = [...operations.values()]
  .flatMap((operation) => operation.routes.map((route) => toRoute(operation, route)))
  // Fixed paths come before `{id}`, which would match them too.
  .sort((a, b) => Number(a.path.includes('{')) - Number(b.path.includes('{')));
