import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
} from 'jsonc-parser';
import { problemOf } from '../../files/json-mistake.ts';
import { lineBreakOf, Mistake, type Path, removeMember, replaceSpan, type Syntax } from './syntax.ts';

const options = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON as people write it, with comments and trailing commas. */
export const json: Syntax = {
  name: 'JSON',
  blank: '{}\n',

  parse(text) {
    const errors: ParseError[] = [];
    const data = parse(text, errors, options);
    if (errors[0]) throw new Mistake(problemOf(errors[0]), errors[0].offset);
    return data === undefined ? {} : data;
  },

  set(text, path, value) {
    // Formatting would also respell what shares a line with the old value.
    const old = nodeAt(text, path);
    if (old) return replaceSpan(text, [old.offset, old.offset + old.length], JSON.stringify(value));
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineBreakOf(text) };
    return applyEdits(text, modify(text, [...path], value, { formattingOptions }));
  },

  // Not by `modify`, which also removes the comments between a member and its neighbour.
  remove(text, path) {
    const value = nodeAt(text, path) as Node;
    const member = value.parent?.type === 'property' ? value.parent : value;
    const siblings = member.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(member) - 1];
    const commaAt = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
    return removeMember(text, [member.offset, member.offset + member.length], commaAt);
  },
};

function nodeAt(text: string, path: Path): Node | undefined {
  const root = parseTree(text, [], options);
  return root && findNodeAtLocation(root, [...path]);
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}
