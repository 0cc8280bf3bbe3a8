import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

const problems: Record<string, string> = {
  InvalidSymbol: 'this is not a JSON value; names and text need straight double quotes',
  InvalidNumberFormat: 'this number is malformed',
  PropertyNameExpected: 'expected a name in double quotes; a comma may not follow the last one',
  ValueExpected: 'expected a value; a comma may not follow the last one',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'there is more after the end of the JSON',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'this text has no closing quote on its line; write a line break as \\n',
  UnexpectedEndOfNumber: 'this number is unfinished',
  InvalidUnicode: 'this text has a \\u without four hex digits; write a backslash as \\\\',
  InvalidEscapeCharacter: 'this text has an unknown escape; write a backslash as \\\\',
  InvalidCharacter: 'this text holds a control character; write a tab as \\t',
};

/** The first thing that keeps a text from being JSON. */
export function findMistake(text: string): { offset: number; problem: string } | undefined {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // The parser is recursive, and gives out on very deep nesting. What it found until then still holds.
  }
  const [first] = errors;
  if (!first) return undefined;
  const { offset } = first;
  if (text.startsWith('```', offset)) return { offset, problem: 'this is a Markdown fence; remove its line' };
  return { offset, problem: problemOf(first) };
}

export function problemOf({ error }: ParseError): string {
  return problems[printParseErrorCode(error)] ?? 'unexpected text';
}
