// `waitMs`: a call that gives up waiting, and leaves its question or task open.
import type {
  AgentClient,
  Answer,
  AskAgentOptions,
  Asker,
  AskOptions,
  FormRequest,
  GetOptions,
  QuestionInput,
  TaskInput,
} from '@askuser/client';
import { checkDuration, checkOptions, type Issue, issueAt, throwIfInvalid, type Watching, watch } from '@askuser/core';
import { advance, advanceAsking, isPending, type Pending, type Posted } from './advance.ts';
import { withQuestionId } from './answer-files.ts';
import { isAgentClient } from './asker.ts';
import { completed } from './results.ts';
import type { AskAgentResult, ExecuteOptions, PendingResult, ResumableTool, ToolAgent } from './types.ts';

/** Asks as an agent does, but may give up waiting. */
export interface ToolAsker {
  askUser(question: QuestionInput, options: AskOptions): Promise<Answer | Pending>;
  askAgent(task: TaskInput, options: AskAgentOptions): Promise<AskAgentResult | Pending>;
  /** `id` is that of the round that was answered. */
  askForm(request: FormRequest, options: AskOptions): Promise<{ id: string; values: unknown } | Pending>;
}

interface Requests {
  get(id: string, options: GetOptions): Promise<Posted>;
  cancel(id: string): Promise<unknown>;
}

/** Makes a tool's `execute`. `call` must ask through `asker`, and give each thing that it asks a key of its own. */
export function resumable<Result>(
  agent: ToolAgent,
  call: (asker: ToolAsker, input: unknown, options: ExecuteOptions) => Promise<Result | Pending>,
): ResumableTool<string, Result>['execute'] {
  async function execute(input: unknown, options: ExecuteOptions & { waitMs?: number } = {}) {
    checkCallOptions(options, { waitMs: 1 });
    const { key, waitMs } = options;
    if (waitMs === undefined) return call(waitingToTheEnd(agent), input, options);
    const issues: Issue[] = [];
    if (waitMs !== 0) checkDuration(issues, 'waitMs', waitMs);
    if (key === undefined) issues.push(issueAt('waitMs', 'needs a key, with which a later call gets the ending.'));
    if (!isAgentClient(agent)) issues.push(issueAt('waitMs', "needs an agent client. A task's handler waits instead."));
    throwIfInvalid(issues);
    const result = await call(waitingUntil(agent as AgentClient, performance.now() + waitMs), input, options);
    if (!isPending(result)) return result;
    const message = 'There is no outcome yet. Nothing was decided or approved.';
    return { status: 'pending', id: result.pending.id, message } satisfies PendingResult;
  }
  return execute as ResumableTool<string, Result>['execute'];
}

export function checkCallOptions(options: ExecuteOptions, more?: { waitMs: 1 }): void {
  // The AI SDK's own options for a call have `toolCallId` too, so `execute` may be handed to it as it is.
  if (Array.isArray((options as { messages?: unknown })?.messages)) return;
  checkOptions(options, { key: 1, topic: 1, signal: 1, toolCallId: 1, conversation: 1, ...more });
}

function waitingToTheEnd(agent: ToolAgent): ToolAsker {
  return {
    askUser: (question, options) =>
      advanceAsking(async (watching) => {
        const { id, result } = await withId(watching, (noting) => agent.askUser(question, { ...options, ...noting }));
        return withQuestionId(id, question, result);
      }),
    askAgent: async (task, options) => completed(await agent.askAgent(task, options)),
    askForm: formAsker(agent as Asker),
  };
}

function formAsker(agent: Asker, deadline?: number): ToolAsker['askForm'] {
  return (request, options) =>
    advanceAsking(async (watching) => {
      const { id, result } = await withId(watching, (noting) => agent.askForm(request, { ...options, ...noting }));
      return { id, values: result };
    }, deadline);
}

/** Gives an ask's result, and the id of the last question that it asked. */
async function withId<Result>(
  watching: Watching,
  ask: (noting: Watching) => Promise<Result>,
): Promise<{ id: string; result: Result }> {
  let id = '';
  const result = await ask({
    [watch](question, leave) {
      id = question.id;
      watching[watch]?.(question, leave);
    },
  });
  return { id, result };
}

function waitingUntil(agent: AgentClient, deadline: number): ToolAsker {
  async function readAtDeadline(
    requests: Requests,
    posted: Posted,
    { signal, onAbort }: AskOptions,
    until?: { untilMessage: true },
  ): Promise<Posted> {
    const waitMs = deadline - performance.now();
    try {
      return waitMs <= 0 ? posted : await requests.get(posted.id, { waitMs, signal, ...until });
    } catch (error) {
      // If this fails, it still ends at its deadline.
      if (signal?.aborted && onAbort !== 'detach') requests.cancel(posted.id).catch(() => {});
      throw error;
    }
  }

  // An aborted post is withdrawn, which a caller that detaches does not want.
  const toPost = (options: AskOptions): AskOptions =>
    options.onAbort === 'detach' ? { ...options, signal: undefined } : options;

  // Once it has ended, the usual call gets the stored ending by its key, and opens any secrets.
  const usual = waitingToTheEnd(agent);
  return {
    askForm: formAsker(agent, deadline),
    async askUser(question, options) {
      const posted = await agent.questions.post(question, toPost(options));
      const readLater = () => readAtDeadline(agent.questions, posted, options, { untilMessage: true });
      return advance(posted, () => usual.askUser(question, options), { readLater });
    },
    async askAgent(task, options) {
      const { onStatus: _onStatus, ...posting } = options;
      const posted = await agent.tasks.post(task, toPost(posting));
      const readLater = () => readAtDeadline(agent.tasks, posted, options);
      return advance(posted, () => usual.askAgent(task, options), { readLater });
    },
  };
}
