// What posting a question and posting a task have in common about subjects and erased keys.
import { type Erasable, invalidAt, overLimit, type Refused, refuse, throwIfInvalid } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';

/** Each follow-up of a task may add some, so the inherited ones need a bound of their own. */
const mostWithInherited = 100;

export const ERASED_KEY = 'names something that has been erased. It may have been answered or done.';

/** Throws `invalid` for the field, unless the store can erase. */
export function requireErasing({ store }: Broker, field: string): void {
  if (store.erases()) return;
  throw invalidAt(
    field,
    "needs a store that erases, which this server's does not. A wrapper that replaces commit must say erases itself.",
  );
}

/** The subjects that were given, and those of the tasks that it comes from. Undefined if there are none. */
export function aboutOf(
  broker: Broker,
  given: readonly string[] | undefined,
  parent: Erasable | undefined,
  continued?: Erasable,
): readonly string[] | undefined {
  if (continued?.erased) throw invalidAt('continues', 'names a task that has been erased.');
  if (!given?.length && !parent?.about && !continued?.about) return undefined;
  requireErasing(broker, 'about');
  const about = [...new Set([parent?.about, continued?.about, given].flatMap((subjects) => subjects ?? []))];
  if (about.length > mostWithInherited)
    throwIfInvalid([overLimit('about', mostWithInherited, about.length, 'subjects long, with the inherited ones')]);
  return about;
}

/** A further subject is refused too, since erasing it would not find what the key already names. */
export function refuseReuse(existing: Erasable, key: string, about?: readonly string[]): Refused | undefined {
  const conflict = (problem: string): Refused =>
    refuse('key_conflict', `The key ${JSON.stringify(key)} ${problem}`, { key });
  if (existing.erased) return conflict(ERASED_KEY);
  if (about?.some((subject) => !existing.about?.includes(subject)))
    return conflict('was used with other subjects in about. Use a new key.');
  return undefined;
}
