import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { usageLimitFrom } from './index.ts';

// A Tuesday, and 4am in Muscat.
const now = Date.parse('2030-01-01T00:00:00Z');
beforeEach(() => {
  vi.useFakeTimers({ now, toFake: ['Date'] });
});
afterEach(() => {
  vi.useRealTimers();
});

function resetOf(source) {
  const limit = usageLimitFrom(source);
  return limit ? (limit.retryAt?.toISOString().slice(0, 19) ?? 'unknown') : 'no limit';
}
const here = (...parts) => new Date(...parts).toISOString().slice(0, 19);
const claude = (time) => `You've hit your 5-hour limit · resets ${time}`;
const spendLimit = "You've hit your org's monthly spend limit · ask your admin to raise it";

it.each([
  ['4:10am (Asia/Muscat)', '2030-01-01T00:10:00'],
  ['3am (Asia/Muscat)', '2030-01-01T23:00:00'],
  ['12am (UTC)', '2030-01-01T00:01:00'],
  ['11:58pm (UTC)', '2030-01-01T00:01:00'],
  ['12pm (Asia/Kathmandu)', '2030-01-01T06:15:00'],
  ['5pm (America/Los_Angeles)', '2030-01-01T01:00:00'],
  ['Jan 5, 6:47pm (Asia/Muscat)', '2030-01-05T14:47:00'],
  ['Jan 5 at 6\u202fPM (Asia/Muscat)', '2030-01-05T14:00:00'],
  ['Jan 2, 1pm (America/Argentina/Buenos_Aires)', '2030-01-02T16:00:00'],
  ['Mon 12:00am (UTC)', '2030-01-07T00:00:00'],
  ['Jul 1, 2030, 9am (Europe/London)', '2030-07-01T08:00:00'],
  ['Nov 3, 2030, 1:30am (America/New_York)', '2030-11-03T05:30:00'],
  ['Mar 10, 2030, 3am (America/New_York)', '2030-03-10T07:00:00'],
  ['Dec 30, 6pm (UTC)', 'unknown'],
  ['Feb 30, 2030, 6pm (UTC)', 'unknown'],
  ['4am (Mars/Olympus)', 'unknown'],
  ['soon', 'unknown'],
])('reads the time %s', (time, expected) => expect(resetOf(claude(time))).toBe(expected));

const refused = (message) => ({ status: 429, body: { error: { message } } });

it.each([
  ['will reset at 2030-01-07T09:00:00Z', '2030-01-07T09:00:00'],
  ['will reset at 2030-01-07T09:00:30.000+08:00.', '2030-01-07T01:00:30'],
  ['will reset at 2030-01-07 09:00:00 +0530 IST', '2030-01-07T03:30:00'],
  ['will reset at 2030-01-07 09:00 (UTC-3)', '2030-01-07T12:00:00'],
  ['resets on 2030/1/7 9:00 Asia/Tokyo', '2030-01-07T00:00:00'],
  ['is used up. You will regain access on 2030-01-07 at 09:00 UTC.', '2030-01-07T09:00:00'],
  ['is used up until Mon, 07 Jan 2030 21:00:00 GMT', '2030-01-07T21:00:00'],
  ['is used up. Retry later, or try again after January 7, 2030 at 9:00 a.m. PST', '2030-01-07T17:00:00'],
  ['is used up. Reset time: 7th January, 21:00 CET', '2030-01-07T20:00:00'],
  ['resets at 1894006800', '2030-01-07T09:00:00'],
  ['refreshes on 1/7/2030, 9:00:00 AM UTC', '2030-01-07T09:00:00'],
  ['renews on 07.01.2030 09:00 UTC', '2030-01-07T09:00:00'],
  // With no zone, it is that time in Kiribati first.
  ['will reset at 2030-01-07 09:00:00', '2030-01-06T19:00:00'],
  ['will reset at 2030-01-07 09:00:00 CST', '2030-01-06T19:00:00'],
  ['will reset at Jan 7, 2030 9:00 AM', '2030-01-06T19:00:00'],
  ['将在 2030-01-07 09:00:00 重置', '2030-01-06T19:00:00'],
  ['resets on 2030-01-07.', '2030-01-06T10:00:00'],
  ['will reset at 2030-01-01 09:00:00', 'unknown'],
  ['will reset at 2030-13-07 09:00:00', 'unknown'],
  ['will reset at 2030-01-07 29:00:00', 'unknown'],
  ['resets 3 times a day', 'unknown'],
])('reads a 429 whose limit %s, also as a program passes it on', (words, expected) => {
  const sources = [refused(`Your limit ${words}`), `API Error: Request rejected (429) · Your limit ${words}`];
  expect(sources.map(resetOf)).toEqual([expected, expected]);
});

it('does not read a date the other way round once it has passed', () => {
  vi.setSystemTime('2030-01-02T12:00:00Z');
  expect(resetOf(refused('Resets at 1/2/2030 09:00'))).toBe('unknown');
});

it('takes the second of two equal times once clocks have gone back', () => {
  vi.setSystemTime('2030-11-03T06:00:00Z');
  expect(resetOf(claude('1:30am (America/New_York)'))).toBe('2030-11-03T06:30:00');
});

