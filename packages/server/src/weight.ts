export const KIB = 1024;
export const MIB: number = 1024 * KIB;

/**
 * Roughly the bytes of heap that a JSON value takes. Memory is bounded by this, and not by the length of the JSON,
 * because an array of empty objects takes twenty times its length. A request needs `seen`: superjson can make one that
 * holds an object twice, or holds itself.
 */
export function weightOf(value: unknown, seen?: Set<object>): number {
  return weighSome([value], seen, Number.POSITIVE_INFINITY);
}

/** The same, with a pause after every few milliseconds' work. */
export function* weightInSteps(value: unknown, seen?: Set<object>): Generator<void, number, void> {
  let weight = 0;
  for (const left = [value]; left.length > 0; yield) weight += weighSome(left, seen, 10_000);
  return weight;
}

/** Weighs so many values from `left`, and puts what they hold there. No recursion: a request's depth has not been checked yet. */
function weighSome(left: unknown[], seen: Set<object> | undefined, most: number): number {
  let weight = 0;
  for (let count = 0; count < most && left.length > 0; count++) {
    const next = left.pop();
    if (typeof next === 'string') weight += 16 + next.length;
    else if (typeof next !== 'object' || next === null || seen?.has(next)) weight += 8;
    else if (Array.isArray(next) || next instanceof Set || next instanceof Map) {
      seen?.add(next);
      weight += 48;
      for (const item of next) left.push(item);
    } else {
      seen?.add(next);
      weight += 64;
      for (const key in next) {
        weight += key.length;
        left.push((next as Record<string, unknown>)[key]);
      }
    }
  }
  return weight;
}
