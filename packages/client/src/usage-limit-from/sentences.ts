// What Claude Code, Codex and Gemini CLI say to people when they stop at a limit.
import { isInstant, type Limit } from './parts.ts';
import { nextTimeIn } from './wall-clock.ts';

/** What a program, an adapter or an SDK puts before the sentence: a bullet, and the kind of error. */
const lead =
  /^\s*(?:[■●•⏺⎿✕✖✗⚠]\ufe0f?\s*)?(?:(?:\w*Error|Internal error|\[?API Error|Claude Code returned an error result|An unexpected critical error occurred): ?)*/i;

// Only the start of a text counts: further on, a model or a log may be quoting it.
const limits = [
  /^You['’]ve (?:hit|reached) your (?:[^.·]|\.(?=\S)){0,60}limit/,
  /^You['’]re out of (?:extra usage|usage credits)/,
  /^(?:Claude (?:AI )?usage|5-hour|Session|Weekly|Opus weekly) limit reached/,
  /^(?:Request rejected \(429\)|Server is temporarily limiting requests|429 \{)/,
  /^(?:exceeded retry limit, last status: 429|rate limit exceeded: |stream disconnected before completion: Rate limit)/,
  /^You have exhausted your (?:daily quota|capacity)/,
];
const geminiLimit = /\(Status: (?:429|RESOURCE_EXHAUSTED)\)\]?\s*$|\]\nPlease wait and try again later\. To increase/;

// Waiting mends neither a request that is larger than the whole limit, nor an empty balance, nor a plan that has no quota.
const hopeless =
  /(?:^|: )Request too large|insufficient[ _](?:balance|credit|funds|quota)|balance is too low|credits are depleted|spend(?:ing)? cap|out of credits|limit: 0(?![\d.,]\d|\d)|^Quota exceeded\. Check your plan|^To use Codex with your/i;
/** Claude blames these when extra usage cannot cover a plan's limit. Then it also says when that limit resets. */
const paidUsage = /(?:spend|monthly usage) limit|out of (?:extra usage|usage credits)|requires usage credits/;

export function needsSomebody(text: string): boolean {
  return hopeless.test(text.replace(lead, '')) || (paidUsage.test(text) && !/\bresets /.test(text));
}

export function sentenceLimit(text: string): Limit | undefined {
  const sentence = text.replace(lead, '');
  const isLimit = limits.some((limit) => limit.test(sentence)) || (sentence !== text && geminiLimit.test(sentence));
  return isLimit && !needsSomebody(sentence) ? { retryAt: resetIn(sentence) } : undefined;
}

const beforeTime =
  /(?:\b(?:resets?|refresh(?:es|ed)?|renew(?:s|ed)?|try again|retry|available again|regain access|until)(?:[ _]?(?:at|on|after|time|date))?(?: is)?"?:?\s"?|将[在于]\s?)(?=(.{1,80}))/gi;
/** A program passes these on from its provider, whose clock may be anywhere. */
const passedOn = /\b429\b|rate limit/i;

/** The reset that a text tells of, as a time or as a delay. */
export function resetIn(
  text: string,
  now: number = Date.now(),
  isWrittenHere: boolean = !passedOn.test(text),
): number | undefined {
  const seconds = /(?:limit reached\||resets? at )(\d{10})(?:\d{3})?\b/.exec(text)?.[1];
  if (seconds) return Number(seconds) * 1000;
  const delay = delayIn(/\b(?:try again|retry|resets?) (?:in|after) (\d.*)/i.exec(text)?.[1] ?? '');
  if (delay !== undefined) return now + delay;
  const times = [...text.matchAll(beforeTime)].slice(0, 5);
  return times.map(([, time = '']) => nextTimeIn(time, now, isWrittenHere)).find(isInstant);
}

const unitMs: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** The milliseconds that a text starts with, as in `19h14m47s` or `2 days 3 hours`. */
export function delayIn(text: string): number | undefined {
  const terms = [
    ...text.matchAll(
      /(\d+(?:\.\d+)?) ?(ms|[smhd]|(?:sec|second|min|minute|hr|hour|day|week)s?)(?![a-z]),? ?(?:and )?/gy,
    ),
  ];
  const msOf = (unit = ''): number => unitMs[unit] ?? unitMs[unit.charAt(0)] ?? 0;
  return terms.length > 0 ? terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * msOf(unit), 0) : undefined;
}
