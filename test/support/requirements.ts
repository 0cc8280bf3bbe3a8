import { describe, it } from 'vitest';

/** A `describe` for tests that need a program. Where it is missing they are skipped loudly, and under CI they fail. */
export function describeIfPresent(isPresent: boolean, whatIsMissing: string) {
  return (title: string, suite: () => void) => {
    if (isPresent) return describe(title, suite);
    if (process.env.CI) {
      return it(title, () => {
        throw new Error(whatIsMissing);
      });
    }
    process.stderr.write(`\nSKIPPED: ${title}. ${whatIsMissing}\n`);
    return it.skip(`${title} (${whatIsMissing})`, suite);
  };
}
