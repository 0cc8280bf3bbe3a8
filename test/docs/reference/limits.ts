import { LIMITS } from '../../../packages/core/src/limits.ts';
import { resolveBreaker, resolveLimits } from '../../../packages/server/src/limits.ts';
import { code, page, prose, table } from './markdown.ts';
import { commentBefore, declarationOf } from './source.ts';

const units = {
  Ms: { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1_000 },
  Bytes: { MiB: 1024 * 1024, KiB: 1024 },
};

function amountOf(name: string, value: number) {
  const kind = /(Ms|Bytes)$/.exec(name)?.[1];
  const [unit, size] = Object.entries(units[kind] ?? {}).find(([, size]) => value > 0 && value % size === 0) ?? ['', 1];
  const plural = kind === 'Ms' && unit && value > size ? 's' : '';
  return `${(value / size).toLocaleString('en')} ${unit}${plural}`.trim();
}

/** An editor shows `@default` too, so it is written by hand, and checked here. */
function settingRows(path: string, type: string, defaults: object) {
  return declarationOf(path, type).members.map((member) => {
    const name = member.name.text;
    const [meaning, byDefault] = commentBefore(member).split(/ ?@default /);
    // These depend on the machine, or are no number.
    const isInWords = name.startsWith('budgetBytes') || defaults[name] === Number.POSITIVE_INFINITY;
    const amount = amountOf(name, defaults[name]);
    if (!meaning || !(isInWords ? byDefault : byDefault?.split(', ')[0] === amount))
      throw new Error(`The TSDoc of ${type}.${name} needs a meaning, and "@default ${amount}".`);
    return [code(name), byDefault, prose(meaning)];
  });
}

export function limitsPage() {
  const fixed = declarationOf('packages/core/src/limits.ts', 'LIMITS').initializer.expression.properties.map(
    (property) => {
      const name = property.name.text;
      if (!commentBefore(property)) throw new Error(`LIMITS.${name} needs a TSDoc.`);
      return [prose(commentBefore(property)).replace(/\.$/, ''), amountOf(name, LIMITS[name])];
    },
  );
  const limits = 'packages/server/src/limits.ts';
  const headings = ['Name', 'Default', 'Meaning'];
  return page(
    'Limits and their defaults',
    'the limits in the code',
    '## Fixed limits',
    'No setting changes these. Text counts Unicode code points, and JSON counts its bytes in UTF-8. Input past a limit is `invalid`, unless its row says otherwise.',
    table(['What', 'At most'], fixed),
    "## The server's limits",
    `Give these to \`createAskUserServer\` as \`limits\`. ${prose(commentBefore(declarationOf(limits, 'Limits')))}`,
    table(headings, settingRows(limits, 'Limits', resolveLimits())),
    '## The breaker',
    'Give these to `createAskUserServer` as `breaker`. [Questions](../questions.md) says what the breaker does.',
    table(headings, settingRows('packages/core/src/questions/breaker.ts', 'BreakerSettings', resolveBreaker())),
  );
}
