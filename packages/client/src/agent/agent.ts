import {
  checkNames,
  checkOptions,
  DEFAULT_NAME,
  type Issue,
  invalidAt,
  newKey,
  throwIfInvalid,
  toWorkerInfo,
  type WorkerInfo,
} from '@askuser/core';
import { clientClosed } from '../session/commands.ts';
import { type ClientOptions, createSession } from '../session/session.ts';
import { type Asker, askerOf } from './asker.ts';
import { Dispatcher } from './dispatcher.ts';
import type { TaskHandler } from './handler.ts';
import { type Questions, questionsOf } from './questions.ts';
import type { Requester } from './requests.ts';
import { SecretKey, type SecretKeyInput } from './secret-key.ts';
import { type Tasks, tasksOf } from './tasks.ts';
import { type ServeOptions, startWorker, type Worker } from './worker.ts';

/** The options of `createAgentClient`. */
export interface AgentClientOptions extends ClientOptions {
  /** By default the principal's name, or else `default`. */
  name?: string;
  /** Whom it asks, unless a call says otherwise. `default` by default. */
  user?: string;
  /** The piece of work that it asks for, unless a call says otherwise. `default` by default. */
  workflow?: string;
  /**
   * What opens a form's secrets: the private JWK of a P-256 key pair, or its JSON text. By default the client makes a
   * pair of its own, and then no other client, nor this program after a restart, can collect what it asked for.
   */
  secretKey?: SecretKeyInput | undefined;
}

/** What an agent asks people with, delegates with, and takes tasks with. */
export interface AgentClient extends Asker {
  readonly questions: Questions;
  readonly tasks: Tasks;
  /**
   * Runs the tasks sent to this agent's name. A task may be delivered more than once.
   *
   * @example
   * agent.serve<{ diff: string }>(({ instruction, input, signal }) => callModel(instruction + input.diff, signal));
   */
  serve<Input = unknown, Checkpoint = unknown>(
    handler: TaskHandler<Input, Checkpoint>,
    options?: ServeOptions<Input>,
  ): Worker;
  /** The agents that this one may delegate to, and that have had a worker in the last minute. */
  workers(): Promise<WorkerInfo[]>;
  /** Holds back the tasks sent to this agent's name, until then or until `resume()`. Running ones carry on. */
  pause(options?: { until?: Date | number }): Promise<void>;
  /** Lifts a pause or a usage limit at once. */
  resume(): Promise<void>;
  /** Stops the workers, and rejects the waits with `unavailable`. What they waited for stays open. */
  close(): Promise<void>;
}

/**
 * Connects on first use. Its methods are bound. Call `close()` when done, or the connection keeps the process alive.
 *
 * @example
 * const agent = createAgentClient({ transport: webSocketTransport({ url }), name: 'deployer', user: 'alice' });
 * const { text } = await agent.askUser({ type: 'text', question: 'Which region?' });
 * await agent.close();
 */
export function createAgentClient(options: AgentClientOptions): AgentClient {
  checkOptions(options, { transport: 1, connectTimeoutMs: 1, name: 1, user: 1, workflow: 1, secretKey: 1 });
  const { name, user = DEFAULT_NAME, workflow = DEFAULT_NAME } = options;
  const issues: Issue[] = [];
  checkNames(issues, { user, workflow });
  throwIfInvalid(issues);

  const secretKey = new SecretKey(options.secretKey);
  const session = createSession(options, { role: 'agent', name });
  const { commands } = session;
  const dispatcher = new Dispatcher(session, name);
  const requester: Requester = { session, dispatcher, secretKey, user, workflow };
  const workers = new Set<Worker>();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    // Workers first: a handler whose wait was rejected by the closing would otherwise fail its task.
    const stopped = [...workers].map((worker) => worker.stop());
    dispatcher.close();
    await Promise.all(stopped);
    await session.close();
  }

  return {
    ...askerOf(requester),
    questions: questionsOf(requester),
    tasks: tasksOf(requester),

    serve(handler, given = {}) {
      if (closing) throw clientClosed();
      const worker = startWorker(requester, handler as TaskHandler, given);
      workers.add(worker);
      return { stop: () => worker.stop().finally(() => workers.delete(worker)) };
    },
    workers: () => commands.send('tasks.workers', {}).then(({ items }) => items.map(toWorkerInfo)),
    async pause(given = {}) {
      checkOptions(given, { until: 1 });
      const { until } = given;
      const instant = until === undefined ? undefined : new Date(until).getTime();
      if (Number.isNaN(instant)) throw invalidAt('until', 'must be a valid Date, or epoch milliseconds.');
      await commands.send('tasks.pause', { key: newKey(), until: instant });
    },
    async resume() {
      await commands.send('tasks.resume', { key: newKey() });
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
