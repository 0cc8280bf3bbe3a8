import type { Question } from '@askuser/client/node';
import type { ConnectionFlags } from '../flags.ts';
import { formatTable } from '../lists/table.ts';
import { print, tell, write } from '../output.ts';
import { escapeControls } from '../printable.ts';
import { csvColumns, tableColumns } from './columns.ts';
import { type ConditionFlags, conditionsOf } from './conditions.ts';
import { BYTE_ORDER_MARK, csvLine } from './csv.ts';
import { readPage } from './read-page.ts';

export interface AuditFlags extends ConditionFlags, ConnectionFlags {
  limit?: number;
  json?: boolean;
  csv?: boolean;
}

/** None is empty. */
type Pages = AsyncIterable<Question[]>;

const mostInPage = 500;
/** More than a column of the table can show. */
const longestKeptCell = 1_000;

export function audit(flags: AuditFlags): Promise<void> {
  const pages = pagesFor(flags);
  if (flags.json) return printAsJson(pages);
  return flags.csv ? printAsCsv(pages) : printAsTable(pages);
}

/** A page at a time, since a history may not fit in memory. It stops when the reader has gone, as `head` does. */
async function* pagesFor(flags: AuditFlags): Pages {
  const { query, matches } = conditionsOf(flags);
  let left = flags.limit ?? Number.POSITIVE_INFINITY;
  let cursor: string | undefined;
  do {
    const limit = flags.metadata ? mostInPage : Math.min(left + 1, mostInPage);
    const page = await readPage(flags, { ...query, cursor, limit: String(limit) });
    const found = page.items.filter(matches);
    if (found.length > 0 && left > 0) yield found.slice(0, left);
    left -= found.length;
    if (left < 0) return tell(`These are the newest ${flags.limit}. Without --limit there are more.`);
    cursor = page.nextCursor;
  } while (cursor !== undefined && !process.stdout.errored);
}

// These two print nothing before the first page has come, so that a refusal leaves no file that looks like an empty audit.
async function printAsJson(pages: Pages): Promise<void> {
  let before = '[';
  for await (const questions of pages) {
    await write(before + escapeControls(questions.map((question) => JSON.stringify(question)).join(',')));
    before = ',';
  }
  await print(before === '[' ? '[]' : ']');
}

async function printAsCsv(pages: Pages): Promise<void> {
  let header = `${BYTE_ORDER_MARK}${Object.keys(csvColumns).join(',')}\r\n`;
  for await (const questions of pages) {
    const lines = questions.map((question) => csvLine(Object.values(csvColumns).map((cell) => cell(question))));
    await write(`${header}${lines.join('\r\n')}\r\n`);
    header = '';
  }
  await write(header);
}

async function printAsTable(pages: Pages): Promise<void> {
  const rows: string[][] = [];
  // A slice would keep the whole of its string in memory.
  const startOf = (text: string): string => structuredClone(text.slice(0, longestKeptCell));
  for await (const questions of pages)
    for (const question of questions) rows.push(tableColumns.map(({ cell }) => startOf(cell(question))));
  if (rows.length === 0) return tell('No questions.');
  const columns = tableColumns.map(({ title }, index) => ({ title, cell: (row: string[]) => row[index] ?? '' }));
  await print(formatTable(columns, rows, process.stdout.columns));
}
