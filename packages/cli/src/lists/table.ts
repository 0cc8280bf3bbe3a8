import widthOf from 'fast-string-width';
import { oneLine } from '../printable.ts';

export interface Column<Item> {
  title: string;
  cell(item: Item): string;
}

const gap = '  ';
const widestColumn = 60;
const narrowestColumn = 16;
const graphemes = new Intl.Segmenter();

/** One line for each item. What does not fit its column ends in an ellipsis. */
export function formatTable<Item>(
  columns: Column<Item>[],
  items: Item[],
  screenWidth: number = Number.POSITIVE_INFINITY,
): string {
  const rows = [
    columns.map(({ title }) => title),
    ...items.map((item) => columns.map(({ cell }) => shorten(oneLine(cell(item)), widestColumn))),
  ];
  const widths = columns.map((_, index) => rows.reduce((most, row) => Math.max(most, widthOf(row[index] ?? '')), 0));
  const lineWidth = (): number => widths.reduce((sum, width) => sum + gap.length + width);
  while (lineWidth() > screenWidth && Math.max(...widths) > narrowestColumn) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }

  const line = (row: string[]): string => widths.map((width, index) => fit(row[index] ?? '', width)).join(gap);
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

function fit(text: string, width: number): string {
  const short = shorten(text, width);
  return short + ' '.repeat(Math.max(0, width - widthOf(short)));
}

function shorten(text: string, width: number): string {
  // A task's text can be 256 KiB long, and only its start need be measured.
  const start = text.slice(0, width * 16);
  if (start === text && widthOf(text) <= width) return text;
  // By halving: to measure each character takes most of the time of a long table.
  let [fits, most] = [0, start.length];
  while (fits < most) {
    const middle = Math.ceil((fits + most) / 2);
    if (widthOf(start.slice(0, middle)) < width) fits = middle;
    else most = middle - 1;
  }
  return `${start.slice(0, graphemes.segment(start).containing(fits)?.index)}…`;
}

/** In local time, to the minute. */
export function formatTime(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}
