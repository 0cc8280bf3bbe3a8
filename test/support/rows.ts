// Records and rows of one agent's queue, for the tests of the broker's parts.
import { toRow } from '../../packages/server/src/broker/rows/layout.ts';
import { nameOf } from '../../packages/server/src/broker/rows/names.ts';

export const queue = nameOf('task', 'default', 'coder');

export function taskOf(id, fields = {}) {
  const names = { tenant: 'default', from: 'planner', to: 'coder', user: 'alice', workflow: 'default' };
  const counts = { attempt: 0, parks: 0, lostLeases: 0, ancestors: [] };
  const times = { createdAt: 1_000, expiresAt: 60_000 };
  return {
    kind: 'task',
    id,
    key: id,
    instruction: 'Fix it',
    status: 'queued',
    ...names,
    ...counts,
    ...times,
    ...fields,
  };
}

export const ended = { status: 'cancelled', settledAt: 1_000 };

export const rowOf = (record) => toRow(queue, record, 1_000);

/** Commits straight to the store, as another server would. */
export async function commitTo(store, ...records) {
  const { rev } = await store.read(queue, { ids: [], keys: [] });
  const rows = records.map(rowOf);
  await store.commit(queue, { expectedRev: rev, rev: rev + 1, time: 1_000, dueAt: 60_000, rows, messages: [] });
}
