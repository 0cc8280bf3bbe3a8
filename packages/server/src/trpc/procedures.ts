// askuser's procedures as tRPC's, made on whichever builder they are to be served from.
import {
  type AgentFeedEvent,
  type AgentFeedInput,
  type AskUserError,
  type Batch,
  type BatchReply,
  isAskUserError,
  type Refusal,
  toRefusal,
  type UserFeedEvent,
  type UserFeedInput,
} from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import {
  type AnyTRPCProcedure,
  TRPCError,
  type TRPCMutationProcedure,
  type TRPCProcedureBuilder,
  type TRPCQueryProcedure,
  type TRPCSubscriptionProcedure,
  type TRPCUnsetMarker as Unset,
} from '@trpc/server';
import * as z from 'zod';
import type { Admitted, Api } from '../api/api.ts';
import type { Entry, Procedure } from '../api/connect.ts';
import { type PendingEvent, procedures } from '../api/procedures.ts';
import type { SingleInput, SingleOutput } from '../api/single-calls.ts';
import type { OperationName, Operations } from '../operations/index.ts';
import { trpcCodes } from '../wire/errors.ts';

/** A procedure builder with no input or output yet, such as `t.procedure` or one with middleware. */
export type BaseProcedure<
  Context = object,
  Meta = object,
  Overrides = object,
  ErrorShape = unknown,
> = TRPCProcedureBuilder<Context, Meta, Overrides, Unset, Unset, Unset, Unset, false, ErrorShape>;

interface Types<Input, Output, ErrorShape> {
  input: Input;
  output: Output;
  meta: object;
  errorShape: ErrorShape;
}

type Subscription<Input, Event, ErrorShape> = TRPCSubscriptionProcedure<
  Types<Input, AsyncIterable<Event, void, unknown>, ErrorShape>
>;

type Served = { [Name in OperationName]: Operations[Name]['procedure'] extends 'none' ? never : Name }[OperationName];

type Group<Prefix extends string, ErrorShape> = {
  [Name in Served as Name extends `${Prefix}.${infer Method}`
    ? Method
    : never]: Operations[Name]['procedure'] extends 'query'
    ? TRPCQueryProcedure<Types<SingleInput<Name>, SingleOutput<Name>, ErrorShape>>
    : TRPCMutationProcedure<Types<SingleInput<Name>, SingleOutput<Name>, ErrorShape>>;
};

type PrefixOf<Name> = Name extends `${infer Prefix}.${string}` ? Prefix : never;

export type Procedures<ErrorShape = unknown> = {
  [Prefix in PrefixOf<Served>]: Group<Prefix, ErrorShape> &
    (Prefix extends 'questions'
      ? { pending: Subscription<{ user?: string } | undefined, PendingEvent, ErrorShape> }
      : unknown);
} & {
  batch: TRPCMutationProcedure<Types<Batch, BatchReply, ErrorShape>>;
  userFeed: Subscription<UserFeedInput, UserFeedEvent, ErrorShape>;
  agentFeed: Subscription<AgentFeedInput, AgentFeedEvent, ErrorShape>;
};

/** `entryOf` finds the peer's way in, in the builder's context. */
export function createProcedures(base: object, entryOf: (context: never) => Entry): Procedures {
  const record: Record<string, AnyTRPCProcedure | Record<string, AnyTRPCProcedure>> = {};
  for (const [path, procedure] of procedures) {
    const [prefix = '', method] = path.split('.');
    const made = toTrpcProcedure(base as BaseProcedure, entryOf, procedure);
    record[prefix] = method ? Object.assign(record[prefix] ?? {}, { [method]: made }) : made;
  }
  return record as Procedures;
}

/** tRPC applies the schema itself, between `admit` and `run`, so that a host's tools can read the schema from the procedure. */
function toTrpcProcedure(
  base: BaseProcedure,
  entryOf: (context: never) => Entry,
  procedure: Procedure,
): AnyTRPCProcedure {
  // The package carries a tRPC of its own, and a host tells its errors by their class. Its tRPC wraps ours in that class.
  const coded = base.use(async ({ next }) => {
    const result = await next();
    if (result.ok || !isAskUserError(result.error.cause)) return result;
    throw toTrpcError(result.error.cause, result.error.constructor as typeof TRPCError);
  });
  const admitting: BaseProcedure<object, object, { askuser: Admitted }> = coded.use(
    async ({ ctx, getRawInput, next }) => {
      const entry = entryOf(ctx as never);
      const admitted = entry.admit(procedure, { input: await getRawInput() }, async (askuser, input) => {
        // tRPC would take twice as long over refusing it, to write out every issue.
        if (askuser.tab.hasLongInput) parse(procedure.input, input);
        // tRPC takes both at once, though its types offer them only apart.
        const onward = { ctx: { askuser }, getRawInput: async () => input };
        const result = await next(onward as Pick<typeof onward, 'ctx'>);
        if (result.ok) return result;
        const { cause = result.error } = result.error;
        // Refuses it again, in askuser's words.
        if (cause instanceof z.core.$ZodError) parse(procedure.input, input);
        throw cause;
      });
      return admitted.catch((error) => Promise.reject(entry.api.toPublicError(error)));
    },
  );
  const checked = admitting.input(procedure.input);
  if (procedure.type !== 'subscription') {
    return checked[procedure.type](({ ctx, input, signal }) => procedure.run(ctx.askuser, input, signal));
  }
  return checked.subscription(({ ctx, input, signal }) =>
    withTrpcErrors(ctx.askuser.api, procedure.run(ctx.askuser, input, signal) as AsyncIterable<unknown>),
  );
}

async function* withTrpcErrors(api: Api, events: AsyncIterable<unknown>): AsyncGenerator<unknown, void, unknown> {
  try {
    yield* events;
  } catch (error) {
    throw toTrpcError(api.toPublicError(error));
  }
}

function toTrpcError(cause: AskUserError, Class = TRPCError): TRPCError {
  return new Class({ code: trpcCodes[cause.code], message: cause.message, cause });
}

/** Puts askuser's own code and fields in `data.askuser`, beside whatever else the shape has. */
export function withRefusal<Shape extends { data: object }>(
  shape: Shape,
  { cause }: TRPCError,
): Omit<Shape, 'data'> & { data: Shape['data'] & { askuser: Refusal | undefined } } {
  return { ...shape, data: { ...shape.data, askuser: isAskUserError(cause) ? toRefusal(cause) : undefined } };
}
