// How a program that has stopped tells of a usage limit: as `askuser work` asks it to, or as coding agents do unasked.
import { UsageLimitError } from '@askuser/client';
import { ifPossible, refuseRoundedIntegers } from '@askuser/core';
import { describeReset, linesOf, printedLimit } from '@askuser/tools/programs';
import { readDuration } from '../duration.ts';
import type { Exit } from './child.ts';

/** EX_TEMPFAIL in sysexits.h. */
const TRY_AGAIN_LATER = 75;

/** The limit that a program's failure stands for, if any. */
export function usageLimitOf({ code, output, lastErrors }: Exit): UsageLimitError | undefined {
  if (code === 0 || code === null) return undefined;
  const printed = printedLimit(output.toString()) ?? printedLimit(lastErrors);
  if (code !== TRY_AGAIN_LATER) return printed && limitUntil(printed.retryAt);

  const lastLine = linesOf(output.toString()).at(-1)?.trim() ?? '';
  const { retryAt: given, checkpoint } = asObject(lastLine) ?? { retryAt: lastLine };
  if (checkpoint !== undefined) refuseRoundedIntegers(lastLine, "The program's checkpoint");
  const retryAt = readTime(typeof given === 'string' ? given : String(JSON.stringify(given)), Date.now());
  return limitUntil(retryAt ?? printed?.retryAt, checkpoint);
}

function limitUntil(retryAt: Date | undefined, checkpoint?: unknown): UsageLimitError {
  return new UsageLimitError({ retryAt, checkpoint, message: describeReset(retryAt) });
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
