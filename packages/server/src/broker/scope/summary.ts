import { type Lease, namesIn, type PauseRecord, sharedRules, taskRules } from '@askuser/core';
import type { Labels, Row } from '../../stores/store.ts';
import { KIB, weightOf } from '../../weight.ts';
import { encode, type Item, type ItemKind, type PointerRecord } from '../rows.ts';
import { grantNamesOf } from './grant-index.ts';

/**
 * What a server needs to order an item, meet its deadline and tell whom it concerns. One agent's open tasks can be
 * gigabytes, so a large item is held as this alone, and read from the store when a rule or a reader needs it.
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
  /** Its deadline, its next escalation or the end of its lease, whichever is first. */
  readonly dueAt: number;
  readonly lease: Lease | undefined;
  readonly weight: number;
  readonly item: Item | undefined;
  /** Of a shared question: the encoded names of all whom it asks, or may come to. */
  readonly team?: readonly string[];
  /** Of a pending approval: the grants that it offers. */
  readonly grantNames?: readonly string[];
  /** Set if it is of a pointer. It then has the question's weight, and never the item. */
  readonly pointer?: PointerRecord;
}

/** An item up to this weight is always held whole. */
export const SMALL_ITEM: number = 2 * KIB;

/** The row must have labels. */
export function summarize(row: Row): Summary {
  const record = row.data as Item | PointerRecord;
  if (record.kind === 'pointer') return summarizePointer(row, record);
  const summary = summarizeItem(row, record);
  return record.kind === 'question' && record.users ? { ...summary, team: namesIn(record).map(encode) } : summary;
}

function summarizePointer({ id, scope, key, labels }: Row, pointer: PointerRecord): Summary {
  const { status, version, createdAt, settledAt, weight } = pointer;
  return {
    ...{ id, scope, key, kind: 'question', labels: labels as Labels, status, version, attempt: 0 },
    ...{ isOpen: settledAt === undefined, createdAt, dueAt: Number.POSITIVE_INFINITY, lease: undefined },
    ...{ weight, item: undefined, pointer },
  };
}

function summarizeItem({ id, scope, key, labels }: Row, item: Item): Summary {
  const task = item.kind === 'task' ? item : undefined;
  return {
    id,
    scope,
    key,
    kind: item.kind,
    labels: labels as Labels,
    status: item.status,
    version: item.version ?? 0,
    attempt: task?.attempt ?? 0,
    isOpen: item.settledAt === undefined,
    createdAt: item.createdAt,
    dueAt: dueAtOf(item),
    lease: task?.lease,
    weight: weightOf(item),
    item,
    grantNames: grantNamesOf(item),
  };
}

export function dueAtOf(item: Item): number {
  if (item.settledAt !== undefined) return Number.POSITIVE_INFINITY;
  if (item.kind === 'question') return Math.min(item.expiresAt, sharedRules.nextEscalationAt(item));
  return item.lease ? Math.min(item.expiresAt, item.lease.until) : item.expiresAt;
}

export function withoutLargeItem(summary: Summary): Summary {
  return summary.weight <= SMALL_ITEM || !summary.item ? summary : { ...summary, item: undefined };
}

/** As readers see it. */
export function summaryWithPause(summary: Summary, pause: PauseRecord | undefined): Summary {
  if (!pause || !taskRules.isWaiting(summary)) return summary;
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
