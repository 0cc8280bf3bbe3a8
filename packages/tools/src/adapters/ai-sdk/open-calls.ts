// Finds the tool calls of a conversation that have no result, and gives them one.
import type { ModelMessage, ToolCallPart, ToolResultPart } from 'ai';

export interface Place {
  /** Of the call's message. */
  readonly position: number;
  /** The model's arguments, which the SDK keeps if the tool's schema changed them. */
  readonly raw: unknown;
}

/** A message's calls of one tool with one id. That is nearly always one call. Which result is whose, no message says. */
export interface CallGroup extends Place {
  readonly calls: readonly ToolCallPart[];
  readonly results: readonly ToolResultPart[];
}

export interface NewResult {
  readonly position: number;
  readonly call: ToolCallPart;
  readonly output: ToolResultPart['output'];
}

/** The tool messages that directly follow a message. */
function repliesTo(messages: readonly ModelMessage[], position: number): Extract<ModelMessage, { role: 'tool' }>[] {
  const replies = [];
  for (let next = messages[position + 1]; next?.role === 'tool'; next = messages[position + 1 + replies.length])
    replies.push(next);
  return replies;
}

/** A result answers only a call of the message before it, since some models use the same ids in every turn. */
export function callGroupsIn(messages: readonly ModelMessage[]): CallGroup[] {
  return messages.flatMap((message, position) => {
    const calls = callsIn(message);
    if (calls.length === 0) return [];
    const results = repliesTo(messages, position).flatMap(({ content }) =>
      content.filter((part) => part.type === 'tool-result'),
    );
    return calls
      .filter((call) => calls.find(isSameCallAs(call)) === call)
      .map((first) => ({
        position,
        raw: rawInputIn(message, first.toolCallId),
        calls: calls.filter(isSameCallAs(first)),
        results: results.filter(isSameCallAs(first)),
      }));
  });
}

export function isOpen({ calls, results }: CallGroup): boolean {
  return results.length < calls.length;
}

/** The calls that are the app's to run. */
function callsIn(message: ModelMessage | undefined): ToolCallPart[] {
  const parts = message?.role === 'assistant' ? partsOf(message) : [];
  return parts.filter((part): part is ToolCallPart => part.type === 'tool-call' && !part.providerExecuted);
}

/**
 * Where a call stands, if the SDK took it from the messages and not from the model. It does that when the last message
 * answers the call's approval request and has no result for it, whatever results come before.
 */
export function answeredCallIn(messages: readonly ModelMessage[], toolCallId: string): Place | undefined {
  const last = partsOf(messages.at(-1));
  if (last.some((part) => part.type === 'tool-result' && part.toolCallId === toolCallId)) return undefined;
  const requests = messages.flatMap(partsOf).filter((part) => part.type === 'tool-approval-request');
  const isOfAnotherCall = (approvalId: string): boolean => {
    const named = requests.filter((request) => request.approvalId === approvalId);
    return named.length > 0 && named.every((request) => request.toolCallId !== toolCallId);
  };
  if (last.every((part) => part.type !== 'tool-approval-response' || isOfAnotherCall(part.approvalId)))
    return undefined;
  const position = messages.findLastIndex((message) =>
    partsOf(message).some((part) => part.type === 'tool-call' && part.toolCallId === toolCallId),
  );
  return { position, raw: rawInputIn(messages[position], toolCallId) };
}

export function partsOf(
  message: ModelMessage | undefined,
): readonly Exclude<ModelMessage['content'], string>[number][] {
  return Array.isArray(message?.content) ? message.content : [];
}

function rawInputIn(message: ModelMessage | undefined, toolCallId: string): unknown {
  const request = partsOf(message).find(
    (part) => part.type === 'tool-approval-request' && part.toolCallId === toolCallId,
  );
  return (request as { inputSchemaInput?: unknown })?.inputSchemaInput;
}

type Named = Pick<ToolCallPart, 'toolCallId' | 'toolName'>;

export function isSameCallAs({ toolCallId, toolName }: Named): (part: Named) => boolean {
  return (part) => part.toolCallId === toolCallId && part.toolName === toolName;
}

/** Puts results right after their calls' message, in the calls' order, which some providers match them by. */
export function withResults(messages: readonly ModelMessage[], results: readonly NewResult[]): ModelMessage[] {
  const completed = [...messages];
  // From the end, so that a new message moves none that is still to be dealt with.
  for (const position of [...new Set(results.map((result) => result.position))].sort((a, b) => b - a)) {
    const [reply] = repliesTo(messages, position);
    const kept = [...(reply?.content ?? [])];
    const inOrder = callsIn(messages[position]).flatMap((call) => {
      const { toolCallId, toolName } = call;
      const output = results.find((result) => result.position === position && result.call === call)?.output;
      if (output) return [{ type: 'tool-result' as const, toolCallId, toolName, output }];
      const index = kept.findIndex((part) => part.type === 'tool-result' && isSameCallAs(call)(part));
      return index < 0 ? [] : kept.splice(index, 1);
    });
    completed.splice(position + 1, reply ? 1 : 0, { ...reply, role: 'tool', content: [...kept, ...inOrder] });
  }
  return completed;
}
