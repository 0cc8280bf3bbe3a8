import type { Asker } from '@askuser/client';
import { isRecord, messageOf } from '@askuser/core';
import type { FunctionTool, ToolInputParameters } from '@openai/agents';
import { outputOf } from '../../gate/carry-out.ts';
import { Gate } from '../../gate/gate.ts';
import { type Shown, toShown } from '../../gate/input.ts';
import { checkEdits, describe, type Mismatch, mismatchesOf } from '../../gate/json-schema.ts';
import { notRun, type Remark } from '../../gate/notices.ts';
import type { ApprovalNotice, InputOf, WithApprovalOptions } from '../../gate/types.ts';
import { refuse } from '../../repair/fields.ts';
import { invokeWith } from './invoke.ts';
import { canParse, parseWith, symbolIn } from './parsed-input.ts';

/**
 * The same tool, which runs only once a person has approved its input, or has granted the like.
 *
 * The tool's `timeoutMs` counts from the approval. Its `outputSchema` still checks its outputs, but is not sent to the
 * provider. The gate sees the schema's output through an internal hook of the SDK: in a version without it, every call
 * fails. For a tool with an `invoke` of your own, or from the CommonJS build, the person sees the model's own arguments,
 * and is asked again if a schema then changes them.
 *
 * @example
 * import { tool } from '@openai/agents';
 *
 * const refund = tool({
 *   name: 'refund',
 *   description: 'Refund an order',
 *   parameters: z.object({ amount: z.int().min(1).max(500) }),
 *   execute: ({ amount }) => `Refunded ${amount}`,
 * });
 * const gated = withApproval(agent, refund, {
 *   editable: ({ amount }) => [{ id: 'amount', type: 'number', label: 'Euros', integer: true, min: 1, max: amount }],
 * });
 */
export function withApproval<Context, Params extends ToolInputParameters, Result>(
  agent: Asker,
  tool: FunctionTool<Context, Params, Result>,
  options: WithApprovalOptions<InputOf<Params>> = {},
): FunctionTool<Context, Params, Result | ApprovalNotice<Result | string>> {
  if (tool?.type !== 'function' || typeof tool.invoke !== 'function')
    refuse('tool', 'must be a function tool, as tool() makes.');
  const gate = new Gate(agent, options, tool.name);

  const inner = tool as FunctionTool;
  let parsing: Promise<boolean> | undefined;

  const invoke: FunctionTool['invoke'] = async (runContext, text, details) => {
    const given = withDefaults(tool.parameters, JSON.parse(text));
    const mismatches = await sureMismatchesOf(tool.parameters, given);
    if (mismatches.length > 0) return notRun(`${describe(mismatches)} Correct the arguments and call again.`);
    parsing ??= canParse(inner);
    const isParsed = await parsing;
    // The arguments that were last parsed, which are those of the input that gets to run.
    let raw = given;

    async function parse(edited: unknown): Promise<unknown> {
      raw = await checkEdits(tool.parameters, given, edited as Shown);
      return isParsed ? parseWith(inner, JSON.stringify(raw)).catch(throwCause) : structuredClone(raw);
    }

    async function pass(input: unknown, mayAskAgain: boolean): Promise<unknown> {
      const ending = await gate.pass(agent, {
        input,
        raw,
        toolCallId: details?.toolCall?.callId,
        signal: details?.signal,
        parse,
        async run(approved, marks) {
          const permission = { approved, isParsed, raw, marks, isEdited: raw !== given };
          const invoked = await invokeWith(inner, runContext, details, permission);
          if ('output' in invoked) return invoked.output;
          // Only now has the schema behind an `invoke` of the program's own shown what it makes.
          if (mayAskAgain) return pass(invoked.changedTo, false);
          const allowed = marks.approvalId === undefined ? 'The input was' : 'The person approved the input';
          return notRun(
            `${allowed} ${JSON.stringify(toShown(approved))}, but the tool's schema would turn that into something else.`,
          );
        },
      });
      return outputOf(ending, withRemark);
    }

    return parse(given).then(
      (input) => pass(input, !isParsed),
      (error: unknown) => notRun(`The tool's schema refuses the arguments: ${messageOf(error)}`),
    );
  };

  // The tool's time limit starts when it does, and a notice would not fit its output schema. It still checks both itself.
  const gated = { ...tool, invoke, timeoutMs: undefined, outputSchema: undefined };
  const validator = symbolIn(gated, 'functionToolOutputValidator');
  if (validator) Reflect.deleteProperty(gated, validator);
  return gated as never;
}

/** The SDK's own message says only that the JSON is invalid. */
function throwCause(error: unknown): never {
  throw (error as { originalError?: unknown })?.originalError ?? error;
}

/** A plain JSON Schema fills in no defaults, and the person and `when` must see those that the tool would go by. */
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
