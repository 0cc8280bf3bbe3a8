import type { Question } from '@askuser/client';
import { absoluteTime } from '../../form/absolute-time.ts';
import { countdownOf } from '../../form/countdown.ts';

const units = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "in 5 hours". It moves to a larger unit only from two of them, so that rounding misleads little. */
export function relativeTime(at: Date, now: number, locale: string): string {
  const ms = at.getTime() - now;
  const [unit, unitMs] = units.find(([, size]) => Math.abs(ms) >= 2 * size) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ms / unitMs), unit);
}

/** For a label that has both `{relative}` and `{absolute}`. */
export function relativeAndAbsolute(at: Date, now: number, locale: string): { relative: string; absolute: string } {
  return { relative: relativeTime(at, now, locale), absolute: absoluteTime(at, now, locale) };
}

/** A countdown in the last hour. Before that, whole hours or days, so that a list of them holds still. */
export function timeLeft(question: Question, now: number, locale: string): string {
  const ms = +question.expiresAt - now;
  if (ms < 3_600_000) return countdownOf(question, now).text;
  const [unit, unitMs] = units[ms < 2 * 86_400_000 ? 1 : 0];
  return Math.floor(ms / unitMs).toLocaleString(locale, { style: 'unit', unit });
}
