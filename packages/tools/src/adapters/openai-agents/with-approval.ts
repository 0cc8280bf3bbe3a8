import type { Asker } from '@askuser/client';
import { isRecord, issueAt, throwIfInvalid } from '@askuser/core';
import type { FunctionTool, ToolInputParameters } from '@openai/agents';
import { Gate, outputOf } from '../../gate/gate.ts';
import type { Shown } from '../../gate/input.ts';
import { checkEdits, describe, type Mismatch, mismatchesOf } from '../../gate/json-schema.ts';
import { notRun, type Remark } from '../../gate/notices.ts';
import type { ApprovalNotice, WithApprovalOptions } from '../../gate/types.ts';
import { invokeWith, symbolIn } from './invoke.ts';

/** The model's arguments. The SDK keeps a tool's own schema out of reach, and applies it after the approval. */
type ArgumentsOf<Parameters> = Parameters extends { '~standard': { types?: { input: infer Input } } }
  ? Input
  : Record<string, unknown>;

/**
 * The same tool, which runs only once a person has approved its arguments, or has granted the like.
 *
 * @example
 * import { tool } from '@openai/agents';
 *
 * const refund = tool({
 *   name: 'refund',
 *   description: 'Refund an order',
 *   parameters: z.object({ amount: z.number() }),
 *   execute: ({ amount }) => `Refunded ${amount}`,
 * });
 * const gated = withApproval(agent, refund, { editable: ['amount'] });
 */
export function withApproval<Context, Params extends ToolInputParameters, Result>(
  agent: Asker,
  tool: FunctionTool<Context, Params, Result>,
  options: WithApprovalOptions<ArgumentsOf<Params>> = {},
): FunctionTool<Context, Params, Result | ApprovalNotice<Result | string>> {
  if (tool?.type !== 'function' || typeof tool.invoke !== 'function')
    throwIfInvalid([issueAt('tool', 'must be a function tool, as tool() makes.')]);
  const gate = new Gate(agent, options, tool.name);

  const invoke: FunctionTool<Context>['invoke'] = async (runContext, text, details) => {
    const input = withDefaults(tool.parameters, JSON.parse(text));
    const mismatches = await sureMismatchesOf(tool.parameters, input);
    if (mismatches.length > 0) return notRun(`${describe(mismatches)} Correct the arguments and call again.`);

    async function pass(shown: Shown): Promise<unknown> {
      const ending = await gate.pass(agent, {
        input: shown,
        toolCallId: details?.toolCall?.callId,
        signal: details?.signal,
        parse: (edited) => checkEdits(tool.parameters, shown, edited as Shown),
        async run(approved, approvalId) {
          const permission = { approved, approvalId, isEdited: approved !== input };
          const invoked = await invokeWith(tool as FunctionTool<Context>, runContext, details, permission);
          if ('output' in invoked) return invoked.output;
          // `when` has not seen what the schema filled in, such as a default that its JSON Schema leaves out.
          if (approvalId === undefined && shown === input) return pass(invoked.changedTo);
          const allowed = approvalId === undefined ? 'The input was' : 'The person approved the input';
          return notRun(
            `${allowed} ${JSON.stringify(approved)}, but the tool's schema would turn that into something else.`,
          );
        },
      });
      return outputOf(ending, withRemark);
    }
    return pass(input);
  };

  // The tool's time limit starts when it does, and a notice would not fit its output schema. It still checks both itself.
  const gated = { ...tool, invoke, timeoutMs: undefined, outputSchema: undefined };
  const validator = symbolIn(gated, 'functionToolOutputValidator');
  if (validator) Reflect.deleteProperty(gated, validator);
  return gated as never;
}

/** The person and `when` must see the defaults that the tool's schema would fill in afterwards. */
function withDefaults({ properties = {} }: FunctionTool['parameters'], input: Shown): Shown {
  if (!isRecord(input)) return input;
  const defaults = Object.entries<{ default?: unknown }>(properties)
    .filter(([key, property]) => input[key] === undefined && property?.default !== undefined)
    .map(([key, property]) => [key, property.default]);
  return { ...input, ...Object.fromEntries(defaults) };
}

/** Nobody is asked about arguments that are plainly wrong. The rest is left to the tool, whose schema may be kinder. */
async function sureMismatchesOf(schema: FunctionTool['parameters'], input: Shown): Promise<readonly Mismatch[]> {
  const sure = ['invalid_type', 'invalid_value', 'too_big', 'too_small'];
  // Strict mode lists every key as required, though the tool takes an optional one's absence for null.
  const nulls = Object.fromEntries((schema.required ?? []).map((key) => [key, null]));
  const all = await mismatchesOf(schema, isRecord(input) ? { ...nulls, ...input } : input).catch(() => []);
  return all.filter((mismatch) => sure.includes(mismatch.code) && mismatch.input !== undefined);
}

/** An image or a file must stay one. */
function withRemark(remark: Remark, output: unknown): unknown {
  const parts = [output].flat();
  const isMedia = (part: unknown): boolean => isRecord(part) && ['image', 'file'].some((type) => part.type === type);
  return parts.some(isMedia) ? [{ type: 'text', text: JSON.stringify(remark) }, ...parts] : { ...remark, output };
}
