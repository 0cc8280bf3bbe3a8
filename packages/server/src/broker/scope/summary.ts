import {
  type Fallback,
  isNotice,
  type Lease,
  namesIn,
  type PauseRecord,
  reminderRules,
  rosterRules,
  taskRules,
} from '@askuser/core';
import type { Labels, Row } from '../../stores/store.ts';
import { KIB, weightOf } from '../../weight.ts';
import { encodeName } from '../rows/names.ts';
import type { Item, ItemKind, PointerRecord, TicketRecord } from '../rows/records.ts';
import { grantNamesOf } from './grant-index.ts';

/**
 * What a server needs to order an item, meet its deadline and tell whom it concerns. One agent's open tasks can be
 * gigabytes, so a large item is held as this alone, and read from the store when a rule or a feed needs it.
 */
export interface Summary {
  readonly id: string;
  readonly scope: string;
  readonly key: string | null;
  readonly kind: ItemKind;
  readonly labels: Labels;
  readonly status: Item['status'];
  readonly version: number;
  readonly attempt: number;
  readonly isOpen: boolean;
  readonly createdAt: number;
  /** Its deadline, its next escalation or reminder, its retry or the end of its lease, whichever is first. */
  readonly dueAt: number;
  readonly lease: Lease | undefined;
  readonly retryAt: number | undefined;
  readonly weight: number;
  readonly item: Item | undefined;
  /** Of a shared question: the encoded names of all whom it asks, or may come to. */
  readonly team?: readonly string[];
  readonly isNotice?: boolean;
  /** Of a pending approval: the grants that it offers. */
  readonly grantNames?: readonly string[];
  /** Set if the row is a pointer. The summary then has the weight of the shared question, and no `item`. */
  readonly pointer?: PointerRecord;
  /** Set if the row is a ticket. The summary then has no `item`. */
  readonly ticket?: TicketRecord;
  /** Of a task that has changed agent, or its ticket. */
  readonly stint?: number | undefined;
  /** Of a task that another agent has. It is in no queue here. */
  readonly isAway?: boolean | undefined;
  /** Of a task that waits for its last attempt to be handed back. */
  readonly isHeld?: boolean | undefined;
  /** Set if it waits for this scope's agent, and may fall back. */
  readonly fallback?: Fallback | undefined;
}

/** An item up to this weight is always held whole. */
export const SMALL_ITEM: number = 2 * KIB;

/** The row must have labels. */
export function summarize({ id, scope, key, labels, data }: Row): Summary {
  const record = data as Item | PointerRecord | TicketRecord;
  const pointer = record.kind === 'pointer' ? record : undefined;
  const ticket = record.kind === 'ticket' ? record : undefined;
  const item = record.kind === 'pointer' || record.kind === 'ticket' ? undefined : record;
  const task = item?.kind === 'task' ? item : undefined;
  const isAway = task && taskRules.isAway(task);
  return {
    id,
    scope,
    key,
    kind: task || ticket ? 'task' : 'question',
    labels: labels as Labels,
    status: record.status,
    version: record.version ?? 0,
    attempt: (task ?? ticket)?.attempt ?? 0,
    isOpen: record.settledAt === undefined,
    createdAt: record.createdAt,
    dueAt: item ? dueAtOf(item) : Number.POSITIVE_INFINITY,
    lease: task?.lease,
    retryAt: task?.retryAt,
    weight: pointer?.weight ?? weightOf(record),
    item,
    team: item?.kind === 'question' && item.users ? namesIn(item).map(encodeName) : undefined,
    isNotice: item?.kind === 'question' && isNotice(item),
    grantNames: item && grantNamesOf(item),
    pointer,
    ticket,
    stint: (task?.move ?? ticket)?.stint,
    isAway,
    isHeld: task?.move?.heldUntil !== undefined,
    fallback: task && !isAway ? taskRules.fallbackOf(task) : ticket?.fallback,
  };
}

/** Whether it is a task that is both in this scope and with this scope's agent. */
export function isOwnTask({ kind, ticket, isAway }: Summary): boolean {
  return kind === 'task' && !ticket && !isAway;
}

export function isInLine(summary: Summary): boolean {
  return summary.status === 'queued' && !summary.isHeld && isOwnTask(summary);
}

export function dueAtOf(item: Item): number {
  if (item.settledAt !== undefined) return Number.POSITIVE_INFINITY;
  if (item.kind === 'question')
    return Math.min(item.expiresAt, rosterRules.nextEscalationAt(item), reminderRules.nextReminderAt(item));
  return Math.min(item.expiresAt, item.lease?.until ?? item.retryAt ?? item.move?.heldUntil ?? item.expiresAt);
}

export function withoutLargeItem(summary: Summary): Summary {
  return summary.weight <= SMALL_ITEM || !summary.item ? summary : { ...summary, item: undefined };
}

/** Their items, if all are held whole. */
export function itemsIn(summaries: readonly Summary[]): Item[] | undefined {
  const items = summaries.map(({ item }) => item);
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** As feeds show it: a waiting task has its agent's pause laid over it. */
export function summaryWithPause(summary: Summary, pause: PauseRecord | undefined): Summary {
  if (!taskRules.isWaiting(summary)) return summary;
  const { item } = summary;
  return { ...summary, version: taskRules.versionWithPause(summary, pause), item: item && itemWithPause(item, pause) };
}

export function itemWithPause(item: Item, pause: PauseRecord | undefined): Item {
  return item.kind === 'task' ? taskRules.withPause(item, pause) : item;
}

export const isOlder = (a: Summary, b: Summary): boolean => a.id < b.id;
export const isDueSooner = (a: Summary, b: Summary): boolean => (a.dueAt === b.dueAt ? a.id < b.id : a.dueAt < b.dueAt);

export function sortedBy(summaries: Summary[], isBefore: (a: Summary, b: Summary) => boolean): Summary[] {
  return summaries.sort((a, b) => (isBefore(a, b) ? -1 : 1));
}

/** The first of them, as many as fit the count and the weight, and one in any case. */
export function firstWithin(summaries: Iterable<Summary>, mostCount: number, mostWeight: number): Summary[] {
  const taken: Summary[] = [];
  let weight = 0;
  for (const summary of summaries) {
    weight += summary.weight;
    if (taken.length >= mostCount || (weight > mostWeight && taken.length > 0)) break;
    taken.push(summary);
  }
  return taken;
}
