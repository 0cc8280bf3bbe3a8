// The rules for the agent that delegates.
import { canonicalJson, type Json } from '../input/json.ts';
import { LIMITS } from '../limits.ts';
import { type Decision, refuse, unchanged, write } from '../rule.ts';
import { end } from './transitions.ts';
import type { TaskRecord, TaskState, TaskWrite } from './types.ts';

export type TaskDecision = Decision<TaskWrite, TaskRecord>;

export interface Delegate {
  /** The id that the task gets, if it is new. */
  id: string;
  tenant: string;
  key: string;
  from: string;
  to: string;
  instruction: string;
  input?: Json;
  user: string;
  workflow: string;
  timeoutMs: number;
  show: NonNullable<TaskRecord['show']>;
  /** The task whose handler delegates. */
  parent?: TaskRecord;
  /** The task that the key already names. */
  existing: TaskRecord | undefined;
}

export function delegate(state: TaskState, command: Delegate, now: number, maxOpen: number): TaskDecision {
  const { existing, key, to } = command;
  if (existing) return isSameContent(existing, command) ? unchanged(existing) : keyConflict(key);
  const task = create(command, now);
  if (task.ancestors.includes(to)) {
    const chain = [...task.ancestors, to].join(' -> ');
    return refuse('delegation_cycle', `An agent cannot delegate to itself or to one that waits for it: ${chain}.`, {
      key,
    });
  }
  if (task.ancestors.length > LIMITS.delegationDepth) {
    const message = `This delegation is ${task.ancestors.length} levels deep; the limit is ${LIMITS.delegationDepth}.`;
    return refuse('delegation_cycle', message, { key });
  }
  if (state.openCount >= maxOpen) {
    const message = `The agent ${JSON.stringify(to)} has ${state.openCount} open tasks; the limit is ${maxOpen}. The server's limits.maxOpenTasksPerAgent allows more.`;
    return refuse('quota_exceeded', message, { key });
  }
  return write(task);
}

/** Cancels a delegation whose fate is unknown. If it has not arrived, it is stored as cancelled. */
export function withdraw(command: Delegate, now: number): TaskDecision {
  const { existing, key } = command;
  if (existing && !isSameContent(existing, command)) return keyConflict(key);
  return cancel(existing ?? create(command, now), now);
}

export function cancel(task: TaskRecord, now: number): TaskDecision {
  return task.settledAt === undefined ? write(end(task, now, { status: 'cancelled' })) : unchanged(task);
}

/** Nobody is left to use the answers and results that such a task's handler asked for. */
export function abandonsChildren({ status }: TaskRecord): boolean {
  return status === 'cancelled' || status === 'expired' || status === 'failed';
}

function create(
  { id, tenant, key, from, to, instruction, input, user, workflow, timeoutMs, show, parent }: Delegate,
  now: number,
): TaskRecord {
  return {
    kind: 'task',
    tenant,
    id,
    key,
    from,
    to,
    instruction,
    user,
    workflow,
    show,
    ancestors: [...(parent?.ancestors ?? []), from],
    status: 'queued',
    version: 1,
    attempt: 0,
    parks: 0,
    lostLeases: 0,
    createdAt: now,
    expiresAt: now + Math.ceil(timeoutMs),
    ...(input !== undefined && { input }),
    ...(parent && { parentId: parent.id }),
  };
}

function isSameContent(existing: TaskRecord, command: Delegate): boolean {
  const content = ({ instruction, input, user, workflow }: TaskRecord | Delegate): string =>
    canonicalJson({ instruction, input, user, workflow });
  return content(existing) === content(command);
}

function keyConflict(key: string): TaskDecision {
  return refuse('key_conflict', `The key ${JSON.stringify(key)} already names a different task. Use a new key.`, {
    key,
  });
}
