import type { Erasable, Erasure } from '../about.ts';
import type { Json } from '../input/json.ts';
import type { QuestionStatus } from '../questions/types.ts';

/** What one agent asks of another. */
export interface TaskInput {
  /** The name of the agent that is to do it. */
  readonly to: string;
  /** What is to be done, in words. */
  readonly instruction: string;
  /** Any JSON value. */
  readonly input?: unknown;
  /**
   * Where the work is to be done, as a path on the worker's machine. The worker decides what to make of it. A handler's
   * own tasks do not inherit it.
   */
  readonly folder?: string;
  /**
   * The id of an ended task that this one follows up. The same agent did it, for the same requester or user. If it
   * saved no checkpoint and did not complete, it passes on the one that it was given.
   */
  readonly continues?: string;
}

/** Who takes a task over while its agent is paused, and when. */
export interface FallbackOptions {
  /**
   * While the task's agent is paused, the task goes to the first of these that is not, and has had a worker in the last
   * minute. The requester must be allowed to delegate to each. If that agent is paused in turn, or loses its worker
   * before it starts the task, the task moves again, to `to` if it can.
   */
  readonly fallback?: readonly string[];
  /** How long a pause the task sits out instead. 0 by default. It leaves at once if the pause is known to be longer. */
  readonly fallbackAfterMs?: number;
}

/** How much a task's user sees of it. With `progress` they get its status and its line of progress, and cannot cancel it. */
export type TaskShow = 'all' | 'progress';

/** A task is open while it is `queued`, `running` or `parked`. The other statuses are endings. */
export type TaskStatus = 'queued' | 'running' | 'parked' | 'completed' | 'failed' | 'expired' | 'cancelled';

/** Why a queued or parked task is not running. With no `until`, it waits for `resume()`. */
export interface Blocked<Time = Date> {
  /** With `retry` this task alone waits. Otherwise its agent is paused. */
  readonly reason: 'usage_limit' | 'paused' | 'retry';
  readonly until?: Time;
}

/** Why a task failed. */
export interface TaskFailure {
  /**
   * `handler`: it threw. `unanswered`: nobody decided what it had to ask. `invalid_input`: the worker's schema refused the
   * input. Otherwise the task was parked or retried too often, or too many workers were lost while they ran it.
   */
  readonly reason: 'handler' | 'unanswered' | 'invalid_input' | 'too_many_parks' | 'too_many_retries' | 'lost_leases';
  readonly message: string;
}

/** A line of progress, and when the server got it. */
export interface TaskStep<Time = Date> {
  readonly at: Time;
  readonly text: string;
}

/** All that an agent is told of the one that had its task before. */
export interface Handover {
  readonly from: string;
  readonly progress?: string;
}

/** What a follow-up gets of the task that it continues. */
export interface PreviousTask<Checkpoint = Json> {
  readonly id: string;
  readonly result?: Json;
  readonly checkpoint?: Checkpoint;
}

/** An agent that has had a worker in the last minute. */
export interface WorkerInfo<Time = Date> {
  readonly name: string;
  readonly description?: string;
  readonly running: number;
  /** How many tasks wait, the parked ones too. */
  readonly queued: number;
  /** Why it takes no tasks. With no `pausedUntil`, it waits for `resume()`. */
  readonly paused?: Blocked['reason'];
  readonly pausedUntil?: Time;
}

export interface TaskFacts<Time> extends Erasable {
  readonly id: string;
  readonly key: string;
  readonly from: string;
  readonly to: string;
  readonly instruction: string;
  readonly input?: Json;
  readonly folder?: string;
  /** The task that it follows up. */
  readonly continues?: string;
  /** A person posted it, and `from` is their name. */
  readonly byUser?: true;
  /** The agent that has it, or had it last. On the wire it is absent until the task has left `to`. */
  readonly doneBy?: string;
  readonly fallback?: readonly string[];
  readonly fallbackAfterMs?: number;
  readonly handover?: Handover;
  readonly user: string;
  readonly workflow: string;
  /** The W3C trace context that it was posted in. */
  readonly traceparent?: string;
  /** The task whose handler asked. */
  readonly parentId?: string;
  readonly status: TaskStatus;
  /** How many times it has been delivered: 0 before the first. */
  readonly attempt: number;
  readonly result?: Json;
  readonly error?: TaskFailure;
  readonly blocked?: Blocked<Time>;
  /** It waits, and its agent has had no worker in the last minute. */
  readonly noWorker?: true;
  /** The latest line that its handler has reported. */
  readonly progress?: string;
  /** The last 50 such lines, oldest first. */
  readonly log?: readonly TaskStep<Time>[];
  readonly createdAt: Time;
  readonly expiresAt: Time;
  readonly settledAt?: Time;
  /**
   * Set for a user who is shown only its progress. Its `key` and `instruction` are then empty, and it has no `input`,
   * `folder`, `continues`, `handover`, `log`, `result` or `error`.
   */
  readonly redacted?: true;
}

