import { checkOptions } from '@askuser/core';
import { isUsageLimitError, UsageLimitError } from '../usage-limit.ts';
import { claudeLimit, codexLimit, endedTurnLimit, isRetrying } from './events.ts';
import { httpLimit } from './http.ts';
import { errorTextOf, type Limit, type Part, partsOf } from './parts.ts';
import { sentenceLimit } from './sentences.ts';

/**
 * Turns what a provider sends at a rate or usage limit into a `UsageLimitError`, for a handler to throw. It takes an
 * SDK's error, a `Response`, `{ status, headers, body }`, an event of Claude or Codex, or the line with which Claude Code,
 * Codex or Gemini CLI stops. Anything else gives undefined, and so does an exhausted balance or a spending cap. It never
 * reads a `Response`'s body.
 *
 * A 429's reset is the first of: `resets_at` or `resets_in_seconds` in the body, `retry-after-ms`, `Retry-After`, the
 * provider's rate-limit headers, Gemini's `retryDelay`, and a delay or time in the message. A program's time with no zone
 * is read in this machine's. A provider's date with no zone is taken as the earliest that it could mean.
 *
 * @example
 * agent.serve(({ instruction, signal }) =>
 *   callModel(instruction, signal).catch((error) => Promise.reject(usageLimitFrom(error) ?? error)),
 * );
 */
export function usageLimitFrom(source: unknown, options: { checkpoint?: unknown } = {}): UsageLimitError | undefined {
  checkOptions(options, { checkpoint: 1 });
  const parts = partsOf(source);
  const known = parts.find(isUsageLimitError) as UsageLimitError | undefined;
  const { checkpoint = known?.checkpoint } = options;
  if (known && checkpoint === known.checkpoint) return known;

  const limit = known ?? limitIn(source, parts);
  if (!limit) return undefined;
  const message = source instanceof Error ? source.message : undefined;
  return new UsageLimitError({ retryAt: limit.retryAt, checkpoint, message, cause: source });
}

function limitIn(source: unknown, parts: Part[]): Limit | undefined {
  if (parts.length === 0) return typeof source === 'string' ? sentenceLimit(source) : undefined;
  if (parts.some(isRetrying)) return undefined;
  // A status comes with codes, which say more than its words do.
  if (parts.some(hasStatus)) return httpLimit(parts);
  const sentences = parts.map((part) => sentenceLimit(errorTextOf(part) ?? ''));
  return (
    httpLimit(parts) ?? claudeLimit(parts) ?? codexLimit(parts) ?? endedTurnLimit(parts) ?? sentences.find(Boolean)
  );
}

function hasStatus({ status, statusCode }: Part): boolean {
  return [status, statusCode].some((code) => typeof code === 'number' && code >= 400);
}
