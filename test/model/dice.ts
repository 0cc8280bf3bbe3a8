/** Seeded randomness (mulberry32). */
export function diceFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const below = (count) => Math.floor(next() * count);
  const pick = (items) => items[below(items.length)];
  return {
    below,
    pick,
    chance: (probability) => next() < probability,
    /** One of the keys, each as likely as its whole-number weight. */
    weighted: (weights) => pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key))),
  };
}
