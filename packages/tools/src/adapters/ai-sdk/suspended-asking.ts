// The two halves of an `ask_user` call that is not waited for: posting its first question, and going through its answers.
import type { AgentClient, Question } from '@askuser/client';
import { AskUserError, contentOf, isAskUserError, isSameJson, type QuestionInput } from '@askuser/core';
import type { Pending } from '../../advance.ts';
import { createAskUserTool } from '../../ask-user.ts';
import { resultOf, unanswered } from '../../results.ts';
import { stepsOf } from '../../steps/plan.ts';
import type { AskUserResult, AskUserToolOptions, ResumableTool, ToolAgent } from '../../types.ts';
import { type AskingCall, findQuestion, startCall, topicOf } from './call-questions.ts';
import { type CallOptions, type Resumer, type StoredCall, suspension } from './suspend.ts';

interface Suspending {
  needsApproval(input: unknown, options: CallOptions): Promise<boolean>;
  execute(input: unknown, options: CallOptions): Promise<AskUserResult>;
}

export function suspendedAsking(
  asker: ToolAgent,
  runId: string,
  tool: ResumableTool<string, AskUserResult>,
  settings: AskUserToolOptions,
): Suspending {
  const agent = asker as AgentClient;
  const start = (input: unknown, options: CallOptions) => startCall(agent, callOf({ runId, input, options }, settings));

  const { needsApproval, take } = suspension<AskUserResult>(
    agent,
    runId,
    (input, options) =>
      resultOf<AskUserResult | Pending>(async () => {
        const named = await start(input, options);
        const result = await tool.execute(input, { ...named, toolCallId: options.toolCallId, waitMs: 0 });
        return result.status === 'pending' ? { pending: result } : result;
      }, unanswered),
    (why): AskUserResult => ({ status: 'invalid', message: `The question was not asked. ${why}` }),
  );

  async function execute(input: unknown, options: CallOptions): Promise<AskUserResult> {
    const { ended, stored } = take(input, options);
    const { toolCallId, abortSignal: signal } = options;
    const ask = async () => {
      const named = stored
        ? await namesOf(stored, await askingResumer(settings).find(agent, stored), settings)
        : await start(input, options);
      return tool.execute(input, { ...named, toolCallId, signal });
    };
    return ended ?? resultOf(ask, unanswered, signal);
  }
  return { needsApproval, execute };
}

/** The call is made again. Its earlier questions give their stored answers, and the next one, if any, is posted. */
export function askingResumer(settings: AskUserToolOptions): Resumer {
  return {
    find: (agent, call) => findQuestion(agent, callOf(call, settings), call.position, call.options.abortSignal),

    async finish(agent, call, question) {
      const { toolCallId, abortSignal: signal } = call.options;
      const tool = createAskUserTool(agent, { ...settings, onAbort: 'detach' });
      const named = await namesOf(call, question, settings);
      for (;;) {
        const output = await tool.execute(call.input, { ...named, toolCallId, signal, waitMs: 0 });
        // As a result, this would take the place of an answer that a later try can still get.
        if (output.status === 'unavailable') throw new AskUserError('unavailable', output.message);
        if (output.status !== 'pending') return { output };
        const pending = await agent.questions.get(output.id);
        if (pending.status === 'pending') return { pending };
      }
    },
  };
}

/** A call with no question is asked anew. That key is no random one, so that two who resume at once ask once. */
async function namesOf(
  call: StoredCall,
  question: Question | undefined,
  settings: AskUserToolOptions,
): Promise<{ key: string; topic: string }> {
  const topic = await topicOf(callOf(call, settings));
  return { key: question?.key ?? topic, topic };
}

function callOf(
  { runId, input, options }: Pick<StoredCall, 'runId' | 'input' | 'options'>,
  settings: AskUserToolOptions,
): AskingCall {
  const asks = (question: Question): boolean =>
    questionsIn(input, settings).some((own) =>
      isSameJson(contentOf(own), { ...contentOf(question), sealTo: undefined }),
    );
  return { runId, toolCallId: options.toolCallId, request: { ask: input }, settings, asks };
}

function questionsIn(input: unknown, settings: AskUserToolOptions): QuestionInput[] {
  try {
    return stepsOf(input, settings).map(({ question }) => question);
  } catch (error) {
    if (!isAskUserError(error, 'invalid')) throw error;
    return [];
  }
}
