// Whether a target has a worker. That is kept with its pause, so every server knows it, and so do its waiting tasks.
import type { PauseRecord, TaskState } from './types.ts';

/** How long a sign of a worker counts. */
export const PRESENCE_MS = 60_000;
/** Signs are written no more often than this, so a busy worker's commits seldom hold one. */
const renewedAfterMs: number = PRESENCE_MS / 3;

type Paused = Pick<TaskState, 'pause'>;

/** What to write for a sign of a worker: mostly nothing. */
export function noteWorker(state: Paused, name: string, now: number): PauseRecord[] {
  const isFresh = (state.pause?.worker?.until ?? 0) > now + PRESENCE_MS - renewedAfterMs;
  return isFresh ? [] : [withWorkerUntil(state, name, now + PRESENCE_MS)];
}

/** For a worker that asks for tasks. With no description, it keeps that of any other worker of its name. */
export function noteClaim(state: Paused, name: string, given: string | undefined, now: number): PauseRecord[] {
  const { pause } = state;
  const description = given ?? (pause?.worker && pause.description);
  const [noted] = noteWorker(state, name, now);
  const record = noted ?? (description === pause?.description ? undefined : pause);
  return record ? [{ ...record, description }] : [];
}

export function withWorkerUntil({ pause }: Paused, name: string, until: number): PauseRecord {
  const changes = (pause?.changes ?? 0) + (pause?.worker ? 0 : 1);
  return { recentKeys: [], ...pause, kind: 'pause', worker: { name, until }, changes };
}

export function withoutWorker({ worker: _worker, ...pause }: PauseRecord): PauseRecord {
  return { ...pause, changes: (pause.changes ?? 0) + 1 };
}
