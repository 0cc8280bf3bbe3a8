// The two halves of a call of `ask_user` or a form that is not waited for: posting its first question, and going through its answers.
import type { AgentClient, AskOptions, Question } from '@askuser/client';
import { AskUserError, isShared } from '@askuser/core';
import type { Pending } from '../../advance.ts';
import { erased } from '../../gate/notices.ts';
import { resultOf, unanswered } from '../../results.ts';
import type { AskUserResult, FormResult, ResumableTool, ToolAgent } from '../../types.ts';
import { type AskingCall, findQuestion, startCall, topicOf } from './call-questions.ts';
import { type CallOptions, type Resumer, type StoredCall, suspension } from './suspend.ts';

type Result = AskUserResult | FormResult;

/** A tool that asks, as `suspend` sees it. */
export interface AskingTool {
  readonly settings: AskOptions;
  /** The tool, for another client or with other settings. */
  with(agent: AgentClient, settings?: AskOptions): ResumableTool<string, Result>;
  /** What a call with this input asks. */
  callOf(input: unknown): Pick<AskingCall, 'request' | 'asks'>;
  /** For a call that replies and has no question of its own: the input that only waits, since the reply has been sent. */
  afterReply?(input: unknown): unknown;
}

interface Suspending<Ending> {
  needsApproval(input: unknown, options: CallOptions): Promise<boolean>;
  execute(input: unknown, options: CallOptions): Promise<Ending>;
}

export function suspendedAsking<Ending extends Result>(
  asker: ToolAgent,
  runId: string,
  asking: AskingTool,
): Suspending<Ending> {
  const agent = asker as AgentClient;
  const tool = asking.with(agent);
  const start = (input: unknown, options: CallOptions) => startCall(agent, callOf({ runId, input, options }, asking));

  const { needsApproval, take } = suspension<Result>(
    agent,
    runId,
    (input, options) =>
      resultOf<Result | Pending>(async () => {
        const named = { ...(await start(input, options)), toolCallId: options.toolCallId, conversation: runId };
        const result = await tool.execute(input, { ...named, waitMs: 0 });
        return result.status === 'pending' ? { pending: result } : result;
      }, unanswered),
    (why): Result => ({ status: 'invalid', message: `The question was not asked. ${why}` }),
  );

  async function execute(input: unknown, options: CallOptions): Promise<Ending> {
    const { ended, stored } = take(input, options);
    const { toolCallId, abortSignal: signal } = options;
    const ask = async () => {
      const question = stored && (await askingResumer(asking).find(agent, stored));
      if (question?.erased) return { status: erased.status, message: erased.message };
      const named = stored ? await namesOf(stored, question, asking) : await start(input, options);
      const given = (stored && asking.afterReply?.(input)) ?? input;
      return tool.execute(given, { ...named, toolCallId, signal, conversation: runId });
    };
    return (ended ?? (await resultOf(ask, unanswered, signal))) as Ending;
  }
  return { needsApproval, execute };
}

/** The call is made again. Its earlier questions give their stored answers, and the next one, if any, is posted. */
export function askingResumer(asking: AskingTool): Resumer {
  return {
    async find(agent, call) {
      if (asking.afterReply?.(call.input)) return undefined;
      return findQuestion(agent, callOf(call, asking), call.position, call.options.abortSignal);
    },

    async finish(agent, call, question) {
      const { toolCallId, abortSignal: signal } = call.options;
      const tool = asking.with(agent, { onAbort: 'detach' });
      const named = { ...(await namesOf(call, question, asking)), conversation: call.runId };
      const input = asking.afterReply?.(call.input) ?? call.input;
      for (;;) {
        const output = await tool.execute(input, { ...named, toolCallId, signal, waitMs: 0 });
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
  asking: AskingTool,
): Promise<{ key: string; topic: string }> {
  const topic = await topicOf(callOf(call, asking));
  // The newest of a form's topic may be one of its later rounds.
  return { key: question?.key.replace(/#\d+$/, '') ?? topic, topic };
}

function callOf(
  { runId, input, options }: Pick<StoredCall, 'runId' | 'input' | 'options'>,
  asking: AskingTool,
): AskingCall {
  const place = { ...asking.settings, shared: isShared(asking.settings) };
  return { runId, toolCallId: options.toolCallId, place, ...asking.callOf(input) };
}
