import { isInstant, isPart, type Limit, type Part, resetOf } from './parts.ts';
import { delayIn, needsSomebody, resetIn } from './sentences.ts';

// An error in the middle of a stream has one of these, and no status.
const limitCodes = /^(rate_limit_error|rate_limit_exceeded|usage_limit_reached)$/;
// These come as a 429 too, but somebody has to pay, or to raise a cap.
const moneyCodes =
  /^(insufficient_quota|usage_not_included|organization_usage_limit_exceeded)$|billing|balance|spend_limit/i;
/** Gemini gives the delay to its next minute even when the quota that is used up is the day's. */
const leastDailyDelayMs = 5 * 60_000;

/** A 429, or an SDK's error for one. */
export function httpLimit(parts: Part[]): Limit | undefined {
  const valuesIn = (...names: string[]): unknown[] => parts.flatMap((part) => names.map((name) => part[name]));
  const textsIn = (...names: string[]): string[] => valuesIn(...names).filter((value) => typeof value === 'string');
  const codes = textsIn('type', 'code', 'error_code', 'name', 'reason');
  const messages = textsIn('message');
  // A stream that fails has begun with a 200.
  const statuses = valuesIn('status', 'statusCode', 'httpStatusCode').filter(
    (status) => typeof status === 'number' && status !== 200,
  );

  const hasLimitCode = codes.some((code) => limitCodes.test(code)) || valuesIn('code').includes(429);
  const isLimit = statuses.length > 0 ? statuses.includes(429) : hasLimitCode;
  if (!isLimit && !codes.includes('ThrottlingException')) return undefined;
  if (codes.some((code) => moneyCodes.test(code)) || messages.some(needsSomebody)) return undefined;

  const headers = headersOf(parts);
  const now = Date.now();
  const hints = [
    ...parts.map(resetOf),
    now + numberIn(headers.get('retry-after-ms')),
    instantIn(headers.get('retry-after'), now),
    windowReset(headers, now),
    ...textsIn('retryDelay').map((delay) => instantIn(delay, now)),
    ...messages.map((text) => resetIn(text, now, false)),
  ].filter(isInstant);
  const isDaily = textsIn('quotaId').some((id) => /PerDay|Daily/.test(id));
  return { retryAt: hints.find((hint) => !isDaily || hint > now + leastDailyDelayMs) };
}

/** OpenRouter also puts headers into its body. Those of the response itself count first. */
function headersOf(parts: Part[]): Map<string, string> {
  const entries = parts
    .map((part) => part.headers ?? part.responseHeaders)
    .filter(isPart)
    .reverse()
    .flatMap((headers) => (Symbol.iterator in headers ? [...(headers as Iterable<unknown>)] : Object.entries(headers)));
  return new Map(
    entries.filter(Array.isArray).map(([name, value]) => [String(name).toLowerCase(), String(value).trim()]),
  );
}

const resetHeader = /^(anthropic-ratelimit-[a-z-]+-reset|x-ratelimit-reset(-[a-z-]+)?)$/;

/** Each of a provider's limits has its own reset. All that are used up must have reset. */
function windowReset(headers: Map<string, string>, now: number): number | undefined {
  const windows = [...headers]
    .filter(([name]) => resetHeader.test(name))
    .map(([name, value]) => ({
      resetAt: instantIn(value, now),
      hasRoom: numberIn(headers.get(name.replace('reset', 'remaining'))) > 0,
    }))
    .filter(({ resetAt }) => isInstant(resetAt));
  const usedUp = windows.filter(({ hasRoom }) => !hasRoom);
  if (usedUp.length > 0) return Math.max(...usedUp.map(({ resetAt }) => resetAt));
  // The request needed more than one of them had left. Too early costs a retry, but too late may cost a day.
  return windows.length > 0 ? Math.min(...windows.map(({ resetAt }) => resetAt)) : undefined;
}

const year2001InSeconds = 1e9;

/** Reads seconds from now, Unix seconds or milliseconds, a duration such as `6m0s`, or a date. Gives NaN for the rest. */
function instantIn(given: string | undefined, now: number): number {
  const text = given ?? '';
  const number = numberIn(text);
  if (number >= year2001InSeconds * 1000) return number;
  if (!Number.isNaN(number)) return number * 1000 + (number < year2001InSeconds ? now : 0);
  const delay = delayIn(text);
  if (delay !== undefined) return now + delay;
  // `Date.parse` alone would make a date of "-5". HTTP's oldest format names no zone, and means GMT.
  if (!/\d\d:\d\d:\d\d/.test(text)) return Number.NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}

function numberIn(text = ''): number {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
}
