import { isInstant, isPart, type Limit, type Part, resetOf } from './parts.ts';

// An error in the middle of a stream has one of these, and no status.
const limitCodes = /^(rate_limit_error|rate_limit_exceeded|usage_limit_reached)$/;
// These come as a 429 too, but somebody has to pay, or to raise a cap.
const moneyCodes =
  /^(insufficient_quota|usage_not_included|organization_usage_limit_exceeded)$|billing|balance|spend_limit/;
// Waiting mends neither one request that is larger than the whole limit, nor a balance that only the message tells of.
const hopeless = /^Request too large|insufficient (balance|credit|funds)|balance is too low/i;

/** A 429, or an SDK's error for one. */
export function httpLimit(parts: Part[]): Limit | undefined {
  const textsIn = (...names: string[]): string[] =>
    parts.flatMap((part) => names.map((name) => part[name])).filter((value) => typeof value === 'string');
  const codes = textsIn('type', 'code', 'error_code');
  const messages = textsIn('message');
  const statuses = parts.map((part) => part.status ?? part.statusCode).filter((status) => typeof status === 'number');

  const isLimit = statuses.length > 0 ? statuses.includes(429) : codes.some((code) => limitCodes.test(code));
  if (!isLimit || codes.some((code) => moneyCodes.test(code)) || messages.some((text) => hopeless.test(text))) {
    return undefined;
  }

  const headers = headersOf(parts);
  const now = Date.now();
  const hints = [
    ...parts.map(resetOf),
    now + numberIn(headers.get('retry-after-ms')),
    instantIn(headers.get('retry-after'), now),
    windowReset(headers, now),
    ...messages.map((text) => instantIn(/try again in ([\d.hms]+s)\b/.exec(text)?.[1], now)),
  ];
  return { retryAt: hints.find(isInstant) };
}

function headersOf(parts: Part[]): Map<string, string> {
  const headers = parts.map((part) => part.headers ?? part.responseHeaders).find(isPart) ?? {};
  const entries = Symbol.iterator in headers ? [...(headers as Iterable<unknown>)] : Object.entries(headers);
  return new Map(
    entries.filter(Array.isArray).map(([name, value]) => [String(name).toLowerCase(), String(value).trim()]),
  );
}

const resetHeader = /^(anthropic-ratelimit-[a-z-]+-reset|x-ratelimit-reset-[a-z-]+)$/;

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

const unitMs: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const year2001InSeconds = 1e9;

/** Reads seconds from now, Unix seconds, a duration such as `6m0s`, or a date. Gives NaN for anything else. */
function instantIn(given: string | undefined, now: number): number {
  const text = given ?? '';
  const seconds = numberIn(text);
  if (!Number.isNaN(seconds)) return seconds * 1000 + (seconds < year2001InSeconds ? now : 0);
  if (/^(\d+(\.\d+)?(ms|[smhd]))+$/.test(text)) {
    const terms = [...text.matchAll(/([\d.]+)([a-z]+)/g)];
    return terms.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (unitMs[unit] ?? 0), now);
  }
  // `Date.parse` alone would make a date of "-5". HTTP's oldest format names no zone, and means GMT.
  if (!/\d\d:\d\d:\d\d/.test(text)) return Number.NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}

function numberIn(text = ''): number {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
}
