// The packages' own source, as the compiler sees it.
import { join } from 'node:path';
import ts from 'typescript';
import { root, textOf } from '../snippets.ts';
import { prose } from './markdown.ts';

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
// Only askuser's own declarations are shown, and reading those of its dependencies would take most of the time.
const options = {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
  pathsBasePath: root,
  lib: ['lib.es5.d.ts'],
  types: [],
};
const host = ts.createCompilerHost(options);
host.resolveModuleNameLiterals = (names, importer) =>
  names.map(({ text }) =>
    /^(\.|@askuser\/)/.test(text) ? ts.resolveModuleName(text, importer, options, host) : { resolvedModule: undefined },
  );

const sources = Object.entries(JSON.parse(textOf('package.json')).exports)
  .map(([subpath, target]) => ({ name: join('askuser', subpath), path: (target.node ?? target)['askuser-source'] }))
  .filter(({ path }) => path);
const program = ts.createProgram(
  sources.map(({ path }) => join(root, path)),
  options,
  host,
);
export const checker = program.getTypeChecker();

export const isOwn = (node: ts.Node) => node.getSourceFile().fileName.startsWith(join(root, 'packages'));

export function exportsOf(path: string) {
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(root, path))))
    .map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue =
        Boolean(symbol.flags & ts.SymbolFlags.Value) && !exported.declarations.some(ts.isTypeOnlyExportDeclaration);
      return { name: exported.name, symbol, isValue };
    });
}

/** Each subpath of the package, with what it exports. */
export const entries = sources.map(({ name, path }) => ({ name, exports: exportsOf(path) }));

/** The first node of a file that declares this name. */
export function declarationOf(path: string, name: string) {
  const find = (node) => (node.name?.text === name && !ts.isImportSpecifier(node) ? node : ts.forEachChild(node, find));
  const found = find(ts.createSourceFile(path, textOf(path), ts.ScriptTarget.Latest, true));
  if (!found) throw new Error(`${path} no longer declares ${name}.`);
  return found;
}

/** The doc comment before a node. The compiler attaches none to a member of a union, so this reads the text. */
export function commentBefore(node: ts.Node, from = node.pos) {
  const [, comment = ''] = /\/\*\*(.*?)\*\//s.exec(node.getSourceFile().text.slice(from, node.getStart())) ?? [];
  return comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim();
}

/** A symbol's TSDoc without its tags, as markdown. */
export function docOf(symbol: ts.Symbol) {
  const stray = symbol.getJsDocTags(checker).find(({ name }) => !['example', 'default', 'deprecated'].includes(name));
  if (stray) throw new Error(`The TSDoc of ${symbol.name} is cut off at @${stray.name}. Put that in backticks.`);
  return prose(
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\{@link (\S+?)\s*\}/g, '`$1`'),
  );
}
