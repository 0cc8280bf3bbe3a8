// A tool ends a run through `needsApproval`, the one way that the SDK has of leaving some of its calls with no result.
import type { AgentClient, Question } from '@askuser/client';
import { checkFilledText, type Issue, invalidAt, isSameJson, issueAt, throwIfInvalid } from '@askuser/core';
import type { ModelMessage } from 'ai';
import { isPending, type Pending } from '../../advance.ts';
import { isAgentClient } from '../../asker.ts';
import type { ToolAgent } from '../../types.ts';
import { answeredCallIn, type Place } from './open-calls.ts';

/** The option with which a tool ends its run in place of waiting. */
export interface SuspendOptions {
  /**
   * The run's id, in 128 characters at most. With it, a call posts its question and ends the run, and `resume` carries
   * on. It needs an agent client.
   */
  suspend?: string;
}

/** What the SDK gives a tool besides its input. */
export interface CallOptions {
  toolCallId: string;
  messages: ModelMessage[];
  abortSignal?: AbortSignal;
}

/** A call that is taken from the messages, and not from the model. */
export interface StoredCall extends Place {
  readonly runId: string;
  readonly input: unknown;
  readonly options: CallOptions;
  /** With no approval stored for it, the model is told so. Otherwise that is the caller's mistake, and rejects. */
  readonly mayBeUnasked?: boolean;
}

/** `hasRun` is set if the tool ran just now, so that this is no stored ending. */
export type Resumed = Pending<Question> | (({ output: unknown } | { error: unknown }) & { hasRun?: boolean });

export interface Resumer {
  /** The call's first question. */
  find(agent: AgentClient, call: StoredCall): Promise<Question | undefined>;
  finish(agent: AgentClient, call: StoredCall, question: Question | undefined): Promise<Resumed>;
}

/** A property, so that it survives a spread of the tool, and a second copy of this library. */
export const resumer: unique symbol = Symbol.for('askuser.resumer');

interface Suspension<Ended> {
  needsApproval(input: unknown, options: CallOptions): Promise<boolean>;
  /**
   * What `execute` goes by. `ended` is the ending that `post` saw. `stored` is set if the call comes from the messages,
   * because a page has answered the SDK's approval request, which decides nothing here. With neither, it is a new call.
   */
  take(input: unknown, options: CallOptions): { ended?: Ended; stored?: StoredCall };
}

/** For each step, known by its messages: the input of the call that has suspended under each id. */
const suspendedIn = new WeakMap<object, Map<string, unknown>>();

/** A question that `post` leaves pending ends the run. One that ends at once, as under a grant, lets the run go on. */
export function suspension<Ended>(
  agent: ToolAgent,
  runId: string,
  post: (input: unknown, options: CallOptions) => Promise<Ended | Pending>,
  refusal: (why: string) => Ended,
): Suspension<Ended> {
  checkRunId('suspend', runId);
  if (!isAgentClient(agent)) throw invalidAt('suspend', "needs an agent client. A task's handler waits instead.");
  const endings = new WeakMap<object, Ended>();

  return {
    async needsApproval(input, options) {
      const { messages, toolCallId } = options;
      // AI SDK 6 would deny the call on a false. So it goes to `execute`, which waits for the question that was posted.
      if (answeredCallIn(messages, toolCallId)) return true;
      const others = suspendedIn.get(messages) ?? new Map<string, unknown>();
      // `generateText` saves only the first of a step's calls with one id, so an approval of another would run nothing.
      const isIdTaken = others.has(toolCallId) && !isSameJson(others.get(toolCallId), input);
      const ended = isIdTaken
        ? refusal('Another call of this step has the same id. Make this call again, on its own.')
        : await post(input, options);
      if (isPending(ended)) suspendedIn.set(messages, others.set(toolCallId, input));
      else if (input instanceof Object) endings.set(input, ended);
      return isPending(ended);
    },
    take(input, options) {
      const ended = endings.get(input as object);
      endings.delete(input as object);
      const place = answeredCallIn(options.messages, options.toolCallId);
      return { ended, stored: place && { ...place, runId, input, options } };
    },
  };
}

const longestRunId = 128;

export function checkRunId(field: string, runId: unknown): void {
  const issues: Issue[] = [];
  if (typeof runId !== 'string') issues.push(issueAt(field, 'must be a string that names the run.'));
  checkFilledText(issues, field, runId, longestRunId);
  throwIfInvalid(issues);
}
