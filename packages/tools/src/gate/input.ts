// A tool must get exactly what the person saw or edited, though its schema may transform what goes through it.
import { isRecord, isSameJson, messageOf } from '@askuser/core';

export type Shown = Record<string, unknown>;

export interface ToolInput {
  /** What the tool would get if nobody were asked. */
  readonly input: unknown;
  /** Set if `input` has been through JSON since the schema made it, so that its dates are text. */
  readonly isStored?: boolean;
  /** The model's arguments, before the schema. */
  readonly raw?: unknown;
  /** The tool's schema. It throws on what it refuses. */
  parse(raw: unknown): unknown;
}

/** The input as the person sees it. What JSON cannot show faithfully, such as a Map, is left for the asking to refuse. */
export function toShown(input: unknown): Shown {
  const shown = copyOf(input, (date) => date.toJSON() ?? date);
  return isRecord(shown) ? shown : { input: shown };
}

/** The input as it is now, for the app still holds the original and may change it while the person decides. */
export function snapshotOf({ input, raw }: ToolInput): Pick<ToolInput, 'input' | 'raw'> {
  return copyOf({ input, raw }, (date) => new Date(date)) as ToolInput;
}

function copyOf(value: unknown, copyDate: (date: Date) => unknown): unknown {
  if (value instanceof Date) return copyDate(value);
  if (Array.isArray(value)) return value.map((item) => copyOf(item, copyDate));
  if (!isRecord(value) || ![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item, copyDate)]));
}

export function editsBetween(shown: Shown, approved: Shown): Shown {
  return Object.fromEntries(Object.entries(approved).filter(([key, value]) => !isSameJson(value, shown[key])));
}

/**
 * A value that the schema made and that shows as `approved`, or why there is none. Edits go into the model's arguments,
 * and not into the schema's output, so a transform of another key gives what it gave before.
 */
export async function inputFor(call: ToolInput, approved: Shown): Promise<{ input: unknown } | { problem: string }> {
  const shown = toShown(call.input);
  if (!call.isStored && isSameJson(shown, approved)) return { input: call.input };
  const edited = { ...(isRecord(call.raw) ? call.raw : shown), ...editsBetween(shown, approved) };
  let problem = '';
  // The later tries pin the defaults that differ each time, such as a new id: those at the top, and then nested ones.
  for (const raw of [edited, { ...shown, ...edited }, approved]) {
    try {
      const input = await call.parse(structuredClone(raw));
      if (isSameJson(toShown(input), approved)) return { input };
      problem ||= "the tool's schema would turn that into something else.";
    } catch (error) {
      problem ||= `the tool's schema refuses that: ${messageOf(error)}`;
    }
  }
  return { problem };
}
