// What a program printed last, and whether that tells of a usage limit, as coding agents do unasked.

import { type UsageLimitError, usageLimitFrom } from '@askuser/client';
import { withoutControlSequences } from '@askuser/core/control-sequences';

const charactersKept = 2_000;
/** A script around the agent may add a few lines. Anything earlier is the work itself, which may be about limits. */
const lastLinesRead = 5;
/** Where Gemini CLI begins its last error, which has several lines: as text, or as indented JSON. */
const errorStart = /^(?:An unexpected critical error occurred:|\[API Error: |\{$)/;

/** As much of a text's end as an error keeps. */
export function endOf(text: string): string {
  // The cut may split a surrogate pair, which the server would refuse.
  return text.slice(-charactersKept).replace(/^[\udc00-\udfff]/, '');
}

export function linesOf(text: string): string[] {
  return withoutControlSequences(text)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
}

export function printedLimit(text: string): UsageLimitError | undefined {
  const lines = linesOf(text);
  const start = lines.map((line) => errorStart.test(line)).lastIndexOf(true);
  const lastError = start < 0 ? [] : [lines.slice(start).join('\n')];
  const limits = [...lastError, ...lines.slice(-lastLinesRead).reverse()].map((text) => usageLimitFrom(text));
  return limits.find((limit) => limit?.retryAt) ?? limits.find(Boolean);
}

/** The message of a limit, for the worker's log. */
export function describeReset(retryAt: Date | undefined): string {
  return retryAt
    ? `Its usage limit resets at ${retryAt.toISOString()}.`
    : 'It gave no reset time, so it is tried again after a growing delay.';
}
