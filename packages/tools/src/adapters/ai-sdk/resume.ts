import type { AgentClient, Question } from '@askuser/client';
import {
  checkOptions,
  type Issue,
  isRecord,
  isSameJson,
  issueAt,
  type Known,
  messageOf,
  throwIfInvalid,
} from '@askuser/core';
import type { ModelMessage, Tool, ToolCallPart, ToolResultPart, ToolSet } from 'ai';
import { isPending, type Pending } from '../../advance.ts';
import { isAgentClient } from '../../asker.ts';
import { toShown } from '../../gate/input.ts';
import { erased, isNotice } from '../../gate/notices.ts';
import type { NotRunNotice } from '../../gate/types.ts';
import { modelOutputOf } from './model-output.ts';
import { type CallGroup, callGroupsIn, isOpen, isSameCallAs, type NewResult, withResults } from './open-calls.ts';
import { checkRunId, type Resumed, type Resumer, resumer, type StoredCall } from './suspend.ts';

/** The options of `resume`. */
export interface ResumeOptions {
  /** What the tools had as `suspend`. */
  runId: string;
  /** The tools that the model was called with. */
  tools: ToolSet;
  /** Passed to the tools that it runs. Aborting leaves the questions open. */
  abortSignal?: AbortSignal;
  /** Passed to the tools that it runs, as in AI SDK 6. */
  experimental_context?: unknown;
  /** Each tool's `context`, by its name, as in AI SDK 7. */
  toolsContext?: Record<string, unknown>;
}

export const knownResumeOptions: Known<ResumeOptions> = {
  runId: 1,
  tools: 1,
  abortSignal: 1,
  experimental_context: 1,
  toolsContext: 1,
};

/** What `resume` resolves with. */
export interface ResumeResult {
  /** The messages, with a result for each call whose question has ended. If there is no such call, the very same array. */
  messages: ModelMessage[];
  /** The questions that are still open. Start the next run once there are none. */
  pending: Question[];
  /** The approvals that another caller claimed and has stored no result for. `messages` says that they may have run. */
  running: { id: string; claimedAt: Date }[];
}

/**
 * Completes the calls that `suspend` left open, and runs those that were approved. It can be repeated, from any process:
 * an approved tool runs at most once. Rejects `not_found` if no approval is stored for a call's run, id, tool and
 * input, and `unavailable`; call it again after that.
 *
 * A call's question is found by those four, so other messages may be trimmed or edited. Keep a call's
 * `tool-approval-request` part with it. Of calls that are the same in all four, the newest counts. Give it tools that ask
 * the same people, in the same workflow. Go on once `pending` is empty, and if `running` is not, first wait as long as
 * your tool can take. A secret needs the client's `secretKey`.
 *
 * @example
 * const { messages, pending } = await resume(agent, saved, { runId: id, tools });
 */
export async function resume(
  agent: AgentClient,
  messages: ModelMessage[],
  options: ResumeOptions,
): Promise<ResumeResult> {
  checkOptions(options, knownResumeOptions);
  return completeCalls(agent, messages, options, false);
}

/** `isOwnRun` vouches that the calls were made in this run, so that one with no approval is no mistake of the caller's. */
export async function completeCalls(
  agent: AgentClient,
  messages: ModelMessage[],
  options: ResumeOptions,
  isOwnRun: boolean,
): Promise<ResumeResult> {
  const issues: Issue[] = [];
  if (!isAgentClient(agent)) issues.push(issueAt('agent', 'must be an agent client.'));
  if (!Array.isArray(messages) || !messages.every((message) => message?.content !== undefined))
    issues.push(issueAt('messages', "must be model messages. Pass a page's through convertToModelMessages."));
  if (!isRecord(options?.tools)) issues.push(issueAt('tools', 'must be the tools that the run had.'));
  throwIfInvalid(issues);
  checkRunId('runId', options.runId);

  const groups = callGroupsIn(messages);
  const found = await Promise.all(groups.filter(isOpen).map((group) => openCallsOf(agent, messages, group, options)));
  const open = found.flat();
  // All are awaited, so that no tool is still running when a failure ends the caller's request.
  const settled = await Promise.allSettled(
    open.map((call, index) => {
      if (open.slice(index + 1).some((later) => areTwins(later, call))) return { call, output: replaced };
      return finish(agent, call, isOwnRun, groups);
    }),
  );
  const steps = settled.map((step): Step => {
    if (step.status === 'rejected') throw step.reason;
    return step.value;
  });
  // Twins get their results together, since an app may yet drop either. So do a group's calls, which only order tells apart.
  const awaited = steps.filter(({ pending }) => pending).map(({ call }) => call);
  const isWaiting = (call: OpenCall): boolean => awaited.some((other) => other === call || areTwins(other, call));
  const waiting = new Set(open.filter(isWaiting).map(({ group }) => group));
  const results = steps.flatMap(({ call: { group, part }, output }): NewResult[] =>
    output && !waiting.has(group) ? [{ position: group.position, call: part, output }] : [],
  );
  return {
    messages: results.length > 0 ? withResults(messages, results) : messages,
    pending: steps.flatMap((step) => step.pending ?? []),
    running: steps.flatMap((step) => step.running ?? []),
  };
}

