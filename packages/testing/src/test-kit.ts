import { type AgentClient, createAgentClient, createUserClient, type UserClient } from '@askuser/client';
import { AskUserError, type Question } from '@askuser/core';
import { type AskUserServer, createAskUserServer, localTransport, type ServerOptions } from '@askuser/server';
import { type ManualClock, manualClock } from './manual-clock.ts';

export interface TestKit extends AsyncDisposable {
  readonly server: AskUserServer;
  readonly agent: AgentClient;
  readonly user: UserClient;
  readonly clock: ManualClock;
  /** The oldest pending question that this has not given yet. It waits for one if need be. */
  nextQuestion(): Promise<Question>;
  close(): Promise<void>;
}

export interface TestKitOptions extends Omit<ServerOptions, 'clock'> {
  clock?: ManualClock;
}

/** A server on a manual clock, with an agent and the user whom it asks, all in this process. */
export function createTestKit({ clock = manualClock(), ...options }: TestKitOptions = {}): TestKit {
  const server = createAskUserServer({ ...options, clock });
  const transport = localTransport(server);
  const agent = createAgentClient({ transport });
  const user = createUserClient({ transport });
  const unclaimed = new Map<string, Question>();
  const takers: { resolve(question: Question): void; reject(error: Error): void }[] = [];
  let isClosed = false;
  const closedError = (): Error =>
    new AskUserError('unavailable', 'The test kit was closed before another question was asked.');

  user.on('asked', (question) => {
    const taker = takers.shift();
    if (taker) taker.resolve(question);
    else unclaimed.set(question.id, question);
  });
  user.on('settled', ({ id }) => unclaimed.delete(id));

  async function nextQuestion(): Promise<Question> {
    if (isClosed) throw closedError();
    const [question] = unclaimed.values();
    if (!question) return new Promise((resolve, reject) => takers.push({ resolve, reject }));
    unclaimed.delete(question.id);
    return question;
  }

  async function close(): Promise<void> {
    isClosed = true;
    for (const taker of takers.splice(0)) taker.reject(closedError());
    await Promise.all([agent.close(), user.close()]);
    await server.close();
  }

  return { server, agent, user, clock, nextQuestion, close, [Symbol.asyncDispose]: close };
}
