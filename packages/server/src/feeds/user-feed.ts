import {
  isLeftToOthers,
  isNotice,
  type QuestionProgress,
  type QuestionRecord,
  type QuestionRevision,
  toProgress,
  toTaskRevision,
  toWireQuestion,
  toWireTask,
  type UserFeedEvent,
  type WireQuestion,
  type WireTask,
} from '@askuser/core';
import { type Actor, laneOf, owns } from '../access/access.ts';
import { shownTo } from '../access/shown-tasks.ts';
import type { Broker } from '../broker/broker.ts';
import { audience } from '../broker/changes/audiences.ts';
import { nameOf, prefixOf } from '../broker/rows/names.ts';
import type { Item } from '../broker/rows/records.ts';
import { firstWithin, itemsIn, type Summary } from '../broker/scope/summary.ts';
import { type Content, type Feed, MOST_WEIGHT_IN_EVENT } from './feed.ts';
import { HeldBack } from './held-back.ts';
import type { OwnEndings } from './own-endings.ts';
import { SentShared } from './sent-shared.ts';
import { SentTasks } from './sent-tasks.ts';
import { inOnePiece } from './whole-snapshot.ts';

export interface UserFeedOptions {
  /** The ending of a question that was sent as pending comes without its text. */
  brief?: boolean;
  pieces?: boolean;
  /** The reader knows that a pending shared question no longer waits for someone who is in its responses. */
  responded?: boolean;
  /** The reader tells notices from what waits for an answer. */
  notices?: boolean;
  /** A shared question or a task that was sent before comes without what has not changed. */
  revisions?: boolean;
  /** The name by which the client's commands refer to this feed. */
  id?: string;
  /** Leaves the user's tasks out. */
  questionsOnly?: boolean;
}

type Piece = Content<UserFeedEvent>;

const mostTasksInPiece = 1_000;

/** A user's questions, or pointers to them, are in one scope. Their tasks may be with any agent, and are found by their label. */
export function userFeed(
  broker: Broker,
  actor: Actor,
  { brief, pieces, responded, notices, revisions, id, questionsOnly }: UserFeedOptions,
  ownEndings?: OwnEndings,
): Feed<UserFeedEvent> {
  const { tenant, name } = actor;
  const lane = laneOf(actor);
  const ownScope = nameOf('question', tenant, name);
  const taskLabel = nameOf('task', tenant, name);
  const sentAsPending = new Set<string>();
  const sentTasks = new SentTasks();
  const sentShared = new SentShared();
  const heldBack = new HeldBack();

  async function read(summaries: readonly Summary[]): Promise<Item[]> {
    for (const { pointer } of summaries) if (pointer) heldBack.delete(pointer.questionId);
    const items = await broker.reads.whole(summaries, lane);
    return broker.groups.readableBy(name, items, lane, (question) => heldBack.add(question));
  }

  function isSharedNews(question: QuestionRecord, startOver?: () => void): boolean {
    if (responded || question.status !== 'pending' || !isLeftToOthers(question)) return sentShared.send(question);
    // Only a snapshot can take a question that has not ended off such a reader's list.
    if (sentShared.isWaiting(question.id)) startOver?.();
    return false;
  }

  function toPiece(items: readonly Item[], startOver?: () => void): Piece {
    const questions: WireQuestion[] = [];
    const endings: QuestionProgress[] = [];
    const revised: QuestionRevision[] = [];
    const tasks: WireTask[] = [];
    for (const item of items) {
      if (item.kind === 'question' && !notices && isNotice(item)) continue;
      if (item.kind === 'task') {
        const view = revisions && sentTasks.has(item.id) ? toTaskRevision : toWireTask;
        if (sentTasks.send(item) && owns(actor, item)) tasks.push(view(shownTo(actor, item)) as WireTask);
      } else if (item.erased && brief && !sentAsPending.has(item.id) && !sentShared.has(item.id)) {
        // Erasing is news only to a reader that still has the question.
      } else if (item.users) {
        const revision = revisions ? sentShared.revisionOf(item) : undefined;
        if (!isSharedNews(item, startOver)) continue;
        if (revision) revised.push(revision);
        else questions.push(toWireQuestion(item));
      } else if (item.status !== 'pending' && sentAsPending.delete(item.id) && !item.erased)
        endings.push(toProgress(item));
      else {
        questions.push(toWireQuestion(item));
        if (brief && item.status === 'pending') sentAsPending.add(item.id);
      }
    }
    return {
      questions,
      endings: brief ? endings : undefined,
      revisions: revised.length > 0 ? revised : undefined,
      tasks,
    };
  }

  /** Never empty: each step but the last gives about as much as goes in one event. */
  async function* openItems(pending: Summary[]): AsyncGenerator<{ items: Item[]; more: boolean }> {
    let items: Item[] = [];
    while (pending.length > 0) {
      const next = pending.splice(0, firstWithin(pending, pending.length, MOST_WEIGHT_IN_EVENT).length);
      // One that has ended since is left out. Its ending follows as a change.
      items = (await read(next)).filter(({ status }) => status === 'pending');
      if (pending.length > 0) yield { items, more: true };
    }
    for (let before: string | undefined; !questionsOnly; items = []) {
      const query = { by: 'user', value: taskLabel, live: true, before, limit: mostTasksInPiece } as const;
      const page = await broker.reads.listForSnapshot(query, MOST_WEIGHT_IN_EVENT, lane);
      items.push(...page.items.reverse());
      before = page.nextCursor;
      if (before === undefined) break;
      yield { items, more: true };
    }
    sentTasks.endSnapshot(broker.clock.now());
    yield { items, more: false };
  }

  async function* inPieces(pending: Summary[]): AsyncGenerator<Piece> {
    let isFirst = true;
    for await (const { items, more } of openItems(pending)) {
      yield { ...(isFirst && { snapshot: true }), ...toPiece(items), ...(more && { more }) };
      isFirst = false;
    }
  }

  return {
    lane,
    scopes: [ownScope],
    prefixes: questionsOnly ? [] : [prefixOf('task', tenant)],
    audiences: [
      ...(questionsOnly ? [ownScope] : [ownScope, taskLabel]).map(audience.user),
      ...(actor.isProgram ? [] : [audience.person(ownScope)]),
    ],

    countNotes: () => sentAsPending.size + sentTasks.size + sentShared.size + heldBack.size,
    filter: (backlog) =>
      id === undefined ? undefined : ownEndings?.filter(id, backlog, (told) => sentAsPending.delete(told)),

    changes(heard, startOver) {
      const changed = heard.map((summary) => sentTasks.unlessStale(summary));
      const items = itemsIn(changed);
      if (items) return toPiece(items);
      return read(changed).then((all) => {
        // Only a snapshot can take a question that has not ended off the reader's list.
        const known = changed.filter(({ pointer }) => pointer && !heldBack.has(pointer.questionId));
        if (sentShared.hasLost(known, all)) startOver();
        const piece = toPiece(all, startOver);
        sentShared.forgetEnded(changed);
        return piece;
      });
    },

    onBeat(startOver) {
      if (heldBack.size === 0) return;
      const trying = heldBack.hasRecovered((group) => broker.groups.membersNow({ tenant, group }));
      trying.then((hasRecovered) => hasRecovered && startOver());
    },

    snapshot() {
      sentAsPending.clear();
      sentShared.clear();
      heldBack.clear();
      sentTasks.startSnapshot();
      const snapshot = inPieces(broker.openIn(ownScope));
      return pieces ? snapshot : inOnePiece(snapshot, lane);
    },
  };
}
