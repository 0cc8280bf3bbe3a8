// What `ask_agent` tells a model of its task and of the workers, in the adapters and over MCP.
import type { Task, WorkerInfo } from '@askuser/client';
import type { AskAgentResult } from './types.ts';

export const howToList = 'To see which agents are working now, call it with every argument empty.';

/** Each is quoted, since a worker chooses its own name and description. */
export function describeWorkers(workers: readonly WorkerInfo[], { withLoad }: { withLoad: boolean }): string {
  if (workers.length === 0) return 'No agent has a worker now.';
  const lines = workers.map((worker) => {
    const about = worker.description ? `: ${JSON.stringify(worker.description)}` : '';
    return `- ${JSON.stringify(worker.name)}${about}${withLoad ? ` (${loadOf(worker)})` : ''}`;
  });
  return ['These agents have a worker:', ...lines].join('\n');
}

function loadOf({ running, queued, paused, pausedUntil }: WorkerInfo): string {
  const pause =
    paused &&
    `${paused === 'paused' ? 'paused' : 'at a usage limit'} until ${pausedUntil?.toISOString() ?? 'it is resumed'}, `;
  return `${pause ?? ''}${running} running, ${queued} queued`;
}

export function listOfWorkers(workers: readonly WorkerInfo[]): AskAgentResult {
  const message = `No task was sent. ${describeWorkers(workers, { withLoad: true })}`;
  return { status: 'listed', workers: workers.map(({ name }) => name), message };
}

/** Adds what a follow-up needs. `task` is as it was last seen, if it was posted. */
export function withTask(outcome: AskAgentResult, task: Task | undefined): AskAgentResult {
  if (!task || outcome.status === 'listed') return outcome;
  const { id, to, doneBy = to, settledAt, error } = task;
  const hasMoved = doneBy !== to;
  const sentences = [
    outcome.message,
    hasMoved && `It was handed over to ${JSON.stringify(doneBy)}.`,
    error?.reason === 'unanswered' && 'Nobody gave that permission, so do not do that step in another way.',
    settledAt && `A follow-up goes to ${JSON.stringify(doneBy)}, with this id as "continues".`,
  ];
  return { ...outcome, id, ...(hasMoved && { doneBy }), message: sentences.filter(Boolean).join(' ') };
}

/** For a task that is still open. */
export function describeTask({ to, doneBy = to, status, blocked, noWorker, progress }: Task): string {
  const state = `The task for ${JSON.stringify(doneBy)} is ${status}`;
  if (blocked) {
    const reason = { usage_limit: 'has hit a usage limit', paused: 'is paused', retry: 'waits to try again' };
    return `${state}: that agent ${reason[blocked.reason]}, until ${blocked.until?.toISOString() ?? 'it is resumed'}.`;
  }
  if (noWorker) return `${state}, but no worker is running under that name, and it waits until the person starts one.`;
  return progress ? `${state}. Its latest step: ${JSON.stringify(progress)}.` : `${state}.`;
}
