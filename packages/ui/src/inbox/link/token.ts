/**
 * Undefined unless the fragment is a link's. Mail programs may encode its `=`, and a link that is copied from a sentence
 * brings the full stop or bracket after it, which no token ends in.
 */
export function linkTokenIn(fragment: string): string | undefined {
  return /^#link(?:=|%3D)((?:[\w.-]*[\w-])?)/i.exec(fragment)?.[1];
}
