import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalJson, isSameJson } from './json.ts';

it('takes two values for the same exactly if their canonical JSON is', () => {
  const texts = ['null', '0', '-0', '"0"', 'false', '[]', '{}', '[0]', '{"0":0}', '[[]]', '[0,1]', '[1,0]'];
  const objects = ['{"a":null}', '{"b":null}', '{"a":1,"b":2}', '{"b":2,"a":1}', '{"__proto__":{}}', '{"a":{}}'];
  const values = [...[...texts, ...objects].map((text) => JSON.parse(text)), { a: undefined }, { length: 0 }];
  for (const a of values)
    for (const b of values) expect(isSameJson(a, b), canonicalJson([a, b])).toBe(canonicalJson(a) === canonicalJson(b));
  fc.assert(fc.property(fc.jsonValue(), (value) => isSameJson(value, JSON.parse(canonicalJson(value)))));
});
