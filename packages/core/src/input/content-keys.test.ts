import fc from 'fast-check';
import { it } from 'vitest';
import { contentHash } from './content-keys.ts';
import { canonicalJson } from './json.ts';

/** FNV-1a as it is defined. */
function reference(content) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(canonicalJson(content))) hash = ((hash ^ BigInt(byte)) * 0x100000001b3n) % 2n ** 64n;
  return hash.toString(16).padStart(16, '0');
}

it('gives the hashes that stored keys were made with', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (content) => contentHash(content) === reference(content)),
    { numRuns: 2_000, examples: [['x€😀'.repeat(20_000)]] },
  );
});
