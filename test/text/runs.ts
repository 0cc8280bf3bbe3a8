import fc from 'fast-check';

const signs = [...'aя한㌖😀\u200d\u202e1.,:-_*`"\'\\/<>[({|#@=&+ \t\r\n'];
const [mixture] = fc.sample(fc.array(fc.constantFrom(...signs), { minLength: 9, maxLength: 9 }), {
  seed: 24,
  numRuns: 1,
});

/** Texts of about this length: runs of marks, spaces, letters, a seeded mixture, and each of `units`. */
export function runsOf(length, units = []) {
  const repeated = (unit, count = length) => unit.repeat(Math.ceil(count / unit.length));
  // Normalising sorts these two, which are in the wrong order.
  const marks = `a${repeated('\u0301', length / 2)}${repeated('\u0316', length / 2)}`;
  // A run that ends in something else is what makes a pattern go back and try again.
  return [marks, ...[' ', 'a', mixture.join(''), ...units].map((unit) => `${repeated(unit)}~`)];
}
