// How a record is laid out as a row, and read out of one. All of this is stored, so a change here is a change of format.
import { isNotice } from '@askuser/core';
import type { Row } from '../../stores/store.ts';
import { breakerId, claimId, grantsId, pauseId, pointerId, sortIdOf, ticketId, topicId } from './ids.ts';
import { askerLabelOf, encodeName, nameOf, prefixIn, rowKeyOf, sharedNameOf, topicNameOf } from './names.ts';
import type { Item, PointerRecord, RowRecord, StoredRecord, TicketRecord } from './records.ts';

/** The records, and those that must be written with them. */
export function withTopics(records: readonly StoredRecord[]): StoredRecord[] {
  const all: StoredRecord[] = [];
  for (const record of records) {
    all.push(record);
    if (record.kind !== 'question') continue;
    const name = topicNameOf(record);
    // One that loses a person's words may have ended long ago, and no longer be the newest.
    if (name === undefined || records.some(({ kind }) => kind === 'erasure')) continue;
    all.push({ kind: 'topic', name, questionId: record.id, settledAt: record.settledAt });
  }
  return all;
}

export function toRow(scope: string, data: RowRecord, now: number): Row {
  const unlabelled = (id: string, endedAt: number | null): Row => ({
    id,
    scope,
    key: null,
    endedAt,
    labels: null,
    data,
  });
  if (data.kind === 'pause') return unlabelled(pauseId(scope), null);
  if (data.kind === 'idTime') return unlabelled(`${scope}/ids`, null);
  if (data.kind === 'stubs') return unlabelled(`${scope}/stubs`, null);
  if (data.kind === 'topic') return unlabelled(topicId(scope, data.name), data.settledAt ?? null);
  if (data.kind === 'upload') return unlabelled(data.id, data.endedAt ?? null);
  if (data.kind === 'revocation') return unlabelled(`${scope}/revoked/${data.person}`, null);
  // Breakers and grants are never live rows. They are read by their ids, and once they have run out they are pruned.
  if (data.kind === 'breaker') return unlabelled(breakerId(scope, data.workflow), Math.max(now, data.retryAt));
  if (data.kind === 'grants')
    return unlabelled(grantsId(scope), Math.max(now, ...data.grants.map(({ expiresAt }) => expiresAt)));
  // Rows are pruned oldest first. A claim that went before its approval would let the action run again.
  if (data.kind === 'claim') return unlabelled(claimId(data.questionId), Math.max(now, data.claimedAt) + 1);
  if (data.kind === 'pointer') return toPointerRow(scope, data);
  if (data.kind === 'ticket') return toTicketRow(scope, data);
  const { kind, id, tenant, user, workflow, parentId, status, settledAt } = data;
  const isQuestion = kind === 'question';
  const row: Row = {
    id,
    scope,
    key: rowKeyOf(data),
    endedAt: settledAt ?? null,
    labels: {
      user: isQuestion ? scope : nameOf(kind, tenant, user),
      agent: askerLabelOf(data),
      parent: parentId ?? null,
      workflow: encodeName(workflow),
      // The store counts live rows by status, and a notice is not among the questions that wait.
      status: status === 'pending' && isQuestion && isNotice(data) ? 'notice' : status,
    },
    data,
  };
  const sortId = data.kind === 'question' ? sortIdOf(data) : undefined;
  return sortId === undefined ? row : { ...row, sortId };
}

function toPointerRow(scope: string, data: PointerRecord): Row {
  const { tenant, agent, workflow, status, settledAt } = data;
  const labels = {
    user: scope,
    agent: sharedNameOf(tenant, agent),
    parent: null,
    workflow: encodeName(workflow),
    // The store counts live rows by status, and a question must count once however many people it asks.
    status: status === 'pending' ? 'shared' : status,
  };
  return { id: pointerId(data), scope, key: null, endedAt: settledAt ?? null, labels, data };
}

/** Its labels are nobody's, so it is in no list, and its task is counted once. It needs them to be one of the scope's items. */
function toTicketRow(scope: string, data: TicketRecord): Row {
  const nobody = `${prefixIn(scope)}+`;
  const labels = { user: nobody, agent: nobody, parent: null, workflow: 'ticket', status: 'ticket' };
  return { id: ticketId(data), scope, key: null, endedAt: data.settledAt ?? null, labels, data };
}

export function itemIn(row: Row | undefined): Item | undefined {
  return row?.labels && !pointerIn(row) && !ticketIn(row) ? (row.data as Item) : undefined;
}

export function ticketIn(row: Row | undefined): TicketRecord | undefined {
  return (row?.data as RowRecord | undefined)?.kind === 'ticket' ? (row?.data as TicketRecord) : undefined;
}

export function pointerIn(row: Row | undefined): PointerRecord | undefined {
  return (row?.data as RowRecord | undefined)?.kind === 'pointer' ? (row?.data as PointerRecord) : undefined;
}
