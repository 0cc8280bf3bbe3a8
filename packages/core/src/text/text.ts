// For Node. This entry is apart from the index to keep the decoder out of browsers.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { invalid, toError } from '../errors.ts';
import { countCodePoints, issueAt } from '../limits.ts';

/**
 * UTF-8, or UTF-16 with a byte order mark. Throws `invalid` for anything else, which would show other words than were
 * written. Text that is only to be looked at may ask for `showsBadBytes`, and then has U+FFFD in place of each.
 */
export function textOf(bytes: Uint8Array, name: string, { showsBadBytes = false } = {}): string {
  // PowerShell can pipe a file with a second byte order mark.
  const text = legacyHookDecode(bytes).replace(/^\ufeff/, '');
  const problem = problemWith(text, bytes, showsBadBytes);
  if (problem) throw toError(invalid([issueAt(name, `${problem}. Save it as UTF-8.`)]));
  return text;
}

function problemWith(text: string, bytes: Uint8Array, showsBadBytes: boolean): string | undefined {
  if (text.includes('\0')) return 'is not text, or is UTF-32, or UTF-16 with no byte order mark';
  if (showsBadBytes) return undefined;
  // The decoder puts this character in place of a bad byte. Good UTF-8 may hold it too.
  const damagedAt = text.indexOf('\ufffd');
  return damagedAt < 0 || isUtf8(bytes) ? undefined : `is not valid UTF-8 at ${placeAfter(text.slice(0, damagedAt))}`;
}

export function placeAfter(text: string): string {
  const lines = text.split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${countCodePoints(lines.at(-1) ?? '') + 1}`;
}
