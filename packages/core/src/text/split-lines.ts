/** A carriage return is a line's ending only where every line has one. Anywhere else it is a character, and shows. */
export function splitLines(text: string): string[] {
  const lines = text.split(/(?<!\r)\n/.test(text) ? '\n' : '\r\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
