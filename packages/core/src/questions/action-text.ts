// An action's input as text that can be read in only one way.
import { isAllCrlf, revealInCommand } from '../text/invisible.ts';

export function writeInputKey(key: string): string {
  return /^[\w.-]+$/.test(key) ? key : JSON.stringify(key);
}

/** The lines for one value of the input. They may still hold invisible characters. */
export function writeInputEntry(name: string, value: unknown): string[] {
  if (typeof value !== 'string' || !value.includes('\n'))
    return `${name}: ${isPlain(value) ? value : toJson(value)}`.split('\n');
  const [heading, ending] = isAllCrlf(value) ? [`${name}: (lines end in CRLF)`, '\r\n'] : [`${name}:`, '\n'];
  // A bar keeps a line of a text from posing as another key.
  return [heading, ...value.split(ending).map((line) => `  ┆ ${revealInCommand(line).replaceAll('\t', '⇥\t')}`)];
}

/** A command reads best with no quotes and no escapes. Text needs them where it could pass for another value. */
function isPlain(value: unknown): value is string {
  return typeof value === 'string' && !/^(?:$|["[{\s]|(?:true|false|null|-?\d[\d.e+-]*)$)|\t|\s$/i.test(value);
}

function toJson(value: unknown): string {
  const compact = JSON.stringify(value);
  if (compact.length <= 60) return compact;
  // Deep nesting would be mostly indentation.
  const indented = JSON.stringify(value, null, 2);
  return indented.length > compact.length * 10 ? compact : indented;
}
