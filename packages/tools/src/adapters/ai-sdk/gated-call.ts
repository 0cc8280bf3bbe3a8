// An AI SDK tool, as the gate sees it.
import { asSchema, jsonSchema, type Schema, type Tool } from 'ai';
import type { GatedCall } from '../../gate/carry-out.ts';
import { type Shown, toShown } from '../../gate/input.ts';
import { checkEdits } from '../../gate/json-schema.ts';
import type { Place } from './open-calls.ts';
import { refining } from './refined-input.ts';
import type { CallOptions } from './suspend.ts';

const rawInputs = new WeakMap<object, unknown>();

/** The same schema, which also notes the arguments that each input was made from. The SDK gives a tool only the input. */
export function notingRawInputs({ inputSchema }: Tool): Schema {
  const schema = asSchema(inputSchema);
  return jsonSchema(() => schema.jsonSchema, {
    async validate(raw) {
      const copy = structuredClone(raw);
      const result = (await schema.validate?.(raw)) ?? { success: true, value: raw };
      if (result.success && result.value instanceof Object) rawInputs.set(result.value, copy);
      return result;
    },
  });
}

/**
 * `onPreliminary` hears each value of a tool that yields several. The last one is its output. `place` is set if the call
 * comes from the messages.
 */
export function gatedCallOf(
  tool: Tool,
  input: unknown,
  options: CallOptions,
  onPreliminary?: (output: unknown) => void,
  place?: Place,
): GatedCall {
  const raw = place ? place.raw : rawInputs.get(input as object);

  async function validate(given: unknown): Promise<unknown> {
    const schema = asSchema(tool.inputSchema);
    if (!schema.validate) return checkEdits(schema.jsonSchema, toShown(input), given as Shown);
    const result = await schema.validate(given);
    if (!result.success) throw result.error;
    return result.value;
  }

  return {
    input,
    raw,
    isStored: place !== undefined,
    toolCallId: options?.toolCallId,
    signal: options?.abortSignal,
    parse: refining(validate, { raw, input }),

    async run(approved, marks) {
      const returned = tool.execute?.(approved, { ...options, ...marks } as never);
      if (typeof returned?.[Symbol.asyncIterator] !== 'function') return returned;
      let last: unknown;
      for await (last of returned) onPreliminary?.(last);
      return last;
    },
  };
}
