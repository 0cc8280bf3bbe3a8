import { type AskUserError, invalidAt, toError, toRefusal } from '@askuser/core';
import { statusOf } from '../../wire/errors.ts';

/** `{ error: { code, message, … } }`, with `retryAt` as an ISO date. */
export function errorResponse(error: AskUserError, status: number = statusOf(error)): Response {
  const headers = status === 401 ? { 'www-authenticate': 'Bearer' } : undefined;
  return Response.json({ error: { ...toRefusal(error), retryAt: error.retryAt } }, { status, headers });
}

/** A full queue has no time at which it lifts, so the wait for one is a guess. */
const usualRetryMs = 5_000;

/** `now` is the server's time, which `retryAt` goes by. */
export function withRetryAfter(response: Response, { retryAt }: AskUserError, now: number): Response {
  const waitMs = retryAt ? retryAt.getTime() - now : usualRetryMs;
  if (response.status === 429 || retryAt)
    response.headers.set('retry-after', String(Math.max(1, Math.ceil(waitMs / 1000))));
  return response;
}

export function isJson(request: Request): boolean {
  return /^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '');
}

export function isEventStream(response: Response): boolean {
  return response.headers.get('content-type') === 'text/event-stream';
}

export function notJson(): Response {
  return errorResponse(invalidAt('Content-Type', 'must be application/json.'), 415);
}

export function wrongMethod(allowed: readonly string[]): Response {
  const message = `This route takes ${allowed.join(' or ')}.`;
  const response = errorResponse(toError({ code: 'invalid', message }), 405);
  response.headers.set('allow', allowed.join(', '));
  return response;
}
