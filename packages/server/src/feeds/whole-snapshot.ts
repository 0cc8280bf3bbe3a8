// Stock tRPC clients, and others that ask for no pieces, take a snapshot only as one event, which must then be in memory all at once.
import { getHeapStatistics } from 'node:v8';
import { AskUserError, type UserFeedEvent } from '@askuser/core';
import { Semaphore } from '../turns/semaphore.ts';
import { MIB, weightOf } from '../weight.ts';
import type { Content } from './feed.ts';

type Piece = Content<UserFeedEvent>;

const smallSnapshot: number = MIB;
// One for the process, as the heap is.
const largeSnapshots = new Semaphore(1);
// On its way out a snapshot is copied several times, and V8 has no string longer than 512 MiB.
const mostWeight: number = Math.min(getHeapStatistics().heap_size_limit / 8, 500 * MIB);
/** How long a reader that does not read may keep the others from their turn. */
const longestTurnMs = 5_000;

/** Joins a snapshot's pieces. Large ones are built one at a time. Throws `quota_exceeded` for one that would not fit. */
export async function* inOnePiece(pieces: AsyncIterable<Piece>, lane: string): AsyncGenerator<Piece> {
  const all: Piece[] = [];
  let weight = 0;
  let release: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    for await (const piece of pieces) {
      all.push(piece);
      if (!piece.more) break;
      weight += weightOf(piece);
      if (weight > smallSnapshot) release ??= await largeSnapshots.take(lane);
      if (weight > mostWeight) throw tooLarge();
    }
    if (release) timer = setTimeout(release, longestTurnMs).unref();
    // No variable here keeps the snapshot, or it would stay in memory after its turn has ended.
    yield joined(all.splice(0));
  } finally {
    clearTimeout(timer);
    release?.();
  }
}

function joined(pieces: Piece[]): Piece {
  const questions = pieces.flatMap((piece) => piece.questions ?? []);
  const tasks = pieces.reverse().flatMap((piece) => piece.tasks ?? []);
  return { snapshot: true, questions, endings: pieces[0]?.endings, tasks };
}

function tooLarge(): AskUserError {
  const size = `${Math.floor(mostWeight / MIB)} MiB`;
  const remedy = 'Upgrade the client, or have your own ask userFeed for pieces, or give the server a larger heap.';
  return new AskUserError(
    'quota_exceeded',
    `What is open for this user is over ${size}, too much for one event. ${remedy}`,
  );
}
