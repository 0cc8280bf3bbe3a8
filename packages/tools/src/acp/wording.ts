// What the agent is told. No prompt starts with the instruction, which an agent would run as its own command if it began with a slash.

import type { RunningTask } from '@askuser/client';
import { cutToFit } from '@askuser/core';

const lookFirst = 'Look at the state of the folder first, and do not repeat what is already done.';
const notRefused =
  'A call that was cut short, or was waiting for permission, was not refused unless you are told so. Make it again if you need it.';

export const wasUnanswered: string = `Your earlier work stopped because nobody answered you in time. ${notRefused}`;
export const toolHung = 'A call of yours hung, and was ended. Do not wait for it in the same way again.';
export const sayResult =
  'You ended without a whole message. If the task is not finished, finish it. Then say what came of it: that is the result.';

export function deniedEarlier({ name, input }: { name: string; input: unknown }, reason: string | undefined): string {
  const wrote = reason ? `, and wrote ${JSON.stringify(reason)}` : '';
  return `The person has denied ${name} with ${cutToFit(textOf(input), 500)}${wrote}. Do not carry it out, or reach the same end in another way.`;
}

export function afterDenials(denials: string[]): string {
  return [
    ...denials,
    'Go on with the task as far as that allows. Any other call that was cut short was not refused.',
  ].join('\n\n');
}

/** The first prompt of a process. `owed` is what the agent has still to be told. */
export function opening(task: RunningTask, hasStarted: boolean, isResumed: boolean, owed: string[]): string {
  const { from, instruction, input } = task;
  const situation = isResumed ? remembered(hasStarted) : fromScratch(task, hasStarted);
  return [
    `This task is from ${JSON.stringify(from)}, who gets only your last message, as its result. Whatever you leave running is ended then.`,
    ...situation,
    ...owed,
    // Even an agent that resumes may have been stopped before it had written this down.
    `The task:\n${instruction}`,
    ...(input === undefined ? [] : [`Its input:\n${textOf(input)}`]),
  ].join('\n\n');
}

function remembered(hasStarted: boolean): string[] {
  if (!hasStarted) return ['It follows on from your earlier work in this conversation.'];
  return [`You were interrupted while you worked on it. Go on from where you stopped. ${lookFirst} ${notRefused}`];
}

function fromScratch({ handover, previous }: RunningTask, hasStarted: boolean): string[] {
  const lines: string[] = [];
  if (previous) {
    const result =
      previous.result === undefined ? '' : ` Its result was:\n${cutToFit(textOf(previous.result), 20_000)}`;
    lines.push(
      `It follows on from an earlier task, whose conversation is lost. If you cannot tell what is meant, say so.${result}`,
    );
  }
  if (handover) {
    const last = handover.progress ? ` The last that it said or did was: ${JSON.stringify(handover.progress)}` : '';
    lines.push(`You are taking it over from the agent ${JSON.stringify(handover.from)}, which could not go on.${last}`);
  }
  if (hasStarted) lines.push('You had started on it, in a conversation that is lost.');
  if (handover || hasStarted) lines.push(`The folder may be half changed. ${lookFirst}`);
  return lines;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
