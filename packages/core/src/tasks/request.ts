// The rules for the agent that delegates.

import { invalid } from '../errors.ts';
import { canonicalJson, type Json } from '../input/json.ts';
import { issueAt, LIMITS } from '../limits.ts';
import { type Decision, type Refused, refuse, unchanged, write } from '../rule.ts';
import { end, holderOf } from './transitions.ts';
import type { FallbackOptions, PreviousTask, TaskRecord, TaskState, TaskWrite } from './types.ts';

export type TaskDecision = Decision<TaskWrite, TaskRecord>;

export interface Delegate extends FallbackOptions {
  /** The id that the task gets, if it is new. */
  id: string;
  tenant: string;
  key: string;
  from: string;
  to: string;
  instruction: string;
  input?: Json;
  folder?: string;
  continues?: string;
  byUser?: true;
  traceparent?: string;
  about?: readonly string[];
  user: string;
  workflow: string;
  timeoutMs: number;
  show: NonNullable<TaskRecord['show']>;
  notify?: boolean | undefined;
  /** The task whose handler delegates. */
  parent?: TaskRecord;
  /** The task that `continues` names, if there is one that the requester may continue. */
  continued?: TaskRecord;
  /** The task that the key already names. */
  existing: TaskRecord | undefined;
}

export function delegate(state: TaskState, command: Delegate, now: number, maxOpen: number): TaskDecision {
  const { existing, key, to } = command;
  if (existing) return isSameContent(existing, command) ? unchanged(existing) : keyConflict(key);
  const unfit = refuseFollowUp(command);
  if (unfit) return unfit;
  const task = create(command, now);
  const cycle = refuseCycle(task, [to, ...(task.fallback ?? [])]);
  if (cycle) return cycle;
  if (task.ancestors.length > LIMITS.delegationDepth) {
    const message = `This delegation is ${task.ancestors.length} levels deep; the limit is ${LIMITS.delegationDepth}.`;
    return refuse('delegation_cycle', message, { key });
  }
  return refuseIfFull(to, state.openCount, maxOpen, key) ?? write(task);
}

export function refuseIfFull(agent: string, openCount: number, maxOpen: number, key: string): Refused | undefined {
  if (openCount < maxOpen) return undefined;
  const message = `The agent ${JSON.stringify(agent)} has ${openCount} open tasks; the limit is ${maxOpen}. The server's limits.maxOpenTasksPerAgent allows more.`;
  return refuse('quota_exceeded', message, { key });
}

/** The first requester may be delegated to: it is in no task, so it holds no worker's place while it waits. */
export function refuseCycle({ ancestors, key }: TaskRecord, names: readonly string[]): Refused | undefined {
  const name = names.find((each) => ancestors.includes(each, 1));
  if (name === undefined) return undefined;
  const chain = [...ancestors, name].join(' -> ');
  const message = `A task cannot delegate to its own agent, or to one whose task waits for it: ${chain}.`;
  return refuse('delegation_cycle', message, { key });
}

/** Cancels a delegation whose fate is unknown. If it has not arrived, it is stored as cancelled. */
export function withdraw(command: Delegate, now: number): TaskDecision {
  const { existing, key } = command;
  if (existing && !isSameContent(existing, command)) return keyConflict(key);
  // A later follow-up of the cancelled task would get its `previous`, which must not reach another agent that way.
  const continued = refuseFollowUp(command) ? undefined : command.continued;
  return cancel(existing ?? create({ ...command, continued }, now), now);
}

export function cancel(task: TaskRecord, now: number): TaskDecision {
  return task.settledAt === undefined ? write(end(task, now, { status: 'cancelled' })) : unchanged(task);
}

/** Nobody is left to use the answers and results that such a task's handler asked for. */
function abandonsChildren({ status }: TaskRecord): boolean {
  return status === 'cancelled' || status === 'expired' || status === 'failed';
}

/** Whether a child is to be cancelled. After a move it is, since what one agent asked for a task is of no use to the next. */
export function abandons(parent: TaskRecord, { parentStint = 0 }: { parentStint?: number }): boolean {
  return abandonsChildren(parent) || parentStint < (parent.move?.stint ?? 0);
}

function refuseFollowUp({ continues, continued, to, key }: Delegate): Refused | undefined {
  if (continues === undefined) return undefined;
  if (!continued) return refuse('not_found', 'continues names no task of this requester or user.', { key });
  const refuseFor = (problem: string): Refused => ({ refusal: invalid([issueAt('continues', problem)]) });
  if (continued.settledAt === undefined)
    return refuseFor(`names a task that is still ${continued.status}. Wait for it to end, or cancel it.`);
  const agent = holderOf(continued);
  return agent === to
    ? undefined
    : refuseFor(`names a task of ${JSON.stringify(agent)}. Send its follow-up to that agent.`);
}

/**
 * What a follow-up copies from the task that it continues, which may be pruned first. A task that was cut short with
 * nothing saved passes on the checkpoint that it was itself given.
 */
function toPrevious({ id, status, result, checkpoint: own, previous }: TaskRecord): PreviousTask {
  const checkpoint = own === undefined && status !== 'completed' ? previous?.checkpoint : own;
  return { id, ...(result !== undefined && { result }), ...(checkpoint !== undefined && { checkpoint }) };
}

/** The tasks above one, the topmost first. */
export function ancestorIdsOf({
  ancestorIds,
  parentId,
}: Pick<TaskRecord, 'ancestorIds' | 'parentId'>): readonly string[] {
  return ancestorIds ?? (parentId === undefined ? [] : [parentId]);
}

function create(command: Delegate, now: number): TaskRecord {
  const { id, tenant, key, from, to, instruction, input, user, workflow, timeoutMs, show, parent } = command;
  const { continues, continued, folder = continued?.folder, byUser, fallback, fallbackAfterMs } = command;
  const { traceparent = parent?.traceparent } = command;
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
    ...(parent && { parentId: parent.id, ancestorIds: [...ancestorIdsOf(parent), parent.id] }),
    ...(folder !== undefined && { folder }),
    ...(continues !== undefined && { continues }),
    ...(continued && { previous: toPrevious(continued) }),
    ...(byUser && { byUser }),
    ...(traceparent !== undefined && { traceparent }),
    ...(command.about && { about: command.about }),
    // The notice quotes the instruction and the result.
    ...(command.notify && show === 'all' && { notify: true }),
    ...(fallback && { fallback }),
    ...(fallbackAfterMs !== undefined && { fallbackAfterMs }),
    ...(parent?.move && { parentStint: parent.move.stint }),
  };
}

function isSameContent(existing: TaskRecord, command: Delegate): boolean {
  const content = ({ instruction, input, user, workflow, continues }: TaskRecord | Delegate): string =>
    canonicalJson({ instruction, input, user, workflow, continues });
  const inheritsFolder = command.continues !== undefined && command.folder === undefined;
  return content(existing) === content(command) && (inheritsFolder || existing.folder === command.folder);
}

function keyConflict(key: string): TaskDecision {
  return refuse('key_conflict', `The key ${JSON.stringify(key)} already names a different task. Use a new key.`, {
    key,
  });
}
