// `waitMs`: a call that gives up waiting, and leaves its question or task open.
import type { AgentClient, AskOptions, GetOptions } from '@askuser/client';
import { checkDuration, checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import { isAgentClient } from './asker.ts';
import type { ExecuteOptions, PendingResult, ResumableTool, ToolAgent } from './types.ts';

/** Thrown through a tool, however many questions it asks, at the first that is still open. */
class StillOpen {
  readonly id: string;
  constructor(id: string) {
    this.id = id;
  }
}

type Posted = { readonly id: string; readonly settledAt?: Date };

interface Requests {
  get(id: string, options: GetOptions): Promise<Posted>;
  cancel(id: string): Promise<unknown>;
}

/** Makes a tool's `execute`. `call` must ask through `asker`, and give each thing that it asks a key of its own. */
export function resumable<Result>(
  agent: ToolAgent,
  call: (asker: ToolAgent, input: unknown, options: ExecuteOptions) => Promise<Result>,
): ResumableTool<string, Result>['execute'] {
  async function execute(input: unknown, options: ExecuteOptions & { waitMs?: number } = {}) {
    // The AI SDK's own options for a call have `toolCallId` too, so `execute` may be handed to it as it is.
    if (!Array.isArray((options as { messages?: unknown })?.messages))
      checkOptions(options, { key: 1, topic: 1, signal: 1, toolCallId: 1, waitMs: 1 });
    const { key, waitMs } = options;
    if (waitMs === undefined) return call(agent, input, options);
    const issues: Issue[] = [];
    if (waitMs !== 0) checkDuration(issues, 'waitMs', waitMs);
    if (key === undefined) issues.push(issueAt('waitMs', 'needs a key, with which a later call gets the ending.'));
    if (!isAgentClient(agent)) issues.push(issueAt('waitMs', "needs an agent client. A task's handler waits instead."));
    throwIfInvalid(issues);
    try {
      return await call(waitingUntil(agent as AgentClient, performance.now() + waitMs), input, options);
    } catch (error) {
      if (!(error instanceof StillOpen)) throw error;
      const message = 'There is no outcome yet. Nothing was decided or approved.';
      return { status: 'pending', id: error.id, message } satisfies PendingResult;
    }
  }
  return execute as ResumableTool<string, Result>['execute'];
}

function waitingUntil(agent: AgentClient, deadline: number): ToolAgent {
  async function requireEnded(requests: Requests, posted: Posted, { signal, onAbort }: AskOptions): Promise<void> {
    const { id } = posted;
    const waitMs = deadline - performance.now();
    try {
      const { settledAt } = posted.settledAt || waitMs <= 0 ? posted : await requests.get(id, { waitMs, signal });
      if (!settledAt) throw new StillOpen(id);
    } catch (error) {
      // If this fails, it still ends at its deadline.
      if (signal?.aborted && onAbort !== 'detach') requests.cancel(id).catch(() => {});
      throw error;
    }
  }

  // An aborted post is withdrawn, which a caller that detaches does not want.
  const toPost = (options: AskOptions): AskOptions =>
    options.onAbort === 'detach' ? { ...options, signal: undefined } : options;

  // Once it has ended, the usual call gets the stored ending by its key, and opens any secrets.
  return {
    ...agent,
    async askUser(question, options = {}) {
      await requireEnded(agent.questions, await agent.questions.post(question, toPost(options)), options);
      return agent.askUser(question, options);
    },
    async askAgent(task, options = {}) {
      const { onStatus: _onStatus, ...posting } = options;
      await requireEnded(agent.tasks, await agent.tasks.post(task, toPost(posting)), options);
      return agent.askAgent(task, options);
    },
  };
}
