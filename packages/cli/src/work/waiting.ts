// A program asks and delegates with its task's token, from processes of its own. So only the server knows that it waits.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentClient, RunningTask } from '@askuser/client/node';
import { promptKeyPrefix } from '@askuser/tools/programs';

interface Watch {
  /** Aborts when the program has ended. */
  signal: AbortSignal;
  /** How many tasks the worker has now. */
  load(): number;
}

/** Between two looks at a task. A worker with many tasks looks at each less often. */
const leastPauseMs = 500;
const pausePerTaskMs = 100;

/**
 * Counts the task as waiting, outside `concurrency`, while it has an open question or task. Nothing can hold the program
 * back when those end, so it goes on at once, and the worker takes no new task until it has a place again.
 */
export async function stepOutWhileWaiting(agent: AgentClient, task: RunningTask, watch: Watch): Promise<void> {
  const { signal, load } = watch;
  async function until(isWaiting: boolean): Promise<void> {
    do await sleep(Math.max(leastPauseMs, load() * pausePerTaskMs), undefined, { signal });
    while ((await hasOpenRequest(agent, task.id).catch(() => undefined)) !== isWaiting);
  }
  try {
    for (;;) {
      await until(true);
      const over = until(false);
      task.whileWaiting(over);
      await over;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

async function hasOpenRequest({ questions, tasks }: AgentClient, parentId: string): Promise<boolean> {
  const ofTask = { parentId, limit: 10 };
  const [asked, delegated] = await Promise.all([
    questions.list({ ...ofTask, status: 'pending' }),
    tasks.list({ ...ofTask, status: 'open' }),
  ]);
  // The ACP handler waits for its own prompts, and holds the agent back until it has its place again.
  return delegated.items.length > 0 || asked.items.some(({ key }) => !key?.startsWith(promptKeyPrefix));
}
