import type { Asker } from '@askuser/client';
import { isRecord } from '@askuser/core';
import type { CallbackManagerForToolRun } from '@langchain/core/callbacks/manager';
import { isDirectToolOutput, ToolMessage } from '@langchain/core/messages';
import { DynamicStructuredTool, type StructuredToolInterface } from '@langchain/core/tools';
import { interopParseAsync, isInteropZodSchema } from '@langchain/core/utils/types';
import { outputOf } from '../../gate/carry-out.ts';
import { Gate } from '../../gate/gate.ts';
import { type Shown, toShown } from '../../gate/input.ts';
import { checkEdits } from '../../gate/json-schema.ts';
import type { Remark } from '../../gate/notices.ts';
import type { InputOf, WithApprovalOptions } from '../../gate/types.ts';
import { refuse } from '../../repair/fields.ts';
import { type NodeConfig, stepKey } from './step-key.ts';
import { fromStoredContent, toStoredContent } from './stored-output.ts';

type Run = CallbackManagerForToolRun | undefined;

/** `_call` is the tool's own work, which comes after its schema and inside its callbacks. */
type Callable = Omit<DynamicStructuredTool, '_call'> & { _call(input: unknown, run: Run, config: object): unknown };

/**
 * The same tool, which runs only once a person has approved its input, or has granted the like. When a graph's node runs
 * again, nobody is asked twice and the tool does not run twice.
 *
 * The tool may return an artifact, a `ToolMessage` or a `Command`, or yield events. A repeat gets the first outcome, so a
 * `retryPolicy` gets the first error again. A `Command` that holds more than JSON, dates and messages cannot be stored,
 * and its repeat gets the notice `completed`.
 *
 * @example
 * import { tool } from 'langchain';
 *
 * const schema = z.object({ amount: z.int().min(1).max(500) });
 * const refund = tool(({ amount }) => `Refunded ${amount}`, { name: 'refund', schema });
 * const gated = withApproval(agent, refund, {
 *   editable: ({ amount }) => [{ id: 'amount', type: 'number', label: 'Euros', integer: true, min: 1, max: amount }],
 * });
 */
export function withApproval<Given extends StructuredToolInterface>(
  agent: Asker,
  given: Given,
  options: WithApprovalOptions<InputOf<Given['schema']>> = {},
): DynamicStructuredTool<Given['schema']> {
  const tool = given as unknown as Callable;
  if (typeof tool?._call !== 'function') refuse('tool', 'must be a StructuredTool, as tool() makes.');
  const gate = new Gate(agent, options, tool.name);
  const { name, description, schema, responseFormat, returnDirect, verboseParsingErrors } = tool;
  const hasArtifact = responseFormat === 'content_and_artifact';
  const mapContent = (output: unknown, map: (content: unknown) => unknown): unknown =>
    hasArtifact && Array.isArray(output) ? [map(output[0]), output[1]] : map(output);

  async function func(input: unknown, run: Run, config: NodeConfig = {}): Promise<unknown> {
    const raw = config.toolCall?.args;
    const ending = await gate.pass(agent, {
      input,
      raw,
      // By the model's arguments, or a default that differs each time would have a grant run the tool on every replay.
      key: stepKey(agent, config, [name, raw ?? toShown(input)]),
      toolCallId: config.toolCall?.id,
      signal: config.signal,
      parse: (edited) =>
        isInteropZodSchema(schema)
          ? interopParseAsync(schema, edited)
          : checkEdits(schema, toShown(input), edited as Shown),
      run: async (approved, marks) => returnOf(await tool._call(approved, run, { ...config, ...marks }), run),
      toStored: (output) => mapContent(output, toStoredContent),
      fromStored: async (stored) =>
        hasArtifact && Array.isArray(stored)
          ? [await fromStoredContent(stored[0]), stored[1]]
          : fromStoredContent(stored),
      isPause: (error) => isRecord(error) && error.is_bubble_up === true,
    });
    if ('notice' in ending && hasArtifact) return [ending.notice, undefined];
    return outputOf(ending, (remark, output) => mapContent(output, (content) => withRemark(remark, content)));
  }

  const { callbacks, tags, metadata, extras, defaultConfig } = tool;
  const shown = { name, description, schema, extras };
  const behaviour = { responseFormat, returnDirect, verboseParsingErrors, callbacks, tags, metadata, defaultConfig };
  return new DynamicStructuredTool({ ...shown, ...behaviour, func }) as never;
}

/** A generator yields events, and returns its output. It must finish while the approval is claimed. */
async function returnOf(returned: unknown, run: Run): Promise<unknown> {
  if (Object.prototype.toString.call(returned) !== '[object AsyncGenerator]') return returned;
  for (;;) {
    const { done, value } = await (returned as AsyncGenerator).next();
    if (done) return value;
    await run?.handleToolEvent(value);
  }
}

function withRemark(remark: Remark, content: unknown): unknown {
  const block = { type: 'text', text: JSON.stringify(remark) };
  if (isDirectToolOutput(content)) {
    // A ToolMessage, or a Command that puts one into the state.
    const messages = [content, (content as { update?: { messages?: unknown } }).update?.messages].flat();
    const message = messages.find(ToolMessage.isInstance);
    if (typeof message?.content === 'string') message.content = JSON.stringify({ ...remark, output: message.content });
    else if (message) message.content = [block, ...message.content];
    return content;
  }
  const isBlocks = Array.isArray(content) && content.length > 0 && content.every((item) => item?.type !== undefined);
  return isBlocks ? [block, ...content] : { ...remark, output: content };
}
