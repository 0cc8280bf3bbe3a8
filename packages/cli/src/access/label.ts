// By the sign in a User-Agent. The first that is found counts, since Edge also names Chrome, and Chrome names Safari.
const browsers = { 'Firefox/': 'Firefox', 'Edg/': 'Edge', 'Chrome/': 'Chrome', 'Safari/': 'Safari' };
const systems = { Windows: 'Windows', Android: 'Android', 'Mac OS': 'macOS', Linux: 'Linux' };

/** A browser's name in lists and in its approval. The words are all ours, so a newcomer cannot plead its case in them. */
export function browserLabel(userAgent: string): string {
  const [browser = 'A browser', system] = [browsers, systems].map(
    (names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
