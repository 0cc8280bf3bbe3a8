// Takes git's colours off a diff. Removing every escape would hide those that the changed file itself holds, and all the
// changes of `--color-words`, which only colour marks. So an escape goes only from a place where git puts one.

const colour = String.raw`\x1b\[[\d;]*m`;
const reset = String.raw`\x1b\[0?m`;
const anyColour = new RegExp(colour, 'g');
const lastReset = new RegExp(`${reset}(?=\r*$)`);
const hunkHeader = new RegExp(String.raw`^${colour}@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@`);
const hunkLine = new RegExp(String.raw`^(${colour})?([-+ \\])(${reset})?(.*)`, 's');
// Git gives a colour of its own to white space that it takes for a mistake.
const indent = new RegExp(`^(?:[ \t]|${colour}[ \t\r]+${reset})*`);
const trailingSpace = new RegExp(`${colour}([ \t\r]+)${reset}(?=\r*$)`);

/** The diff as git prints it with no colour. Any other text comes back as it is. */
export function withoutColour(diff: string): string {
  if (!new RegExp(`^${colour}(?:diff|---|@@) `, 'm').test(diff)) return diff;
  const plain: string[] = [];
  const contextColours = new Set<string>();
  let [before, after] = [0, 0];
  for (const line of diff.split('\n')) {
    if (before > 0 || after > 0) {
      const [, lead = '', mark, isApart, rest = ''] = hunkLine.exec(line) ?? [];
      if (!mark) return diff;
      if (mark === ' ') contextColours.add(lead);
      if (mark === ' ' || mark === '-') before--;
      if (mark === ' ' || mark === '+') after--;
      plain.push(mark + (isApart ? withoutSpans(rest, lead) : rest.replace(lastReset, '')));
      continue;
    }
    // Four spaces start a line of a commit's message, which git does not colour.
    const text = line.startsWith('    ') ? line : line.replace(anyColour, '');
    const counts = hunkHeader.exec(line);
    if (counts) [before, after] = [Number(counts[1] ?? 1), Number(counts[2] ?? 1)];
    else if (text.startsWith('@@')) return diff;
    plain.push(text);
  }
  return before === 0 && after === 0 && contextColours.size <= 1 ? plain.join('\n') : diff;
}

/** After a mark that is coloured by itself come the indent, the words in the mark's colour, and trailing space. */
function withoutSpans(spans: string, lead: string): string {
  const [start = ''] = indent.exec(spans) ?? [];
  const [words = '', space = '', end = ''] = spans.slice(start.length).split(trailingSpace);
  const bare = words.startsWith(lead) ? words.slice(lead.length).replace(lastReset, '') : words;
  return start.replace(anyColour, '') + bare + space + end;
}
