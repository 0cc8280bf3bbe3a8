import { tokenForTask } from '@askuser/client/local';
import { type AgentClient, type RunningTask, UsageLimitError } from '@askuser/client/node';
import { destinationOf } from '../connect.ts';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import type { ConnectionFlags } from '../flags.ts';
import { withHostedAgent } from '../hosted/hosted.ts';
import { tell } from '../output.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { cancelMarked } from '../task-questions.ts';
import { CannotStart, type Exit, requireProgram, runChild } from './child.ts';
import { environmentOf } from './environment.ts';
import { inputOf, resultOf } from './exchange.ts';

export interface WorkFlags extends ConnectionFlags {
  name?: string;
  dataDir?: string;
  concurrency: number;
  json?: boolean;
}

export async function work(file: string, args: string[], flags: WorkFlags): Promise<void> {
  if (flags.name === undefined && flags.token === undefined) {
    throw new UsageError('Give --name, the name that other agents send tasks to.');
  }
  requireProgram(file);
  const stopped = stopSignal();
  const broken = new AbortController();
  const stopping = AbortSignal.any([stopped, broken.signal]);
  const running = new Set<Promise<unknown>>();
  const programs = new Set<Promise<unknown>>();

  async function runProgram(task: RunningTask): Promise<Exit> {
    const env = environmentOf(task, await tokenForTask(task, destinationOf(flags)), flags);
    const signal = AbortSignal.any([task.signal, stopping]);
    signal.throwIfAborted();
    const program = runChild(file, args, { input: inputOf(task, flags), env, signal });
    programs.add(program);
    return program.finally(() => programs.delete(program));
  }

  async function run(agent: AgentClient, task: RunningTask): Promise<unknown> {
    const { id, from, attempt, signal } = task;
    // The outcome does not wait for this. If it fails, the questions still end at their deadlines.
    const tidyUp = (): void => void cancelMarked(agent, 'askuserTaskId', id, task.workflow).catch(() => {});
    tell(`Task ${id} from ${from}: attempt ${attempt} started.`);
    try {
      const result = resultOf(await runProgram(task), flags);
      tell(`Task ${id} finished.`);
      tidyUp();
      return result;
    } catch (error) {
      if (error instanceof CannotStart) broken.abort(error);
      // It is this worker that stops, and not the task. Closing hands the task back, and throwing first would fail it.
      if (stopping.aborted) await untilAborted(signal);
      if (!(error instanceof CannotStart)) {
        const ending = signal.aborted ? 'was stopped' : error instanceof UsageLimitError ? 'is parked' : 'failed';
        tell(`Task ${id} ${ending}. ${messageOf(signal.reason ?? error)}`);
        const runsAgain = signal.aborted ? codeOf(signal.reason) === 'lease_lost' : error instanceof UsageLimitError;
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
    agent.serve(handler, { concurrency: flags.concurrency, onError });
    tell('Waiting for tasks. Ctrl+C stops.');
    await untilAborted(stopping);
    // Before the tasks are handed back, which ends their tokens: a program takes its questions back as it stops.
    await Promise.allSettled(programs);
  });
  await Promise.allSettled(running);
  broken.signal.throwIfAborted();
}
