// What a worker's program reads, and what its output and exit code mean.
import { type RunningTask, UsageLimitError } from '@askuser/client/node';
import { readDuration } from '../duration.ts';
import { messageOf } from '../failure.ts';
import type { Exit } from './child.ts';

/** EX_TEMPFAIL in sysexits.h. */
const TRY_AGAIN_LATER = 75;

export function inputOf(task: RunningTask, { json }: { json?: boolean }): string {
  const { id, from, instruction, input, attempt, checkpoint, user, workflow } = task;
  if (json) return `${JSON.stringify({ id, from, instruction, input, attempt, checkpoint, user, workflow })}\n`;
  const parts =
    input === undefined ? [instruction] : [instruction, typeof input === 'string' ? input : JSON.stringify(input)];
  return parts.map((part) => (part.endsWith('\n') ? part : `${part}\n`)).join('\n');
}

/** Throws what parks or fails the task. */
export function resultOf({ code, signal, output, lastErrors }: Exit, { json }: { json?: boolean }): unknown {
  if (code === TRY_AGAIN_LATER) throw usageLimitOf(output.toString());
  if (code !== 0) {
    const ending = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    throw new Error(`The program ${ending}. ${lastErrors}`.trim());
  }
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(output);
    return json ? JSON.parse(text) : text;
  } catch (error) {
    throw new Error(`The program's output is not ${json ? 'JSON' : 'UTF-8 text'}: ${messageOf(error)}`);
  }
}

export function usageLimitOf(output: string, now: number = Date.now()): UsageLimitError {
  const lastLine = output.trim().split('\n').at(-1)?.trim() ?? '';
  const { retryAt: given, checkpoint } = asObject(lastLine) ?? { retryAt: lastLine };
  const retryAt = readTime(typeof given === 'string' ? given : String(JSON.stringify(given)), now);
  const message = retryAt
    ? `Its usage limit resets at ${retryAt.toISOString()}.`
    : 'Its last line of output is no reset time, so it is tried again after a growing delay.';
  return new UsageLimitError({ retryAt, checkpoint, message });
}

function asObject(line: string): { retryAt?: unknown; checkpoint?: unknown } | undefined {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Strict, because `Date` finds a date in nearly any line of a log. */
function readTime(text: string, now: number): Date | undefined {
  let ms = now + (readDuration(text) ?? Number.NaN);
  if (/^\d{10}(\.\d+)?$/.test(text)) ms = Number(text) * 1_000;
  else if (/^\d{13}$/.test(text)) ms = Number(text);
  else if (/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?$/.test(text)) ms = Date.parse(text);
  return Number.isNaN(ms) ? undefined : new Date(ms);
}
