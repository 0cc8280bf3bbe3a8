import { invalid, toError } from '../errors.ts';
import { issueAt } from '../limits.ts';

const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d.e+-]+/gi;

/** Other languages write 64-bit ids as numbers. Rounded, one would have a person approve another account's action. */
export function hasRoundedInteger(json: string): boolean {
  if (!/\d{16}/.test(json)) return false;
  for (const [token] of json.matchAll(stringOrNumber))
    if (/^-?\d{16,}$/.test(token) && String(Number(token)) !== token) return true;
  return false;
}

export function refuseRoundedIntegers(json: string, name: string): void {
  const problem = 'has an integer past 2^53, whose last digits would be changed. Send it as a string.';
  if (hasRoundedInteger(json)) throw toError(invalid([issueAt(name, problem)]));
}
