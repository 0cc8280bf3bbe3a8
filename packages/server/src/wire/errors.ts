// Failures as tRPC's protocol writes them.
import { type AskUserError, type ErrorCode, toRefusal } from '@askuser/core';
import superjson from 'superjson';

/** The JSON-RPC code and the HTTP status of each tRPC code that askuser sends. */
const numbers = {
  PARSE_ERROR: [-32700, 400],
  BAD_REQUEST: [-32600, 400],
  UNAUTHORIZED: [-32001, 401],
  FORBIDDEN: [-32003, 403],
  NOT_FOUND: [-32004, 404],
  CONFLICT: [-32009, 409],
  PAYLOAD_TOO_LARGE: [-32013, 413],
  TOO_MANY_REQUESTS: [-32029, 429],
  INTERNAL_SERVER_ERROR: [-32603, 500],
  SERVICE_UNAVAILABLE: [-32603, 503],
} as const;

export type TrpcCode = keyof typeof numbers;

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
  return numbers[trpcCodes[code]][1];
}

/** A failure of the protocol's own, such as a malformed message. Only a refusal has `askuser`. */
export function wireError(code: TrpcCode, message: string, path?: string, askuser?: object): object {
  const [number, httpStatus] = numbers[code];
  return superjson.serialize({
    message,
    code: number,
    data: { code, httpStatus, ...(path !== undefined && { path }), askuser },
  });
}

export function wireRefusal(error: AskUserError, path: string): object {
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
