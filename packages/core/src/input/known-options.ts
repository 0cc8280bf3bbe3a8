import { type Issue, throwIfInvalid } from '../errors.ts';
import { issueAt } from '../limits.ts';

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
  if (typeof given !== 'object')
    throwIfInvalid([issueAt(path ?? 'options', `must be an object: { ${Object.keys(known).join(', ')} }.`)]);
  throwIfInvalid(
    unknownNames(given, known).map((name) =>
      issueAt(path ? `${path}.${name}` : name, notKnown(name, Object.keys(known))),
    ),
  );
}

/**
 * For an object that may be a framework's or a host's own, and so may hold anything else. It finds only the names that
 * look like a known one which is absent.
 */
export function misspellingsIn<Given extends object>(
  given: Given | null | undefined,
  known: NoInfer<Known<Given>>,
): Issue[] {
  if (typeof given !== 'object' || given === null) return [];
  return unknownNames(given, known).flatMap((name) => {
    const meant = Object.keys(known).filter((other) => !(other in given) && likeness(name, other) >= 0.7);
    return meant.length > 0 ? issueAt(name, notKnown(name, meant)) : [];
  });
}

/** What to say of a name that is not one of `known`. */
export function notKnown(name: string, known: readonly string[], noun = 'name'): string {
  const nearest = known.reduce((best, other) => (likeness(name, other) > likeness(name, best) ? other : best));
  return `is not a known ${noun}. Remove it, or correct it: the nearest is ${nearest}.`;
}

function unknownNames(given: object, known: object): string[] {
  return Object.keys(given).filter((name) => !Object.hasOwn(known, name));
}

/** From 0 to 1: how many of their pairs of letters two names share. It stays high if one is misspelled or cut short. */
function likeness(name: string, other: string): number {
  const [ours, theirs] = [letterPairs(name), letterPairs(other)];
  return (2 * theirs.filter((pair) => ours.includes(pair)).length) / (ours.length + theirs.length);
}

function letterPairs(name: string): string[] {
  const padded = ` ${name.toLowerCase()} `;
  return Array.from(padded.slice(1), (_, at) => padded.slice(at, at + 2));
}
