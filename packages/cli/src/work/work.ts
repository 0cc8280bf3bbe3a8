import { setTimeout as sleep } from 'node:timers/promises';
import { type AgentClient, RetryError, type RunningTask, UsageLimitError } from '@askuser/client';
import { tokenForTask } from '@askuser/client/local';
import { CannotStart } from '@askuser/tools/programs';
import { destinationOf } from '../connect.ts';
import { codeOf, messageOf } from '../failure.ts';
import { withHostedAgent } from '../hosted/hosted.ts';
import { tell } from '../output.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { cancelMarked } from '../task-questions.ts';
import { environmentOf } from './environment.ts';
import type { WorkFlags } from './flags.ts';
import { type Job, prepareJob } from './job.ts';
import { stepOutWhileWaiting } from './waiting.ts';

/** Tasks that wait for a person, an agent or a folder hold up no other, up to this many. */
const maxWaiting = 100;
/** Longer than a program is given to end. After that, its last writes are waiting for a server that is out of reach. */
const lastWritesMs = 5_000;

export async function workInForeground(words: string[], flags: WorkFlags): Promise<void> {
  const job = await prepareJob(words, flags);
  await work(job, stopSignal(), () => tell(`Waiting for tasks in ${job.roots.join(', ')}. Ctrl+C stops.`));
}

export async function work(job: Job, stopped: AbortSignal, onReady: () => void): Promise<void> {
  const { flags } = job;
  const broken = new AbortController();
  const stopping = AbortSignal.any([stopped, broken.signal]);
  const running = new Set<Promise<unknown>>();
  const programs = new Set<Promise<unknown>>();

  async function runJob(agent: AgentClient, task: RunningTask): Promise<unknown> {
    const env = environmentOf(task, await tokenForTask(task, destinationOf(flags)), flags);
    const signal = AbortSignal.any([task.signal, stopping]);
    signal.throwIfAborted();
    const program = job.run({ ...task, signal }, env);
    programs.add(program);
    const ended = new AbortController();
    if (job.hasFolder(task)) stepOutWhileWaiting(agent, task, { signal: ended.signal, load: () => running.size });
    return program.finally(() => {
      ended.abort();
      programs.delete(program);
    });
  }

  async function run(agent: AgentClient, task: RunningTask): Promise<unknown> {
    const { id, from, attempt, signal } = task;
    // The outcome does not wait for this. If it fails, the questions still end at their deadlines.
    const tidyUp = (): void =>
      void cancelMarked(agent, 'askuserTaskId', id, { workflow: task.workflow }).catch(() => {});
    tell(`Task ${id} from ${from}: attempt ${attempt} started.`);
    try {
      const result = await runJob(agent, task);
      tell(`Task ${id} finished.`);
      tidyUp();
      return result;
    } catch (error) {
      if (error instanceof CannotStart) broken.abort(error);
      // It is this worker that stops, and not the task. Closing hands the task back, and throwing first would fail it.
      if (stopping.aborted) await untilAborted(signal);
      if (!(error instanceof CannotStart)) {
        const isParked = error instanceof UsageLimitError || error instanceof RetryError;
        const ending = signal.aborted ? 'was stopped' : isParked ? 'is parked' : 'failed';
        tell(`Task ${id} ${ending}. ${messageOf(signal.reason ?? error)}`);
        const runsAgain = signal.aborted ? codeOf(signal.reason) === 'lease_lost' : isParked;
        if (!runsAgain) tidyUp();
      }
      throw error;
    }
  }

  function onError(error: Error): void {
    if (codeOf(error) === 'unauthorized' || codeOf(error) === 'forbidden') broken.abort(error);
    else tell(error.message);
  }

  await withHostedAgent(flags, async (agent) => {
    // A worker would keep trying for ever, but at the start a wrong URL or token is a mistake to report.
    await agent.tasks.list({ limit: 1 });
    if (stopped.aborted) return;
    const handler = (task: RunningTask): Promise<unknown> => {
      const attempt = run(agent, task).finally(() => running.delete(attempt));
      running.add(attempt);
      return attempt;
    };
    agent.serve(handler, { concurrency: flags.concurrency, description: flags.description, maxWaiting, onError });
    onReady();
    await untilAborted(stopping);
    // Before the tasks are handed back, which ends their tokens: a program takes its questions back as it stops.
    await Promise.race([Promise.allSettled(programs), sleep(lastWritesMs)]);
  });
  await Promise.allSettled(running);
  broken.signal.throwIfAborted();
}
