// The rules for a task that changes agent. It stays one record, in the scope of its `to`, whoever has it. So its
// attempt fences every worker of every agent, and nothing about it can happen twice.
import { refuse, unchanged, write } from '../rule.ts';
import { refuseCycle, refuseIfFull, type TaskDecision } from './request.ts';
import { enqueue, holderOf, isWaiting, transition } from './transitions.ts';
import type { Move, PauseRecord, PauseView, TaskRecord } from './types.ts';
import { type Park, park, start } from './work.ts';

/** How a task stood when a decision about it was made in another scope. */
export interface AsSeen {
  readonly stint: number;
  readonly attempt: number;
}

/** The agent that a task goes to, with its pause. */
export interface Destination {
  readonly name: string;
  readonly pause: PauseRecord | undefined;
}

/** A person's, or the requester's, own choice. */
export function moveByHand(
  task: TaskRecord,
  to: Destination & { openCount: number },
  key: string,
  now: number,
  maxOpen: number,
): TaskDecision {
  if (task.move?.key === key) return unchanged(task);
  if (task.settledAt !== undefined) {
    const { status } = task;
    return refuse('already_settled', `The task has ended (${status}), so it cannot be moved.`, { status });
  }
  if (holderOf(task) === to.name) return unchanged(task);
  // Wherever it is, a task counts among those of its `to`.
  const full = to.name === task.to ? undefined : refuseIfFull(to.name, to.openCount, maxOpen, task.key);
  return refuseCycle(task, [to.name]) ?? full ?? write(handOver(task, to, now, { key, isByHand: true }));
}

export function fallBack(task: TaskRecord, seen: AsSeen, to: Destination, now: number): TaskDecision {
  return stillWaits(task, seen) ? write(handOver(task, to, now)) : unchanged(task);
}

/** Takes a task for a worker of the agent that it has moved to. A repeat gets it again, with a fresh lease. */
export function takeMoved(
  task: TaskRecord,
  seen: AsSeen,
  { key, leaseMs }: { key: string; leaseMs: number },
  now: number,
): TaskDecision {
  const lease = { until: now + leaseMs, claimKey: key };
  if (task.move?.stint !== seen.stint) return unchanged(task);
  if (task.lease?.claimKey === key) return write({ ...task, lease: { ...task.lease, until: lease.until } });
  if (!stillWaits(task, seen) || !isTakable(task)) return unchanged(task);
  // Its agent was found not to be paused, whatever the task last heard.
  const pause = { changes: task.move.pause.changes };
  return write(start({ ...task, move: { ...task.move, pause } }, lease));
}

/** Whether a worker may have it as soon as its agent is not paused. */
export function isTakable(task: TaskRecord): boolean {
  return isWaiting(task) && task.retryAt === undefined && task.move?.heldUntil === undefined;
}

/** Tells a task that is away of its agent's pause, and puts it back in line if that has ended. */
export function showPause(task: TaskRecord, seen: AsSeen, record: PauseRecord | undefined): TaskDecision {
  const pause = viewOf(record);
  if (!task.move || !stillWaits(task, seen) || pause.changes <= task.move.pause.changes) return unchanged(task);
  const isOver = task.status === 'parked' && task.retryAt === undefined && !pause.blocked;
  return write({
    ...task,
    move: { ...task.move, pause },
    version: task.version + 1,
    ...(isOver && { status: 'queued' }),
  });
}

/** As `park`, once the pause has been committed in the scope of the agent that has the task. */
export function parkAway(task: TaskRecord, command: Park, pause: PauseRecord, now: number): TaskDecision {
  const decision = park({ pause }, task, command, now);
  if (decision.refusal || decision.writes.length === 0) return decision;
  return write({ ...decision.result, move: { ...(task.move as Move), pause: viewOf(pause) } });
}

/** Undefined unless this is the attempt that was running when the task moved, which the next agent is waiting for. */
export function endHoldOf(task: TaskRecord, attempt: number): TaskDecision | undefined {
  const isHeld = task.status === 'queued' && task.move?.heldUntil !== undefined && task.attempt === attempt;
  return isHeld ? write(endHold(task)) : undefined;
}

/** The attempt that was running when the task moved has stopped, or has run out of lease. */
export function endHold(task: TaskRecord): TaskRecord {
  const { heldUntil: _heldUntil, ...rest } = task.move as Move;
  return transition(task, { move: rest, endedBy: 'release' });
}

/**
 * The one agent whose workers may write to the task: that of its last attempt. After a move this is still the agent
 * before, which can only hand that attempt back, or repeat the write that ended it.
 */
export function agentOfAttempt(task: TaskRecord): string | undefined {
  const { move, attempt, handover } = task;
  if (move?.attempt !== attempt) return holderOf(task);
  return attempt > 0 ? handover?.from : undefined;
}

function viewOf(pause: PauseRecord | undefined): PauseView {
  const { changes = 0, blocked, worker } = pause ?? {};
  return { changes, ...(blocked && { blocked }), ...(!worker && { noWorker: true }) };
}

function stillWaits(task: TaskRecord, { stint, attempt }: AsSeen): boolean {
  return isWaiting(task) && (task.move?.stint ?? 0) === stint && task.attempt === attempt;
}

function handOver(task: TaskRecord, to: Destination, now: number, how?: Pick<Move, 'key' | 'isByHand'>): TaskRecord {
  // All of these are the last agent's own.
  const { checkpoint: _checkpoint, defaultKeys: _keys, previous: _previous, progress, ...rest } = task;
  const { attempt, move: last, lease } = task;
  const from = holderOf(task);
  const heldUntil = lease?.until ?? last?.heldUntil;
  const key = how?.key ?? last?.key;
  // An agent that never started it has nothing to tell, and must not hide what the one before it left.
  const isPassedOn = attempt > 0 && last?.attempt === attempt;
  return enqueue(rest, {
    doneBy: to.name,
    handover: isPassedOn ? task.handover : { from, ...(progress !== undefined && { progress }) },
    move: {
      stint: (last?.stint ?? 0) + 1,
      at: now,
      attempt,
      formerAgents: [...new Set([...(last?.formerAgents ?? []), from])],
      pause: viewOf(to.pause),
      ...(how?.isByHand && { isByHand: true }),
      ...(key !== undefined && { key }),
      ...(heldUntil !== undefined && { heldUntil }),
    },
  });
}
