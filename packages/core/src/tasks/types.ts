import type { Json } from '../input/json.ts';
import type { QuestionStatus } from '../questions/types.ts';

/** What one agent asks of another. */
export interface TaskInput {
  /** The name of the agent that is to do it. */
  readonly to: string;
  readonly instruction: string;
  /** Any JSON value. */
  readonly input?: unknown;
}

/** How much a task's user sees of it. With `progress` they get none of its words or values, and cannot cancel it. */
export type TaskShow = 'all' | 'progress';

export type TaskStatus = 'queued' | 'running' | 'parked' | 'completed' | 'failed' | 'expired' | 'cancelled';

/** Why a queued or parked task is not running. With no `until`, it waits for `resume()`. */
export interface Blocked<Time = Date> {
  readonly reason: 'usage_limit' | 'paused';
  readonly until?: Time;
}

export interface TaskFailure {
  /** The handler threw, the task was parked too often, or too many workers were lost while they ran it. */
  readonly reason: 'handler' | 'too_many_parks' | 'lost_leases';
  readonly message: string;
}

export interface TaskFacts<Time> {
  readonly id: string;
  readonly key: string;
  readonly from: string;
  readonly to: string;
  readonly instruction: string;
  readonly input?: Json;
  readonly user: string;
  readonly workflow: string;
  /** The task whose handler asked. */
  readonly parentId?: string;
  readonly status: TaskStatus;
  /** How many times it has been delivered: 0 before the first. */
  readonly attempt: number;
  readonly result?: Json;
  readonly error?: TaskFailure;
  readonly blocked?: Blocked<Time>;
  readonly createdAt: Time;
  readonly expiresAt: Time;
  readonly settledAt?: Time;
  /**
   * Set for a user who is shown only its progress. Its `key` and `instruction` are then empty, and it has no `input`,
   * `result` or `error`.
   */
  readonly redacted?: true;
}

export type Task = TaskFacts<Date>;

export interface WireTask extends TaskFacts<number> {
  /** Rises with each change that an observer can see, so that the later of two copies is known. */
  readonly version: number;
}

/** Which default keys a handler had used up at its checkpoint. The worker works it out, and the server only keeps it. */
export interface DefaultKeys {
  /** From 0. Each round has keys of its own, so the used keys of earlier rounds need not be listed. */
  readonly round: number;
  /** The keys of this round that no call gets again. */
  readonly used: readonly string[];
  /** The keys of earlier rounds that are not used up. */
  readonly kept: readonly string[];
}

/** A task as its worker gets it. */
export interface TakenTask extends WireTask {
  readonly checkpoint?: Json;
  readonly defaultKeys?: DefaultKeys;
}

export interface Lease {
  readonly until: number;
  /** The key of the call that took the task, by which a repeat of that call finds it. The name is stored. */
  readonly claimKey: string;
  /** How often it has been extended since its last renewal, because the server had not been running. */
  readonly reprieves?: number;
  /** Of the token that the worker has given its program, with whom the worker itself may ask. It ends with the lease. */
  readonly token?: {
    readonly digest: string;
    readonly users: readonly string[] | '*';
    readonly agents: readonly string[] | '*';
  };
}

/** A task in the store. It holds no `blocked`, but for a stale one in format 1: `withPause` derives that. */
export interface TaskRecord extends TakenTask {
  readonly kind: 'task';
  readonly tenant: string;
  /** What its user sees of it. Formats 1 and 2 did not note that. */
  readonly show?: TaskShow | 'nothing';
  /** The agents that wait on this task, from the first requester down to `from`. */
  readonly ancestors: readonly string[];
  /** Its `createdAt` before a clock that went back had it begin again. */
  readonly formerCreatedAt?: number;
  /** Towards `MAX_PARKS`. Some parks count for less than one. */
  readonly parks: number;
  readonly lostLeases: number;
  /** While it runs. */
  readonly lease?: Lease;
  /** How the worker ended the current attempt, so that a repeat of that write succeeds. */
  readonly endedBy?: 'complete' | 'fail' | 'park' | 'release';
}

export interface PauseRecord {
  readonly kind: 'pause';
  /** Absent while the target is not paused. */
  readonly blocked?: Blocked<number>;
  /** How often `blocked` has changed, and when it last did. */
  readonly changes?: number;
  readonly changedAt?: number;
  /** The keys of the last few pauses and resumes. A repeated resume must not lift a later pause. */
  readonly recentKeys: readonly string[];
}

/** One target agent's tasks and pause. */
export interface TaskState {
  /** Oldest first. Where they are large, fewer than `max`. */
  queued(max: number): TaskRecord[];
  takenWith(key: string): TaskRecord[];
  readonly openCount: number;
  readonly pause: PauseRecord | undefined;
}

export type TaskWrite = TaskRecord | PauseRecord;

/** All that a task's person is told of a question or a task that its handler asked for someone else. */
export interface AskedOfOther {
  readonly kind: 'question' | 'task';
  readonly status: QuestionStatus | TaskStatus;
}
