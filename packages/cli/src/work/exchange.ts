// What a worker's program reads, and what its output and exit code mean.
import type { RunningTask } from '@askuser/client/node';
import { refuseRoundedIntegers } from '@askuser/core';
import { endOf } from '@askuser/tools/programs';
import { messageOf } from '../failure.ts';
import type { Exit } from './child.ts';
import { usageLimitOf } from './usage-limit.ts';

export function inputOf(task: RunningTask, { json }: { json?: boolean }): string {
  const { id, from, instruction, input, attempt, checkpoint, user, workflow, folder, previous, handover } = task;
  const whole = { id, from, instruction, input, attempt, checkpoint, user, workflow, folder, previous, handover };
  if (json) return `${JSON.stringify(whole)}\n`;
  const parts =
    input === undefined ? [instruction] : [instruction, typeof input === 'string' ? input : JSON.stringify(input)];
  return parts.map((part) => (part.endsWith('\n') ? part : `${part}\n`)).join('\n');
}

/** Throws what parks or fails the task. */
export function resultOf(exit: Exit, { json }: { json?: boolean }): unknown {
  const { code, signal, output, lastErrors } = exit;
  const limit = usageLimitOf(exit);
  if (limit) throw limit;
  if (code !== 0) {
    const ending = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    throw new Error(`The program ${ending}. ${lastErrors || endOf(output.toString())}`.trim());
  }
  const result = readOutput(output, json);
  if (json) refuseRoundedIntegers(output.toString(), "The program's output");
  return result;
}

function readOutput(output: Exit['output'], json: boolean | undefined): unknown {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(output);
    return json ? JSON.parse(text) : text;
  } catch (error) {
    throw new Error(`The program's output is not ${json ? 'JSON' : 'UTF-8 text'}: ${messageOf(error)}`);
  }
}
