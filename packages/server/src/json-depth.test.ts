import { expect, it } from 'vitest';
import { withoutExcessDepth } from './json-depth.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

it('empties what is too deep, and keeps what is around it', () => {
  const text = JSON.stringify(`\\"${'[{'.repeat(2_000)}\\`);
  const around = (deep) => `{"before":${text},"deep":${deep},"again":${deep},"after":${nested(500)}}`;
  expect(withoutExcessDepth(around(nested(200_000))) === around(nested(999))).toBe(true);
});

it('leaves nesting that never ends malformed', () => {
  expect(withoutExcessDepth('['.repeat(400_000))).toHaveLength(1_000);
});