interface OpenCall {
  group: CallGroup;
  part: ToolCallPart;
  tool: Tool & { [resumer]: Resumer };
  stored: StoredCall;
  question: Question | undefined;
}

interface Step {
  call: OpenCall;
  pending?: Question;
  output?: ToolResultPart['output'];
  running?: ResumeResult['running'][number];
}

const replaced: ToolResultPart['output'] = {
  type: 'json',
  value: {
    from: 'askuser',
    status: 'cancelled',
    message: "A later call with the same id and input has taken this one's place. Go by that call's result.",
  } satisfies NotRunNotice,
};

/** None for someone else's tool. */
async function openCallsOf(
  agent: AgentClient,
  messages: readonly ModelMessage[],
  group: CallGroup,
  { runId, tools, abortSignal, experimental_context, toolsContext }: ResumeOptions,
): Promise<OpenCall[]> {
  const { position, raw, calls, results } = group;
  const { toolName, toolCallId } = calls[0] as ToolCallPart;
  const tool = tools[toolName] as OpenCall['tool'] | undefined;
  if (!tool?.[resumer]) return [];
  const contexts = { experimental_context, context: toolsContext?.[toolName] };
  const options = { toolCallId, messages: messages.slice(0, position), abortSignal, ...contexts };
  const found = await Promise.all(
    calls.map(async (part) => {
      const stored = { runId, position, raw, input: part.input, options };
      return { group, part, tool, stored, question: await tool[resumer].find(agent, stored) };
    }),
  );
  // The SDK gives a result only to a call that waited for nobody. A question that such a call finds is an older twin's.
  const askedId = ({ question }: OpenCall): string =>
    question?.responses[0]?.via === 'grant' ? '' : (question?.id ?? '');
  const finished = found.toSorted((a, b) => (askedId(a) < askedId(b) ? -1 : 1)).slice(0, results.length);
  return found.filter((call) => !finished.includes(call));
}

function areTwins(one: OpenCall, other: OpenCall): boolean {
  return one.question !== undefined && one.question.id === other.question?.id;
}

async function finish(
  agent: AgentClient,
  call: OpenCall,
  mayBeUnasked: boolean,
  groups: readonly CallGroup[],
): Promise<Step> {
  if (call.question?.erased) return { call, output: { type: 'json', value: erased } };
  const resumed = await call.tool[resumer].finish(agent, { ...call.stored, mayBeUnasked }, call.question);
  if (isPending(resumed)) return { call, pending: resumed.pending };
  const output = await outputOf(call, resumed);
  const isTaken = !resumed.hasRun && laterTwinsResults(call, groups).some((given) => isSameJson(given.output, output));
  if (isTaken) return { call, output: replaced };
  const notice = 'output' in resumed && isNotice(resumed.output) ? resumed.output : undefined;
  if (notice?.status !== 'running') return { call, output };
  return { call, output, running: { id: notice.id, claimedAt: new Date(notice.claimedAt) } };
}

async function outputOf(
  { tool, part: { toolCallId, input } }: OpenCall,
  resumed: Exclude<Resumed, Pending>,
): Promise<ToolResultPart['output']> {
  if ('error' in resumed) return { type: 'error-text', value: messageOf(resumed.error) };
  return modelOutputOf(tool, { toolCallId, input, output: resumed.output });
}

/** A twin may have been made, and given its ending, while this call was outside the messages that the model was sent. */
function laterTwinsResults({ group, part }: OpenCall, groups: readonly CallGroup[]): ToolResultPart[] {
  const isTwin = (other: ToolCallPart): boolean =>
    isSameCallAs(part)(other) && isSameJson(toShown(other.input), toShown(part.input));
  return groups.flatMap(({ position, calls, results }) =>
    position > group.position && calls.some(isTwin) ? results : [],
  );
}
