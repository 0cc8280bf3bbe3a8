// What became of an agent's asks, so that a test which waits in vain can be told why.
import type { AgentClient, Asker } from '@askuser/client';
import { type AskUserError, isAskUserError, type Question } from '@askuser/core';
import type { AskUserServer } from '@askuser/server';

const mostListed = 10;

/** Passes each failure of the agent's asks, and of its handlers', through `onFailure`. What that gives, the agent gets. */
export function watchAsks(agent: AgentClient, onFailure: (error: unknown) => unknown): AgentClient {
  const watched = <Ask extends (...args: never[]) => Promise<unknown>>(ask: Ask): Ask =>
    ((...args) => ask(...args).catch((error: unknown) => Promise.reject(onFailure(error)))) as Ask;
  const asksOf = ({ askUser, askForm, askApproval }: Asker, wrap = watched) => ({
    askUser: wrap(askUser),
    askForm: wrap(askForm),
    askApproval: wrap(askApproval),
  });
  // A handler's asks that it never awaits are not unhandled rejections, and must not become such here.
  const handled: typeof watched = (ask) =>
    ((...args) => {
      const result = watched(ask)(...args);
      result.catch(() => {});
      return result;
    }) as typeof ask;
  return {
    ...agent,
    ...asksOf(agent),
    questions: { ...agent.questions, post: watched(agent.questions.post) },
    serve: (handler, options) =>
      agent.serve(
        typeof handler === 'function' ? (task) => handler({ ...task, ...asksOf(task, handled) } as never) : handler,
        options,
      ),
  };
}

/** An ending has a status. Without one, nobody was asked. */
export function isRefusal(error: unknown): error is AskUserError {
  return isAskUserError(error) && error.status === undefined;
}

/** A few lines on what was asked of whom, and what was refused. Empty if nothing was either. */
export async function describeAsks(
  server: AskUserServer,
  tenant: string,
  refusals: readonly AskUserError[],
): Promise<string[]> {
  // A store may be down, or have no audit. The hint is then shorter.
  const { items = [] } = await server.audit({ tenant, limit: mostListed }).catch(() => ({ items: undefined }));
  return [
    ...items.reverse().map(describeQuestion),
    ...refusals.slice(-mostListed).map(({ code, message }) => `An ask was refused as ${code}: ${message}`),
  ];
}

function describeQuestion({ question, agent, user, users = [user], status, responses }: Question): string {
  const names = users.map((name) => JSON.stringify(name)).join(', ');
  const how = responses[0]?.via === 'grant' ? 'approved by a grant' : status;
  return `The agent ${JSON.stringify(agent)} asked ${names}: ${JSON.stringify(question)} (${how}).`;
}
