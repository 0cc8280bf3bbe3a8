// How a program that has stopped tells of a usage limit: as `askuser work` asks it to, or as coding agents do unasked.
import { stripVTControlCharacters } from 'node:util';
import { UsageLimitError, usageLimitFrom } from '@askuser/client/node';
import { ifPossible, refuseRoundedIntegers } from '@askuser/core';
import { readDuration } from '../duration.ts';
import type { Exit } from './child.ts';

/** EX_TEMPFAIL in sysexits.h. */
const TRY_AGAIN_LATER = 75;
/** A script around the agent may add a few lines. Anything earlier is the work itself, which may be about limits. */
const lastLinesRead = 5;
/** Where Gemini CLI begins its last error, which has several lines: as text, or as indented JSON. */
const errorStart = /^(?:An unexpected critical error occurred:|\[API Error: |\{$)/;

/** The limit that a program's failure stands for, if any. */
export function usageLimitOf({ code, output, lastErrors }: Exit): UsageLimitError | undefined {
  if (code === 0 || code === null) return undefined;
  const lines = linesOf(output.toString());
  const printed = printedLimit(lines) ?? printedLimit(linesOf(lastErrors));
  if (code !== TRY_AGAIN_LATER) return printed && limitUntil(printed.retryAt);

  const lastLine = lines.at(-1)?.trim() ?? '';
  const { retryAt: given, checkpoint } = asObject(lastLine) ?? { retryAt: lastLine };
  if (checkpoint !== undefined) refuseRoundedIntegers(lastLine, "The program's checkpoint");
  const retryAt = readTime(typeof given === 'string' ? given : String(JSON.stringify(given)), Date.now());
  return limitUntil(retryAt ?? printed?.retryAt, checkpoint);
}

function linesOf(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
}

function printedLimit(lines: string[]): UsageLimitError | undefined {
  const start = lines.map((line) => errorStart.test(line)).lastIndexOf(true);
  const lastError = start < 0 ? [] : [lines.slice(start).join('\n')];
  const limits = [...lastError, ...lines.slice(-lastLinesRead).reverse()].map((text) => usageLimitFrom(text));
  return limits.find((limit) => limit?.retryAt) ?? limits.find(Boolean);
}

function limitUntil(retryAt: Date | undefined, checkpoint?: unknown): UsageLimitError {
  const message = retryAt
    ? `Its usage limit resets at ${retryAt.toISOString()}.`
    : 'It gave no reset time, so it is tried again after a growing delay.';
  return new UsageLimitError({ retryAt, checkpoint, message });
}

function asObject(line: string): { retryAt?: unknown; checkpoint?: unknown } | undefined {
  return line.startsWith('{') ? ifPossible(() => JSON.parse(line)) : undefined;
}

/** Strict, because `Date` finds a date in nearly any line of a log. */
function readTime(text: string, now: number): Date | undefined {
  let ms = now + (readDuration(text) ?? Number.NaN);
  if (/^\d{10}(\.\d+)?$/.test(text)) ms = Number(text) * 1_000;
  else if (/^\d{13}$/.test(text)) ms = Number(text);
  else if (/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?$/.test(text)) ms = Date.parse(text);
  return Number.isNaN(ms) ? undefined : new Date(ms);
}
