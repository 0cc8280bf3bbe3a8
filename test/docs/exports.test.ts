import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { programOf } from './program.ts';
import { root, textOf } from './snippets.ts';

// An exported name is kept for ever. To add one on purpose: npx vitest run test/docs/exports.test.ts --update
it('the exported names are those in docs/exports.md', { timeout: 300_000 }, async () => {
  const entries = Object.entries(JSON.parse(textOf('package.json')).exports)
    .map(([subpath, target]) => ({ name: join('askuser', subpath), source: (target.node ?? target)['askuser-source'] }))
    .filter(({ source }) => source);
  const program = programOf(entries.map(({ source }) => join(root, source)));
  const checker = program.getTypeChecker();

  const sections = entries.map(({ name, source }) => {
    const names = { Values: [], Types: [] };
    for (const symbol of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(join(root, source))),
    )) {
      const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const isValue = flags & ts.SymbolFlags.Value && !symbol.declarations.some(ts.isTypeOnlyExportDeclaration);
      names[isValue ? 'Values' : 'Types'].push(`\`${symbol.name}\``);
    }
    const lists = Object.entries(names).filter(([, list]) => list.length > 0);
    return [`## ${name}`, ...lists.map(([title, list]) => `${title}:\n${list.sort().join(',\n')}.`)].join('\n\n');
  });
  const heading =
    '# Exported names\n\nEvery later release keeps these. A test makes this page from the source, and fails if the two differ.';
  await expect(`${[heading, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/exports.md');
});
