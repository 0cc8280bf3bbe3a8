// AI SDK 7's `refineToolInput` changes an input after its schema, and the person is shown the result. No tool is given
// that function, so what it changed is read off the input, and done again.
import { isRecord, isSameJson } from '@askuser/core';
import { snapshotOf, toShown } from '../../gate/input.ts';

type Parse = (raw: unknown) => Promise<unknown>;

/** `validate`, followed by the changes that made `input` out of the model's arguments. A key that an edit touches gets none. */
export function refining(validate: Parse, call: { raw: unknown; input: unknown }): Parse {
  const { input, raw = input } = snapshotOf({ ...call, parse: validate });
  return async (given) => {
    const made = await validate(given);
    if (!isRecord(made) || !isRecord(input) || isSameJson(toShown(made), toShown(input))) return made;
    const unrefined = isSameJson(toShown(given), toShown(raw))
      ? made
      : await validate(structuredClone(raw)).catch(() => input);
    const [now, before, after] = [toShown(made), toShown(unrefined), toShown(input)];
    const refined = Object.keys({ ...before, ...after }).filter(
      (key) => isSameJson(now[key], before[key]) && !isSameJson(before[key], after[key]),
    );
    const kept = Object.entries(made).filter(([key]) => !refined.includes(key));
    const changed = Object.entries(input).filter(([key]) => refined.includes(key));
    return Object.fromEntries([...kept, ...changed.map(([key, value]) => [key, withDatesOf(made[key], value)])]);
  };
}

/** A stored input has been through JSON. It gets a date wherever the schema made one. */
function withDatesOf(made: unknown, value: unknown): unknown {
  if (made instanceof Date && typeof value === 'string') return new Date(value);
  if (Array.isArray(made) && Array.isArray(value))
    return value.map((item, at) => withDatesOf(made[at] ?? made[0], item));
  if (!isRecord(made) || !isRecord(value) || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withDatesOf(made[key], item)]));
}
