import { checkNames, DEFAULT_NAME, type Issue, issueAt, newKey, throwIfInvalid } from '@askuser/core';
import { clientClosed } from '../session/commands.ts';
import { createSession } from '../session/session.ts';
import type { Origin } from './asking.ts';
import { askUser, questionsOf } from './questions.ts';
import { askAgent, tasksOf } from './tasks.ts';
import type { AgentClient, AgentClientOptions, TaskHandler, Worker } from './types.ts';
import { Waits } from './waits.ts';
import { startWorker } from './worker.ts';

/** Connects on first use. Its methods are bound. Call `close()` when done, or the connection keeps the process alive. */
export function createAgentClient(options: AgentClientOptions): AgentClient {
  const { name, user = DEFAULT_NAME, workflow = DEFAULT_NAME } = options;
  const issues: Issue[] = [];
  checkNames(issues, { user, workflow });
  throwIfInvalid(issues);

  const session = createSession(options, { role: 'agent', name });
  const { commands } = session;
  const waits = new Waits(session, name);
  const origin: Origin = { commands, waits, user, workflow, keyFor: newKey };
  const workers = new Set<Worker>();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    // Workers first: a handler whose wait was rejected by the closing would otherwise fail its task.
    const stopped = [...workers].map((worker) => worker.stop());
    waits.close();
    await Promise.all(stopped);
    await session.close();
  }

  return {
    askUser: (question, given) => askUser(origin, question, given) as never,
    askAgent: (task, given) => askAgent(origin, task, given),
    questions: questionsOf(origin),
    tasks: tasksOf(origin),

    serve(handler, given = {}) {
      if (closing) throw clientClosed();
      const worker = startWorker(commands, waits, handler as TaskHandler, given);
      workers.add(worker);
      return { stop: () => worker.stop().finally(() => workers.delete(worker)) };
    },
    async pause({ until } = {}) {
      const instant = until === undefined ? undefined : new Date(until).getTime();
      if (Number.isNaN(instant)) throwIfInvalid([issueAt('until', 'must be a valid Date, or epoch milliseconds.')]);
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
