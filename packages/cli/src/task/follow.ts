import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, isAskUserError, type Task } from '@askuser/client';
import { describeHolder, resultOf, standingOf } from '../lists/task-words.ts';
import { printJson, tell, write } from '../output.ts';
import { printable } from '../printable.ts';
import { commandLine } from '../shell.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import type { Desk } from './desk.ts';

// A task's log keeps the steps between two looks.
const lookEveryMs = 500;

/** Tells of each change until the task ends, and prints its result. Any other ending throws. Ctrl+C leaves it open. */
export async function follow(desk: Desk, first: Task, { json }: { json?: boolean }): Promise<void> {
  const stopped = stopSignal();
  const task = await Promise.race([untilEnded(desk, first), untilAborted(stopped)]);
  if (!task) {
    tell(`The task goes on. To stop it: askuser task cancel ${first.id}`);
    throw stopped.reason;
  }
  if (json) await printJson(task);
  if (task.status !== 'completed') throw endingOf(task);
  if (task.erased) throw new AskUserError('cancelled', 'The task was completed, but its result has been erased.');
  if (json) return;
  // A pipe or a file gets it as it is.
  const text = process.stdout.isTTY ? printable(resultOf(task)) : resultOf(task);
  await write(text === '' || text.endsWith('\n') ? text : `${text}\n`);
}

async function untilEnded(desk: Desk, first: Task): Promise<Task> {
  let lastStanding: string | undefined;
  let toldSteps = new Set<string>();
  function tellStanding(standing: string): void {
    if (standing !== lastStanding) tell(standing);
    lastStanding = standing;
  }
  function tellSteps({ log, progress, createdAt }: Task): void {
    const steps = log ?? (progress ? [{ at: createdAt, text: progress }] : []);
    const byKey = new Map(steps.map(({ at, text }) => [`${at.getTime()} ${text}`, text]));
    for (const [key, text] of byKey) if (!toldSteps.has(key)) tell(`- ${text}`);
    toldSteps = new Set(byKey.keys());
  }

  let task = first;
  while (!task.settledAt) {
    try {
      tellStanding(`${describeHolder(task)}: ${standingOf(task, await desk.waitsForPerson(task))}`);
      tellSteps(task);
      await sleep(lookEveryMs);
      task = await desk.read(task.id);
    } catch (error) {
      if (!isAskUserError(error, 'unavailable')) throw error;
      tellStanding('The server is out of reach. Still waiting.');
      await sleep(lookEveryMs);
    }
  }
  tellSteps(task);
  return task;
}

function endingOf({ id, status, error, to, doneBy = to }: Task): Error {
  if (status === 'cancelled') return new AskUserError('cancelled', 'The task was cancelled.');
  if (status === 'expired') return new AskUserError('expired', 'The task expired before it was done.');
  if (error?.reason !== 'unanswered') return new Error(`The task failed. ${error?.message ?? ''}`);
  const again = commandLine(['task', 'add', doneBy, 'Go on', '--continue', id]);
  return new Error(`The task failed, unanswered. ${error.message} To continue it: askuser ${again}`);
}
