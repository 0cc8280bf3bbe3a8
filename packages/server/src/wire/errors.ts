// Failures as tRPC's protocol writes them.
import { type AskUserError, type ErrorCode, toRefusal } from '@askuser/core';
import type { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { TRPC_ERROR_CODES_BY_KEY, type TRPC_ERROR_CODE_KEY as TrpcCode } from '@trpc/server/rpc';
import superjson from 'superjson';

export const trpcCodes: Record<ErrorCode, TrpcCode> = {
  invalid: 'BAD_REQUEST',
  unauthorized: 'UNAUTHORIZED',
  forbidden: 'FORBIDDEN',
  not_found: 'NOT_FOUND',
  denied: 'CONFLICT',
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

export function statusOf({ code }: AskUserError): number {
  return httpStatusOf(trpcCodes[code]);
}

const httpStatusOf = (code: TrpcCode): number => getHTTPStatusCodeFromError({ code } as TRPCError);

/** A failure of the protocol's own, such as a malformed message. Only a refusal has `askuser`. */
export function wireError(code: TrpcCode, message: string, path?: string, askuser?: object): object {
  return superjson.serialize({
    message,
    code: TRPC_ERROR_CODES_BY_KEY[code],
    data: { code, httpStatus: httpStatusOf(code), ...(path !== undefined && { path }), askuser },
  });
}

export function wireRefusal(error: AskUserError, path?: string): object {
  return wireError(trpcCodes[error.code], error.message, path, toRefusal(error));
}

/** Words what was thrown while a request was being read. */
export function whyUnreadable(thrown: unknown): string {
  return thrown instanceof SyntaxError
    ? `The request is not valid JSON: ${jsonMistakeOf(thrown)}`
    : (thrown as Error).message;
}

/** What `JSON.parse` had against a request, without its quote of the text around the mistake, which may hold a secret. */
export function jsonMistakeOf({ message }: Error): string {
  return message.endsWith('is not valid JSON') ? 'Unexpected token. Text needs double quotes.' : message;
}
