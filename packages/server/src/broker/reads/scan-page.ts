import { AskUserError, type Page, type QuestionRecord } from '@askuser/core';
import type { Row } from '../../stores/store.ts';
import { weightOf } from '../../weight.ts';
import { idBoundAt, LATEST_ID_TIME } from '../rows/ids.ts';
import { encodeName } from '../rows/names.ts';
import type { Finder } from './finder.ts';

export interface QuestionScan {
  readonly tenant: string;
  /** These bound `createdAt`, which may be `since` and not `until`. */
  readonly since?: number;
  readonly until?: number;
  readonly cursor?: string;
  readonly limit: number;
  /** Absent if every question is wanted. */
  readonly filter?: (question: QuestionRecord) => boolean;
}

/** A filter that matches nothing costs one call this many rows, however long the history is. */
const mostExamined = 1_000;
const rowsInFilteredQuery = 200;

/** Reads until the page is full, or until the rows that it has examined are too many or weigh `mostWeight`. */
export async function scanPage(
  finder: Finder,
  { tenant, since = 0, until = LATEST_ID_TIME, cursor, limit, filter }: QuestionScan,
  mostWeight: number,
  lane: string,
): Promise<Page<QuestionRecord>> {
  const range = { tenant: encodeName(tenant), from: idBoundAt('question', since) };
  const end = idBoundAt('question', until);
  const items: QuestionRecord[] = [];
  let before = cursor !== undefined && cursor < end ? cursor : end;
  let examined = 0;
  let weight = 0;
  for (;;) {
    // One more than is wanted shows whether there is a next page.
    const wanted = filter ? rowsInFilteredQuery : limit + 1 - items.length;
    const rows = await finder.scan({ ...range, before, limit: wanted }, lane);
    if (rows.length === 0) return { items };
    for (const row of rows) {
      if (items.length === limit || examined === mostExamined || weight > mostWeight)
        return { items, nextCursor: before };
      const question = questionIn(row);
      if (filter?.(question) ?? true) items.push(question);
      before = row.sortId ?? row.id;
      examined++;
      weight += weightOf(question);
    }
  }
}

/** `{ ...store, commit, read, get, list }` copies `scan` too, which then gives the data as the wrapper stored it. */
function questionIn({ data }: Row): QuestionRecord {
  if ((data as QuestionRecord).kind === 'question') return data as QuestionRecord;
  const message =
    "The store's scan gave a row that is no question. A wrapper that changes a row's data must wrap scan too.";
  throw new AskUserError('internal', message);
}
