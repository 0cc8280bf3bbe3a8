// How tRPC is set up for the router: its context, its transformer, and the form that errors take.
import { type ErrorCode, isAskUserError, toRefusal } from '@askuser/core';
import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server';
import superjson, { type SuperJSONResult } from 'superjson';
import type { Identify } from './access.ts';
import type { Api } from './api.ts';

/** One connection: a socket, a port, or an HTTP request. */
export interface Context {
  readonly api: Api;
  /** Asked anew for each call, because a socket outlives its token. */
  readonly identify: Identify;
  readonly drained?: () => Promise<void> | undefined;
  /** Holds a call of so many commands back, while a socket is owed too many replies. */
  readonly inTurn?: <Reply>(commands: number, call: () => Promise<Reply>) => Promise<Reply>;
  /** Aborts when a socket or port closes. There, tRPC aborts the signals of subscriptions, and not those of calls. */
  readonly closed?: AbortSignal;
  /** Open feeds and long polls. */
  subscriptions: number;
}

export const trpcCodes: Record<ErrorCode, TRPC_ERROR_CODE_KEY> = {
  invalid: 'BAD_REQUEST',
  unauthorized: 'UNAUTHORIZED',
  forbidden: 'FORBIDDEN',
  not_found: 'NOT_FOUND',
  skipped: 'CONFLICT',
  expired: 'CONFLICT',
  cancelled: 'CONFLICT',
  already_settled: 'CONFLICT',
  key_conflict: 'CONFLICT',
  task_failed: 'CONFLICT',
  delegation_cycle: 'CONFLICT',
  lease_lost: 'CONFLICT',
  breaker_open: 'TOO_MANY_REQUESTS',
  quota_exceeded: 'TOO_MANY_REQUESTS',
  unavailable: 'SERVICE_UNAVAILABLE',
  internal: 'INTERNAL_SERVER_ERROR',
};

export const t = initTRPC.context<Context>().create({
  // With `isDev`, which NODE_ENV would otherwise decide, errors carry stack traces.
  isDev: false,
  transformer: {
    serialize: (value: unknown): unknown => superjson.serialize(value),
    // The input was parsed for this call alone, so the usual deep copy would be wasted.
    deserialize: (value: SuperJSONResult): unknown => superjson.deserialize(value, { inPlace: true }),
  },
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    data: { ...shape.data, askuser: isAskUserError(error.cause) ? toRefusal(error.cause) : undefined },
  }),
});

export function toTrpcError(api: Api, error: unknown): TRPCError {
  const cause = api.toPublicError(error);
  return new TRPCError({ code: trpcCodes[cause.code], message: cause.message, cause });
}
