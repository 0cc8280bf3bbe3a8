// What erasing adds to the rows. All of this is stored, so a change here is a change of format.
import { createHash } from 'node:crypto';
import { DEFAULT_NAME, type QuestionRecord, type TaskRecord } from '@askuser/core';
import type { RowErasure, RowSubject } from '../../stores/store.ts';

/** Deletes a row, before all that its commit writes. */
export type ErasureRecord = RowErasure & { readonly kind: 'erasure' };

/** Says that its scope may hold stubs. Only there must a key or a topic be looked for under its hash too. */
export interface StubsRecord {
  readonly kind: 'stubs';
}

/** Takes the place of a key, a workflow, a topic or a subject. */
export function hashOf(text: string): string {
  return `#${createHash('sha256').update(text).digest('base64url')}`;
}

export function erasedWorkflowOf(workflow: string): string {
  return workflow === DEFAULT_NAME ? workflow : hashOf(workflow);
}

/** As the store has it. `hash` is that of the subject, which is all that a stub has of it. */
export function subjectOf(tenant: string, hash: string): string {
  return hashOf(tenant + hash);
}

/** The task whose words a follow-up, or the notice of its ending, has copied. */
export function sourceOf(item: QuestionRecord | TaskRecord): string | undefined {
  return item.kind === 'task' ? item.continues : item.taskId;
}

/** The subject under which the store finds a task's copies. An id is no hash, so no `about` gives the same. */
export function copiesOf(tenant: string, taskId: string): string {
  return subjectOf(tenant, taskId);
}

export function subjectsOf(item: QuestionRecord | TaskRecord): RowSubject[] {
  const { id, tenant, about = [], erased } = item;
  const subjects = about.map((each) => subjectOf(tenant, erased === 'all' ? each : hashOf(each)));
  const sourceId = sourceOf(item);
  if (sourceId !== undefined) subjects.push(copiesOf(tenant, sourceId));
  return subjects.map((subject) => ({ rowId: id, subject }));
}
