// The parser says where each table, pair and item is, and an edit changes only that span.
import { isRecord } from '@askuser/core';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { lineBreakOf, Mistake, type Path, removeMember, replaceSpan, type Syntax } from './syntax.ts';
import { inlineText, keyText, tablesText } from './toml-text.ts';

interface Entry {
  path: Path;
  node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode;
  /** A table with a header has none. */
  value?: AST.TOMLContentNode;
}

export const toml: Syntax = {
  name: 'TOML',
  blank: '',

  parse(text) {
    try {
      const program = parseTOML(text);
      // The library would follow these keys into the prototype of every object.
      const odd = entriesOf(program).find(({ path }) => path.includes('__proto__') || path.includes('constructor'));
      if (odd) throw new Mistake('askuser cannot read a key of this name', odd.node.range[0]);
      return getStaticTOMLValue(program);
    } catch (error) {
      throw error instanceof ParseError ? new Mistake(error.message, error.index) : error;
    }
  },

  set(text, path, value) {
    const program = parseTOML(text);
    const entries = entriesOf(program);
    const [old, ...moreOld] = partsOf(entries, path);
    if (old?.value && old.path.length === path.length) return replaceSpan(text, old.value.range, inlineText(value));
    if (old?.value) return toml.set(toml.remove(text, path), path, value);
    if (old) {
      const rest = moreOld.reduceRight((rest, { node }) => removeNode(rest, program, node), text);
      return replaceSpan(rest, old.node.range, tablesText(path, value).replaceAll('\n', lineBreakOf(text)));
    }
    const nearest = entries.findLast((entry) => entry.value && startsWith(path, entry.path));
    if (!nearest?.value) return addLines(text, entries, path, value);
    // What is written in braces or brackets cannot be added to from outside.
    const list = nearest.value as AST.TOMLInlineTable | AST.TOMLArray;
    const key = list.type === 'TOMLArray' ? '' : `${keyText(path.slice(nearest.path.length))} = `;
    const last = (list.type === 'TOMLArray' ? list.elements : list.body).at(-1);
    const at = last ? last.range[1] : list.range[0] + 1;
    return replaceSpan(text, [at, at], `${last ? ', ' : ''}${key}${inlineText(value)}`);
  },

  remove(text, path) {
    const program = parseTOML(text);
    const entry = partsOf(entriesOf(program), path).at(-1);
    if (!entry) return text;
    const rest = removeNode(text, program, entry.node);
    // Once an item has gone, its index is the next one's.
    const wasItem = entry.path.length === path.length && typeof path.at(-1) === 'number';
    return wasItem ? rest : toml.remove(rest, path);
  },
};

/** In the order of the text, each before what is inside it. */
function entriesOf(program: AST.TOMLProgram): Entry[] {
  const ofValue = (path: Path, node: Entry['node'], value: AST.TOMLContentNode): Entry[] => [
    { path, node, value },
    ...(value.type === 'TOMLArray' ? value.elements.flatMap((item, at) => ofValue([...path, at], item, item)) : []),
    ...(value.type === 'TOMLInlineTable' ? value.body.flatMap((pair) => ofPair(path, pair)) : []),
  ];
  const ofPair = (table: Path, pair: AST.TOMLKeyValue): Entry[] =>
    ofValue([...table, ...getStaticTOMLValue(pair.key)], pair, pair.value);
  return program.body[0].body.flatMap((node) =>
    node.type === 'TOMLKeyValue'
      ? ofPair([], node)
      : [{ path: node.resolvedKey, node }, ...node.body.flatMap((pair) => ofPair(node.resolvedKey, pair))],
  );
}

/** The outermost entries that make up a value. A table may have several, in different places. */
function partsOf(entries: Entry[], path: Path): Entry[] {
  const under = entries.filter((entry) => startsWith(entry.path, path));
  return under.filter(({ node }) => !under.some((outer) => isInside(node, outer.node)));
}

/** A plain value joins its table where that has lines already. All else is new tables at the end. */
function addLines(text: string, entries: Entry[], path: Path, value: unknown): string {
  const lineBreak = lineBreakOf(text);
  const table = path.slice(0, -1);
  const isPlain = !isRecord(value) && !(Array.isArray(value) && value.some(isRecord));
  const neighbour = entries.findLast(
    (entry) => startsWith(entry.path, table) && (sectionOf(entry.node)?.length ?? Infinity) <= table.length,
  );
  if (isPlain && neighbour) {
    const key = keyText(path.slice(sectionOf(neighbour.node)?.length));
    const at = endOfLine(text, neighbour.node.range[1]);
    return replaceSpan(text, [at, at], `${lineBreak}${key} = ${inlineText(value)}`);
  }
  const tables = isPlain ? tablesText(table, { [path.at(-1) as string]: value }) : tablesText(path, value);
  const added = text === '' ? `${tables}\n` : text.endsWith('\n') ? `\n${tables}\n` : `\n\n${tables}`;
  return text + added.replaceAll('\n', lineBreak);
}

function removeNode(text: string, { tokens }: AST.TOMLProgram, node: Entry['node']): string {
  const [start, end] = node.range;
  if (!sectionOf(node)) {
    const beside = [tokens.find(({ range }) => range[0] >= end), tokens.findLast(({ range }) => range[1] <= start)];
    return removeMember(text, node.range, beside.find((token) => token?.value === ',')?.range[0]);
  }
  // Whole lines, and for a table the empty line before it.
  const before = (node.type === 'TOMLTable' ? /(\r?\n){0,2}[ \t]*$/ : /(\r?\n)?[ \t]*$/).exec(text.slice(0, start));
  const rest = replaceSpan(text, [before?.index ?? start, endOfLine(text, end)]);
  return before?.index === 0 ? rest.replace(/^(\r?\n)+/, '') : rest;
}

/** The path of the header that a line stands under. Undefined for what is in braces or brackets. */
function sectionOf(node: Entry['node']): Path | undefined {
  if (node.type === 'TOMLTable') return node.resolvedKey;
  if (node.parent.type === 'TOMLTable') return node.parent.resolvedKey;
  return node.parent.type === 'TOMLTopLevelTable' ? [] : undefined;
}

function endOfLine(text: string, from: number): number {
  return from + text.slice(from).search(/\r?\n|$/);
}

function isInside(inner: Entry['node'], outer: Entry['node']): boolean {
  return inner !== outer && outer.range[0] <= inner.range[0] && inner.range[1] <= outer.range[1];
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => path[index] === key);
}
