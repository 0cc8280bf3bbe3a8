import { code } from './markdown.ts';
import { entries } from './source.ts';

export function exportsPage() {
  const sections = entries.map(({ name, exports }) => {
    const lists = Object.entries({ Values: true, Types: false })
      .map(([title, isValue]) => [
        title,
        exports.filter((each) => each.isValue === isValue).map((each) => code(each.name)),
      ])
      .filter(([, list]) => list.length > 0);
    return [`## ${name}`, ...lists.map(([title, list]) => `${title}:\n${list.sort().join(',\n')}.`)].join('\n\n');
  });
  const heading =
    '# Exported names\n\nEvery later release keeps these. `npm run docs` makes this page from the source. [Functions and their options](reference/options.md) describes them.';
  return `${[heading, ...sections].join('\n\n')}\n`;
}
