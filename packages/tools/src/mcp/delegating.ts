// `ask_agent` and `wait_for_task`.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Task, WorkerInfo } from '@askuser/client';
import { advance, isPending } from '../advance.ts';
import { describeTask, describeWorkers, listOfWorkers, withTask } from '../delegation.ts';
import { asksForWorkers, repairTask } from '../repair/task.ts';
import { completed, resultOf, unfinished } from '../results.ts';
import type { AskingSettings } from './asking.ts';
import { pending, type Result, type ToolCall, withinCall } from './call.ts';

export interface DelegatingSettings extends Pick<AskingSettings, 'agent' | 'labelsOf'> {
  /** Where the host works, and so where its tasks are done. */
  folder?: string;
  /** Those that are live at the start, for the tool's description. */
  workers?: readonly WorkerInfo[];
}

export async function delegate(settings: DelegatingSettings, input: unknown, call: ToolCall): Promise<Result> {
  const { agent, labelsOf } = settings;
  if (asksForWorkers(input)) return listOfWorkers(await withinCall(call, agent.workers()));
  const { task, fallback } = repairTask(input, { hasFolder: true });
  // A follow-up that names no folder has that of the task which it continues.
  const usual = task.continues === undefined ? settings.folder : undefined;
  const folder =
    task.folder === undefined ? usual : resolve(settings.folder ?? '', task.folder.replace(/^~(?=$|[\\/])/, homedir));
  const options = { workflow: labelsOf?.(call.meta)?.workflow, show: 'all', fallback, signal: call.signal } as const;
  const posted = await agent.tasks.post({ ...task, folder }, options);
  call.onCancel = () => agent.tasks.cancel(posted.id);
  // For a model that has misspelled a name. The task's id must reach it whatever becomes of this.
  const workers = posted.noWorker ? await withinCall(call, agent.workers()).catch(() => undefined) : undefined;
  const result = await waitForTask(settings, posted.id, call);
  if (result.status !== 'pending' || !workers) return result;
  return { ...result, message: `${result.message} ${describeWorkers(workers, { withLoad: true })}` };
}

export async function waitForTask({ agent }: DelegatingSettings, id: string, call: ToolCall): Promise<Result> {
  const { signal } = call;
  let seen: Task | undefined;
  function onStatus(task: Task): void {
    seen = task;
    call.progress = describeTask(task);
  }
  const wait = () => resultOf(() => agent.tasks.wait(id, { signal, onStatus }).then(completed), unfinished, signal);
  const outcome = await advance({ id }, wait, { timeUp: signal });
  if (!isPending(outcome)) return withTask(outcome, seen);
  return pending(id, seen ? describeTask(seen) : 'No result has come yet.', 'wait_for_task');
}
