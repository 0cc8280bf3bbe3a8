import type { Task } from '@askuser/client/node';
import { formatTime } from '../lists/table.ts';
import { describeHolder, resultOf, standingOf } from '../lists/task-words.ts';
import { print, printJson, rows, tell } from '../output.ts';
import { oneLine, printable } from '../printable.ts';
import { type TaskFlags, withDesk } from './desk.ts';
import { follow } from './follow.ts';

export function show(id: string, flags: TaskFlags): Promise<void> {
  return withDesk(id, flags, async (desk, task) =>
    flags.json ? printJson(task) : print(linesOf(task, await desk.waitsForPerson(task)).join('\n')),
  );
}

export function watch(id: string, flags: TaskFlags): Promise<void> {
  return withDesk(id, flags, (desk, task) => follow(desk, task, flags));
}

export async function cancel(id: string, flags: TaskFlags): Promise<void> {
  const task = await withDesk(id, flags, (desk, found) => desk.cancel(found.id));
  if (flags.json) await printJson(task);
  if (task.status !== 'cancelled') throw new Error(`It is too late to cancel: the task has ${task.status}.`);
  tell('The task is cancelled.');
}

export async function move(id: string, to: string, flags: TaskFlags): Promise<void> {
  const task = await withDesk(id, flags, (desk, found) => desk.move(found.id, to));
  if (flags.json) await printJson(task);
  tell(`The task is with ${describeHolder(task)}, and is ${standingOf(task, false)}.`);
}

function linesOf(task: Task, waitsForPerson: boolean): string[] {
  const { id, from, folder, continues, fallback, log = [], progress, error, createdAt, settledAt, expiresAt } = task;
  const line = (label: string, text: string | undefined): string[] => rows(label, text && oneLine(text));
  // Indented, so that an agent's text cannot pose as one of these rows.
  const block = (label: string, text: string | undefined): string[] =>
    text ? rows(label, ...printable(text).trimEnd().split('\n')) : [];
  const steps = log.map(({ at, text }) => `${formatTime(at).slice(-5)}  ${oneLine(text)}`);
  return [
    `Task ${id}`,
    ...line('Status', standingOf(task, waitsForPerson)),
    ...line('Agent', describeHolder(task)),
    ...line('Fallback', fallback?.length ? fallback.join(', ') : undefined),
    ...line('From', from),
    ...line('Folder', folder),
    ...line('Continues', continues),
    ...line('Created', formatTime(createdAt)),
    ...line(settledAt ? 'Ended' : 'Expires', formatTime(settledAt ?? expiresAt)),
    ...block('Asked', task.redacted ? '(not shown)' : task.instruction),
    ...(steps.length > 0 ? rows('Steps', ...steps) : line('Progress', progress)),
    ...block('Error', error?.message),
    ...block('Result', resultOf(task)),
  ];
}
