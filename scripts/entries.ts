import { readFileSync } from 'node:fs';

type Target = string | { [condition: string]: Target };

function entriesOf(target: Target): [string, string][] {
  if (typeof target === 'string') return [];
  const { 'askuser-source': source, import: output } = target;
  if (typeof source !== 'string' || typeof output !== 'string') return Object.values(target).flatMap(entriesOf);
  return [[output.replace(/^\.\/dist\/|\.js$/g, ''), source]];
}

/** Each entry's source, by its name in `dist`. The manifest's `exports` name both, so the two cannot drift apart. */
export const entries: Record<string, string> = Object.fromEntries(
  entriesOf(JSON.parse(readFileSync('package.json', 'utf8')).exports),
);
