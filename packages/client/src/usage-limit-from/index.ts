import { isUsageLimitError, UsageLimitError } from '../usage-limit.ts';
import { claudeLimit, codexLimit } from './events.ts';
import { httpLimit } from './http.ts';
import { partsOf } from './parts.ts';

/**
 * Turns what a provider sends at a rate or usage limit into a `UsageLimitError`, for a handler to throw. It takes an
 * SDK's error, a `Response`, `{ status, headers, body }`, or an event of Claude or Codex. Anything else gives undefined,
 * and so does an exhausted balance or a spending cap. It never reads a `Response`'s body.
 */
export function usageLimitFrom(source: unknown, options: { checkpoint?: unknown } = {}): UsageLimitError | undefined {
  const parts = partsOf(source);
  const known = parts.find(isUsageLimitError) as UsageLimitError | undefined;
  const { checkpoint = known?.checkpoint } = options;
  if (known && checkpoint === known.checkpoint) return known;

  const limit = known ?? httpLimit(parts) ?? claudeLimit(parts) ?? codexLimit(parts);
  if (!limit) return undefined;
  const message = source instanceof Error ? source.message : undefined;
  return new UsageLimitError({ retryAt: limit.retryAt, checkpoint, message, cause: source });
}
