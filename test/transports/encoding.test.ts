import fc from 'fast-check';
import superjson from 'superjson';
import { expect, it } from 'vitest';
import { encodeValue } from '../../packages/server/src/wire/encode-value.ts';

it('writes what superjson would', () => {
  const key = fc.constantFrom('a', 'b', 'c.d', '0');
  const values = [
    fc.integer(),
    fc.string(),
    fc.constantFrom(null, undefined, true, Number.NaN),
    fc.nat().map((ms) => new Date(ms)),
  ];
  const check = (value) =>
    void expect(JSON.stringify(encodeValue(value))).toBe(JSON.stringify(superjson.serialize(value)));
  fc.assert(fc.property(fc.anything({ key, values }), check), { seed: 24, numRuns: 300 });
});
