import { throwIfInvalid } from './errors.ts';
import { issueAt } from './limits.ts';

/** The names in `Options`, as keys. The compiler refuses a list that lacks one of them, or has another. */
export type Known<Options> = { readonly [Name in Options extends unknown ? keyof Options : never]-?: 1 };

/**
 * Throws `invalid` for a name that is not known: dropping `quorom` in silence would leave a weaker setting in force.
 * `path` is where the object is, if it is inside another.
 */
export function checkOptions<Options extends object>(
  given: Options | null | undefined,
  known: NoInfer<Known<Options>>,
  path?: string,
): void {
  if (given == null) return;
  if (typeof given !== 'object') throwIfInvalid([issueAt(path ?? 'options', 'must be an object.')]);
  throwIfInvalid(
    Object.keys(given)
      .filter((name) => !Object.hasOwn(known, name))
      .map((name) => issueAt(path ? `${path}.${name}` : name, notKnown(name, Object.keys(known)))),
  );
}

/** What to say of a name that is not one of `known`. */
export function notKnown(name: string, known: readonly string[]): string {
  const pairs = letterPairs(name);
  const likeness = (other: string): number =>
    letterPairs(other).filter((pair) => pairs.includes(pair)).length / (other.length + pairs.length);
  const nearest = known.reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
  return `is not a known name. Remove it, or correct it: the nearest is ${nearest}.`;
}

/** Names that share most of these look alike, whether one is misspelled or cut short. */
function letterPairs(name: string): string[] {
  const padded = ` ${name.toLowerCase()} `;
  return Array.from(padded.slice(1), (_, at) => padded.slice(at, at + 2));
}
