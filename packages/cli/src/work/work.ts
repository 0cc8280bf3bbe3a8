import { type AgentClient, type RunningTask, UsageLimitError } from '@askuser/client/node';
import { serverUrl } from '../connect.ts';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import type { ConnectionFlags } from '../flags.ts';
import { withHostedAgent } from '../hosted/hosted.ts';
import { tell } from '../output.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { cancelQuestionsOf } from '../task-questions.ts';
import { CannotStart, requireProgram, runChild } from './child.ts';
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
  const running = new Set<Promise<unknown>>();

  async function run(agent: AgentClient, task: RunningTask): Promise<unknown> {
    const { id, from, attempt, signal } = task;
    // The outcome does not wait for this. If it fails, the questions still end at their deadlines.
    const tidyUp = (): void => void cancelQuestionsOf(agent, task).catch(() => {});
    tell(`Task ${id} from ${from}: attempt ${attempt} started.`);
    try {
      const input = inputOf(task, flags);
      const result = resultOf(await runChild(file, args, { input, env: environmentOf(task, flags), signal }), flags);
      tell(`Task ${id} finished.`);
      tidyUp();
      return result;
    } catch (error) {
      if (error instanceof CannotStart) {
        // The fault is this worker's, not the task's. Stopping hands the task back, and throwing first would fail it.
        broken.abort(error);
        await untilAborted(signal);
      } else {
        const ending = signal.aborted ? 'was stopped' : error instanceof UsageLimitError ? 'is parked' : 'failed';
        tell(`Task ${id} ${ending}. ${messageOf(error)}`);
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
    await Promise.race([untilAborted(stopped), untilAborted(broken.signal)]);
  });
  await Promise.allSettled(running);
  broken.signal.throwIfAborted();
}

/** With these, an `askuser ask` in the program reaches the person whom the task is for. */
function environmentOf(task: RunningTask, flags: WorkFlags): NodeJS.ProcessEnv {
  return {
    ...process.env,
    ASKUSER_URL: serverUrl(flags),
    ASKUSER_TOKEN: flags.token,
    ASKUSER_NAME: flags.name,
    ASKUSER_USER: task.user,
    ASKUSER_WORKFLOW: task.workflow,
    ASKUSER_TASK_ID: task.id,
    ASKUSER_TASK_ATTEMPT: String(task.attempt),
  };
}