it.each([
  [`${spendLimit} · your 5-hour limit resets 9am (UTC)`, '2030-01-01T09:00:00'],
  [spendLimit, 'no limit'],
  ["You're out of extra usage · resets 9am (UTC)", '2030-01-01T09:00:00'],
  ["You're out of usage credits. Run /usage-credits to keep using", 'no limit'],
  ["You've hit your Opus 5.5 weekly limit · resets 9am (UTC)", '2030-01-01T09:00:00'],
  ["You've hit your stride. The limit is the sky", 'no limit'],
  ['■ You’ve hit your usage limit. Try again in 2 hours.', '2030-01-01T02:00:00'],
  [`  ⎿  ${claude('9am (UTC)')}`, '2030-01-01T09:00:00'],
  [`Internal error: ${claude('9am (UTC)')}`, '2030-01-01T09:00:00'],
  ['Claude AI usage limit reached|1893474000', '2030-01-01T05:00:00'],
  ['API Error: Request rejected (429) · This request would exceed your rate limit.', 'unknown'],
  ['API Error: Server is temporarily limiting requests (not your usage limit) · Slow down', 'unknown'],
  ["You've used 90% of your session limit · resets 9am (UTC)", 'no limit'],
  ['Credit balance is too low', 'no limit'],
  [
    'ERROR: You’ve hit your usage limit. Upgrade to Pro or try again at Jan 3rd, 2030 6:48 PM.',
    here(2030, 0, 3, 18, 48),
  ],
  ["ERROR: You've hit your usage limit. Try again in 2 days 3 hours 5 minutes.", '2030-01-03T03:05:00'],
  ["You've hit your usage limit. Try again in 1 week, 3 hrs and 5 mins.", '2030-01-08T03:05:00'],
  ['ERROR: You’ve hit your usage limit. Try again later.', 'unknown'],
  ['ERROR: exceeded retry limit, last status: 429 Too Many Requests', 'unknown'],
  ['ERROR: exceeded retry limit, last status: 500 Internal Server Error', 'no limit'],
  ['ERROR: You hit your spend cap set in your workspace.', 'no limit'],
  [
    'An unexpected critical error occurred: You have exhausted your daily quota on this model. (Status: 429)',
    'unknown',
  ],
  [
    '[API Error: You have exhausted your capacity on this model. Your quota will reset after 19h14m47s.]',
    '2030-01-01T19:14:47',
  ],
  [
    '[API Error: Please retry in 38s.]\nPlease wait and try again later. To increase your limits, ask.',
    '2030-01-01T00:00:38',
  ],
])('reads the line %j', (line, expected) => {
  expect([resetOf(line), resetOf(new Error(line))]).toEqual([expected, expected]);
});

const rejected = 'API Error: Request rejected (429) · Too fast';
const assistant = (text, fields) => ({
  type: 'assistant',
  message: { type: 'message', content: [{ text }] },
  ...fields,
});
const result = (text, fields) => ({ type: 'result', result: text, ...fields });
const codex = (message, codexErrorInfo = 'usageLimitExceeded') => ({ message, codexErrorInfo });

it.each([
  [assistant(rejected, { error: 'rate_limit' }), 'unknown'],
  [assistant(claude('9am (UTC)'), { error: 'rate_limit' }), '2030-01-01T09:00:00'],
  [assistant(spendLimit, { error: 'rate_limit' }), 'no limit'],
  [assistant('Credit balance is too low', { error: 'billing_error' }), 'no limit'],
  [assistant(claude('9am (UTC)')), 'no limit'],
  [result('Too fast', { is_error: true, api_error_status: 429 }), 'unknown'],
  [result(claude('9am (UTC)'), { is_error: true }), '2030-01-01T09:00:00'],
  [result(claude('9am (UTC)'), { is_error: false }), 'no limit'],
  [{ type: 'system', subtype: 'api_retry', error: 'rate_limit', error_status: 429 }, 'no limit'],
  [{ method: 'error', params: { error: codex('Stopped'), willRetry: false } }, 'unknown'],
  [{ method: 'error', params: { error: codex('Slow', 'rateLimitExceeded'), willRetry: true } }, 'no limit'],
  [
    { method: 'turn/completed', params: { turn: { error: codex('Try again at Jan 3rd, 2030 6:48 PM.') } } },
    here(2030, 0, 3, 18, 48),
  ],
  [codex('Gave up', { responseTooManyFailedAttempts: { httpStatusCode: 429 } }), 'unknown'],
  [codex('Quota exceeded. Check your plan and billing details.'), 'no limit'],
  [codex('To use Codex with your ChatGPT plan, upgrade to Plus'), 'no limit'],
  [{ code: -32603, message: 'Internal error: Slow down', data: { errorKind: 'rate_limit' } }, 'unknown'],
  [{ code: -32603, message: `Internal error: ${spendLimit}`, data: { errorKind: 'rate_limit' } }, 'no limit'],
  [{ _meta: { '_claude/rateLimit': { status: 'rejected', resetsAt: 1893474000 } } }, '2030-01-01T05:00:00'],
  [codex('Too long', 'contextWindowExceeded'), 'no limit'],
  [{ type: 'turn.failed', error: { message: 'You’ve hit your usage limit.' } }, 'unknown'],
  [{ msg: { type: 'agent_message', message: 'You’ve hit your usage limit. {"code":429}' } }, 'no limit'],
])('reads the event %j', (event, expected) => {
  expect([resetOf(event), resetOf(JSON.stringify(event))]).toEqual([expected, expected]);
});

it("reads what the Claude Agent SDK's query() throws", () => {
  expect(resetOf(new Error(`Claude Code returned an error result: ${rejected}`))).toBe('unknown');
});
