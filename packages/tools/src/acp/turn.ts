import type { StopReason } from '@agentclientprotocol/sdk';
import { UsageLimitError } from '@askuser/client';
import { endOf } from '../programs/index.ts';
import type { Connection } from './connection.ts';
import { meaningOf } from './errors.ts';
import { type Asking, Prompts } from './prompts.ts';
import { Setback } from './setback.ts';
import { type Activity, watchTools } from './silence.ts';
import { Steps } from './steps.ts';

export interface Work extends Asking {
  progress(line: string): void;
  /** The agent has got somewhere. */
  onHeadway(): void;
  toolTimeoutMs: number;
  isWaitingForOthers(): Promise<boolean>;
}

const internalError = -32603;
const unfinished: Partial<Record<StopReason, string>> = {
  refusal: 'refused the task',
  max_tokens: 'ran out of tokens',
  max_turn_requests: 'reached its limit of steps',
};

/** Sends one prompt. Gives the agent's last message, which may be empty, or undefined if a denial ended the turn. Rejects as `meaningOf` gives. */
export async function takeTurn(
  connection: Connection,
  sessionId: string,
  text: string,
  work: Work,
): Promise<string | undefined> {
  const { habits } = connection;
  const steps = new Steps(habits, work.progress);
  const prompts = new Prompts(connection, sessionId, work);
  const activity = (): Activity =>
    prompts.isWaiting ? 'waiting for a person' : steps.isRunningTool ? 'running a tool' : 'thinking';
  const tools = watchTools(work.toolTimeoutMs, {
    activity,
    isWaitingForOthers: work.isWaitingForOthers,
    onHung: () =>
      connection.stop(new Setback('hung tool', `A tool showed nothing for ${work.toolTimeoutMs / 1000} seconds.`)),
  });
  connection.listener = {
    onUpdate(notification) {
      tools.onSign();
      if (notification.sessionId === sessionId) steps.add(notification.update);
    },
    async onPermission({ toolCall, options }, signal) {
      const isWhole = !habits.asksEarly || (await steps.hasStarted(toolCall.toolCallId));
      // No grant is offered for a call that is known only in part.
      if (!isWhole)
        return prompts.permit(
          toolCall,
          options.filter(({ kind }) => kind !== 'allow_always'),
          signal,
        );
      return prompts.permit(steps.callOf(toolCall), options, signal);
    },
    onQuestion: (request, signal) => prompts.answer(request, signal),
    activity,
  };
  try {
    const { stopReason } = await connection.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
    if (prompts.isDenied) return undefined;
    if (steps.error) throw Object.assign(new Error(steps.error), { code: internalError });
    const unanswered = prompts.close();
    if (unanswered) throw unanswered;
    if (stopReason === 'end_turn') return steps.mayBeCutOff ? '' : steps.message.trim();
    if (stopReason === 'cancelled') throw new Setback('interruption', 'It broke off its turn.');
    throw new Error(
      `${habits.title} ${unfinished[stopReason] ?? `stopped (${stopReason})`}. ${endOf(steps.message)}`.trim(),
    );
  } catch (error) {
    const meaning = meaningOf(error, habits, steps.resetAt);
    if (meaning instanceof UsageLimitError && steps.standing) work.progress(steps.standing);
    throw meaning;
  } finally {
    connection.listener = undefined;
    tools.stop();
    prompts.close();
    if (steps.hasFinishedCall) work.onHeadway();
  }
}
