import { expect, it } from 'vitest';
import { repeatedKeyIn } from './repeated-keys.ts';

it.each([
  ['{"a":1,"b":{"c":1},"a" : 2}', 'a'],
  ['[{"a":1,"\\u0061":2}]', 'a'],
  ['{"":1,"":2}', ''],
  ['[{"a":{"a":1}},{"a":"a"}]', undefined],
  ['{"a":"}\\",\\"a\\":","b":["a","a"]}', undefined],
])('finds in %s the repeated key %j', (json, key) => {
  expect(repeatedKeyIn(json)).toBe(key);
});
