export const code = (text: string) => `\`${text}\``;

/** Keeps what looks like markup, such as `<name>` or `*`, as text. Code spans are left alone. */
export function prose(text: string) {
  return text.replace(/(`[^`]*`)|[<*]/g, (found, span) => span ?? `\\${found}`);
}

export const oneLine = (text: string) => text.replace(/\s*\n\s*/g, ' ');

export function sentence(text: string) {
  return text && `${text[0].toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? '' : '.'}`;
}

/** Columns that are empty in every row are left out. */
export function table(headings: string[], rows: string[][]) {
  const isUsed = (_, column) => rows.some((row) => row[column]);
  const line = (cells) =>
    `| ${cells
      .filter(isUsed)
      .map((cell = '') => oneLine(cell).replaceAll('|', '\\|'))
      .join(' | ')} |`;
  return rows.length === 0
    ? ''
    : [line(headings), `|${'---|'.repeat(headings.filter(isUsed).length)}`, ...rows.map(line)].join('\n');
}

export function link(heading: string, text = heading) {
  const anchor = heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
  return `[${text}](#${anchor})`;
}

export function page(title: string, source: string, ...blocks: (string | false | undefined)[]) {
  const notice = `*Generated from ${source} by \`npm run docs\`. Edit the source, and not this page.*`;
  return `${[`# ${title}`, notice, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
