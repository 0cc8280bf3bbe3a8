import { randomUUID } from 'node:crypto';
import { isAskUserError } from '@askuser/core';
import { noteOf } from '../commit-note.ts';
import { type RecordValues, toValues } from '../sql/records.ts';
import type { Commit, NewMessage, RowBlob } from '../store.ts';
import { Batcher } from './batcher.ts';
import type { Query } from './database.ts';
import { stateIn } from './errors.ts';
import type { Slots } from './slots.ts';
import { toTextArray } from './text-array.ts';

type CommitResult = 'ok' | 'conflict';

type Erasing = Pick<Commit, 'subjects' | 'erasures' | 'freeKeys'>;

interface Encoded extends Erasing {
  readonly head: readonly unknown[];
  readonly records: readonly RecordValues[];
  readonly messages: readonly NewMessage[];
  readonly blobs: readonly RowBlob[];
  /** One for each record. */
  readonly sortIds: readonly (string | undefined)[];
}

const serializationFailure = '40001';
const widths = { head: 7, record: 11, message: 5, blob: 4, sortId: 1, erasing: 1 };
const usualValues: number = 2 + widths.head + widths.record + widths.message;

// A kept turn must last for the reply, a read and the next commit, each of which may wait for a slot.
const roundTripsInTurn = 5;
const shortestTurnMs = 50;
const longestTurnMs = 2000;

/** Gives the commits that wait one statement, and so one transaction and one sync. */
export class Committer {
  /** Names this store in the scopes whose next turn is kept for it. */
  readonly #server: string = randomUUID();
  readonly #query: Query;
  readonly #text: string;
  /** With the arguments that few commits need. */
  readonly #longText: string;
  readonly #batcher: Batcher<Encoded, CommitResult>;
  /** The last commit of each scope that has one waiting or under way. */
  readonly #latest = new Map<string, Promise<CommitResult>>();
  #roundTripMs: number | undefined;

  /** `schema` is quoted. */
  constructor(query: Query, schema: string, slots: Slots) {
    this.#query = query;
    this.#text = statementOf(schema, usualValues);
    this.#longText = statementOf(schema, usualValues + widths.blob + widths.sortId + widths.erasing);
    this.#batcher = new Batcher(slots, { mostInFlight: 3, bytesOf, send: (commits) => this.#send(commits) });
  }

  /** A scope's commits go one after another, in the order of the calls. */
  commit(scope: string, commit: Commit): Promise<CommitResult> {
    const enqueue = (): Promise<CommitResult> => this.#batcher.call(commit.caller, () => encode(scope, commit));
    const enqueueUnlessDown = (error: unknown): Promise<CommitResult> =>
      isAskUserError(error, 'unavailable') ? Promise.reject(error) : enqueue();
    const outcome = this.#latest.get(scope)?.then(enqueue, enqueueUnlessDown) ?? enqueue();
    const forget = (): void => {
      if (this.#latest.get(scope) === outcome) this.#latest.delete(scope);
    };
    this.#latest.set(scope, outcome);
    outcome.then(forget, forget);
    return outcome;
  }

  async #send(commits: readonly Encoded[]): Promise<CommitResult[]> {
    const turnMs = Math.min(longestTurnMs, shortestTurnMs + Math.ceil(roundTripsInTurn * (this.#roundTripMs ?? 0)));
    const heads = commits.map(({ head }) => head);
    const records = commits.flatMap(({ records }, index) => records.map((values) => [index + 1, ...values]));
    const messages = commits.flatMap(({ messages }, index) =>
      messages.map(({ id, topic, lane = '', body }) => [index + 1, id, topic, lane, body]),
    );
    const blobs = commits.flatMap(({ blobs }, owner) =>
      blobs.map(({ rowId, index, body }) => [owner + 1, rowId, index, body]),
    );
    const values = [
      ...[this.#server, turnMs],
      ...columnsWithJson(heads, widths.head),
      ...columnsWithJson(records, widths.record),
      ...columnsWithJson(messages, widths.message),
    ];
    const erasing = erasingOf(commits);
    const isLong = blobs.length > 0 || erasing !== null || commits.some(({ sortIds }) => sortIds.some(Boolean));
    if (isLong)
      values.push(
        ...columnsWithJson(blobs, widths.blob),
        commits.flatMap(({ sortIds }) => sortIds),
        erasing,
      );
    const sentAt = performance.now();
    try {
      const [[made] = []] = await this.#query(isLong ? this.#longText : this.#text, values);
      const tookMs = performance.now() - sentAt;
      this.#roundTripMs = 0.75 * (this.#roundTripMs ?? tookMs) + 0.25 * tookMs;
      // Such as {t,f,t}.
      return commits.map((_, index) => (made?.[1 + 2 * index] === 't' ? 'ok' : 'conflict'));
    } catch (error) {
      // How a conflict shows in a database whose default isolation level has been raised.
      if (commits.length === 1 && stateIn(error) === serializationFailure) return ['conflict'];
      throw error;
    }
  }
}

function statementOf(schema: string, values: number): string {
  return `select ${schema}.askuser_commit_batch(${Array.from({ length: values }, (_, index) => `$${index + 1}`)})`;
}

function encode(scope: string, commit: Commit): Encoded {
  const { expectedRev, rev, time, dueAt, rows, messages, blobs = [], waitedMs, subjects, erasures, freeKeys } = commit;
  const waited = waitedMs === undefined ? null : Math.round(waitedMs);
  const note = JSON.stringify(noteOf(scope, commit));
  const head = [scope, expectedRev, rev, time, dueAt, waited, note];
  const sortIds = rows.map(({ sortId }) => sortId);
  return { head, records: rows.map(toValues), messages, blobs, sortIds, subjects, erasures, freeKeys };
}

/** As JSON, or null if no commit has any of it. */
function erasingOf(commits: readonly Erasing[]): string | null {
  if (!commits.some(({ subjects, erasures, freeKeys }) => subjects || erasures || freeKeys)) return null;
  const owned = (partsOf: (commit: Erasing) => readonly object[] | undefined): object[] =>
    commits.flatMap((commit, index) => partsOf(commit)?.map((part) => ({ owner: index + 1, ...part })) ?? []);
  return JSON.stringify({
    subjects: owned(({ subjects }) => subjects),
    erasures: owned(({ erasures }) => erasures),
    freeKeys: owned(({ freeKeys }) => freeKeys?.map((key) => ({ key }))),
  });
}

function bytesOf({ records, messages, blobs, erasures = [] }: Encoded): number {
  // For the names that go with each, and the work on its indexes.
  const overhead = 1000;
  let bytes = overhead * erasures.length;
  for (const values of records) bytes += overhead + values[9].length;
  for (const { body } of messages) bytes += overhead + body.length;
  for (const { body } of blobs) bytes += overhead + body.length;
  return bytes;
}

function columnsOf(rows: readonly (readonly unknown[])[], width: number): unknown[][] {
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column]));
}

/** The last column is JSON text, which is full of quotes, and may be large. */
function columnsWithJson(rows: readonly (readonly unknown[])[], width: number): unknown[] {
  return [...columnsOf(rows, width - 1), toTextArray(rows.map((row) => row[width - 1] as string))];
}
