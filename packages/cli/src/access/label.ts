const browsers = [
  ['Firefox/', 'Firefox'],
  ['Edg/', 'Edge'],
  ['Chrome/', 'Chrome'],
  ['Safari/', 'Safari'],
] as const;
const systems = [
  ['Windows', 'Windows'],
  ['Android', 'Android'],
  ['Mac OS', 'macOS'],
  ['Linux', 'Linux'],
] as const;

/** A browser's name in lists and in its approval. The words are all ours, so a newcomer cannot plead its case in them. */
export function browserLabel(userAgent: string): string {
  const [browser = 'A browser', system] = [browsers, systems].map(
    (names) => names.find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
