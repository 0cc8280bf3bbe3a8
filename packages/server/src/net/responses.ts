import { type AskUserError, toRefusal } from '@askuser/core';
import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { trpcCodes } from '../api/router.ts';

export function statusOf(error: AskUserError): number {
  return getHTTPStatusCodeFromError(new TRPCError({ code: trpcCodes[error.code] }));
}

/** `{ error: { code, message, … } }`, with `retryAt` as an ISO date. */
export function errorResponse(error: AskUserError, status: number = statusOf(error)): Response {
  return Response.json({ error: { ...toRefusal(error), retryAt: error.retryAt } }, { status });
}
