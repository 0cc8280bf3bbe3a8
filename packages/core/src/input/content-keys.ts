import { canonicalJson } from './json.ts';

/**
 * Makes the keys of one run: a hash of the content, and how often that content has occurred. A second run that asks the
 * same things gets the same keys, in whatever order it asks. Keys are stored, so this must not change.
 */
export function contentKeys(): (content: unknown) => string {
  const occurrences = new Map<string, number>();
  return (content) => {
    const hash = contentHash(content);
    const count = (occurrences.get(hash) ?? 0) + 1;
    occurrences.set(hash, count);
    return `${hash}-${count}`;
  };
}

// Web Crypto's digests are asynchronous, and absent on plain HTTP pages. A collision is safe: it gives `key_conflict`.
/** FNV-1a, 64 bits, of the content's JSON. */
export function contentHash(content: unknown): string {
  const bytes = new TextEncoder().encode(canonicalJson(content));
  // In two halves, since a BigInt is slow over a megabyte of attachments. The prime is 2^40 + 0x1b3.
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (let index = 0; index < bytes.length; index++) {
    const mixed = (low ^ (bytes[index] as number)) >>> 0;
    const product = mixed * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('');
}
