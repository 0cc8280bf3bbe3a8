// The router that askuser serves on its own sockets, ports and routes.
import { parse } from '@askuser/core/schemas';
import { getTRPCErrorFromUnknown, getTRPCErrorShape, initTRPC, type TRPCProcedureType } from '@trpc/server';
import superjson, { type SuperJSONResult } from 'superjson';
import type { Peer } from '../api/peer.ts';
import { jsonMistakeOf } from '../json-mistake.ts';
import { admit, CLIENT_ROLES } from './admission.ts';
import { withRefusal } from './errors.ts';
import { answerBatch, batchInput, createProcedures, type Procedures } from './procedures.ts';

const t = initTRPC.context<{ peer: Peer }>().create({
  // With `isDev`, which NODE_ENV would otherwise decide, errors carry stack traces.
  isDev: false,
  transformer: {
    serialize: (value: unknown): unknown => superjson.serialize(value),
    // The input was parsed for this call alone, so the usual deep copy would be wasted.
    deserialize: (value: SuperJSONResult): unknown => superjson.deserialize(value, { inPlace: true }),
  },
  errorFormatter: ({ shape, error }) => {
    const { cause } = error;
    if (cause instanceof SyntaxError) shape.message = `The request is not valid JSON: ${jsonMistakeOf(cause)}`;
    return withRefusal(shape, error);
  },
});

const procedures = createProcedures(t.procedure, (ctx: { peer: Peer }) => ctx.peer);

/**
 * The batch's own three steps, called directly. tRPC copies its options twice for each middleware, which was a tenth of a
 * round trip, and this router has no middleware but askuser's.
 */
async function batch({ ctx, getRawInput }: Parameters<typeof procedures.batch>[0]): Promise<unknown> {
  const sent = {
    peer: (ctx as { peer: Peer }).peer,
    staysOpen: 'never' as const,
    roles: CLIENT_ROLES,
    input: await getRawInput(),
  };
  return admit(sent, (admitted, input) => answerBatch(admitted, parse(batchInput, input)));
}

export const router = t.router<Procedures>({ ...procedures, batch: Object.assign(batch, procedures.batch) });

type Router = typeof router;

// An interface keeps its name in an app's declarations, where an alias would be spelled out with types that are private.
export interface AskUserRouter extends Router {}

/** A failure as it goes on the wire. */
export function errorShapeOf(thrown: unknown, type: TRPCProcedureType, path: string, peer: Peer): unknown {
  const failure = { error: getTRPCErrorFromUnknown(thrown), type, path, ctx: { peer }, input: undefined };
  return superjson.serialize(getTRPCErrorShape({ config: router._def._config, ...failure }));
}