/** Work that was delegated to an agent, as it stands. */
export interface Task extends TaskFacts<Date> {
  /** The agent that has it, or had it last: `to`, until a fallback or a move. */
  readonly doneBy: string;
}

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
  readonly previous?: PreviousTask;
  /** The tasks above it, the topmost first. Formats 1 and 2 noted only `parentId`. */
  readonly ancestorIds?: readonly string[];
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
    readonly groups?: readonly string[] | '*';
    readonly agents: readonly string[] | '*';
  };
}

/** What a waiting task shows of its agent's pause row. */
export type PauseView = Pick<TaskRecord, 'blocked' | 'noWorker'> & { readonly changes: number };

/** How a task came to the agent that has it. A stint is the time that one agent has it, and the first is 0. */
export interface Move {
  readonly stint: number;
  readonly at: number;
  /** The last attempt before this stint. */
  readonly attempt: number;
  readonly formerAgents: readonly string[];
  /** A copy, since that agent's pause row is in another scope. */
  readonly pause: PauseView;
  readonly isByHand?: true;
  /** Of the last move by hand, so that a repeat of that call does not move the task again. */
  readonly key?: string;
  /** It was running when it moved. Nobody takes it until that attempt is handed back, or until this, the end of its lease. */
  readonly heldUntil?: number;
}

/** A task in the store. It holds no `noWorker`, and no `blocked` but for a stale one in format 1: `withPause` derives them. */
export interface TaskRecord extends TakenTask {
  readonly kind: 'task';
  readonly tenant: string;
  /** What its user sees of it. Formats 1 and 2 did not note that. */
  readonly show?: TaskShow | 'nothing';
  /** Its requester wants its user to get a notice when it ends. */
  readonly notify?: true;
  /** The agents that wait on this task, from the first requester down to `from`. */
  readonly ancestors: readonly string[];
  /** Its `createdAt` before a clock that went back had it begin again. */
  readonly formerCreatedAt?: number;
  readonly erasure?: Erasure;
  /** Towards `MAX_PARKS`. Some parks count for less than one. */
  readonly parks: number;
  readonly lostLeases: number;
  /** While it runs. */
  readonly lease?: Lease;
  /** The lease that ran out. Until something else happens to the task, its attempt can have it back. */
  readonly lapsed?: Lease;
  /** Absent until it first changes agent. */
  readonly move?: Move;
  /** The stint of its parent in which it was asked, if not the first. */
  readonly parentStint?: number;
  /** Towards `MAX_RETRIES`. */
  readonly retries?: number;
  /** While it is parked on its own, and not by a pause: when it is queued again. */
  readonly retryAt?: number;
  /** How many lines of progress the current attempt has reported, so that a repeated write logs none twice. */
  readonly stepCount?: number;
  /** How the worker ended the current attempt, so that a repeat of that write succeeds. */
  readonly endedBy?: 'complete' | 'fail' | 'park' | 'retry' | 'release';
}

/** That a target has a worker. */
export interface Presence {
  /** The target's own, which the name of its scope may hold only as a hash. */
  readonly name: string;
  readonly until: number;
}

/** What holds for all of a target's waiting tasks: whether it is paused, and whether it has a worker. */
export interface PauseRecord {
  readonly kind: 'pause';
  /** Absent while the target is not paused. */
  readonly blocked?: Blocked<number>;
  /** Absent once the target has had no worker for a minute. */
  readonly worker?: Presence;
  /** What its workers say that they do. */
  readonly description?: string;
  /** How often `blocked` has changed or `worker` has come or gone, and when `blocked` last changed. */
  readonly changes?: number;
  readonly changedAt?: number;
  /** When the last pause began. The short pauses of one limit that names no reset count as one. */
  readonly since?: number;
  /** When a task that waits here is next due to fall back. */
  readonly reviewAt?: number;
  /** The scopes whose tasks would fall back to this target, were it not paused or without a worker. */
  readonly wantedBy?: readonly string[];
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
