// What askuser's own clients and server say to each other, all of it plain JSON. See docs/protocol.md.
import type { Refusal } from '../errors.ts';
import type { WireQuestion } from '../questions/types.ts';
import type { Role } from '../rule.ts';
import type { WireTask } from '../tasks/types.ts';

/** Who a client says it is. With `authenticate`, the name must be the principal's; without, it is taken on trust. */
export interface Identity {
  role: Exclude<Role, 'auditor'>;
  name?: string;
}

/** One page of a list. */
export interface Page<T> {
  items: T[];
  /** Pass it as `cursor` for the next page. Absent on the last. */
  nextCursor?: string;
}

/** The input of the `batch` mutation: one tick's commands. */
export interface Batch extends Identity {
  /**
   * With `brief`, a result that is a question comes as its `QuestionProgress`. As text it is also the `id` of the client's
   * user feed, which then need not repeat the ending that the reply tells.
   */
  commands: [operation: string, input: unknown, brief?: boolean | string][];
}

export interface BatchReply {
  now: number;
  /** One for each command, in order. */
  results: ({ value: unknown; error?: undefined } | { error: Refusal })[];
}

/** What every feed event has. An event with nothing else is a heartbeat. */
export interface Beat {
  now: number;
  /** On the first event: the longest that the server stays silent. */
  heartbeatMs?: number;
}

export interface UserFeedInput {
  name?: string;
  brief?: boolean;
  /** Takes a large snapshot in several events. */
  pieces?: boolean;
  /** Also takes the shared questions that are still pending after this user's response. */
  responded?: boolean;
  /** Also takes notices, among the questions. */
  notices?: boolean;
}

/** What a host knows of a person, beyond their name. */
export interface Profile {
  /** Shown in place of their name, to those who are asked with them. It decides nothing. */
  readonly displayName?: string;
  /** Such as `de` or `pt-BR`. Pages and channels speak to them in it. */
  readonly locale?: string;
}

export interface UserFeedEvent extends Beat {
  /** When true, the lists hold all that is open. Otherwise they hold what has changed. */
  snapshot?: boolean;
  /** If the input has `pieces`: the snapshot goes on in the next event. */
  more?: boolean;
  /** With a snapshot, on a server that has `profiles`: the reader's own. */
  profile?: Profile;
  questions?: WireQuestion[];
  /** If the input has `brief`: the endings of questions that this subscription has sent as pending. */
  endings?: QuestionProgress[];
  /** If the input has `revisions`: what has become of shared questions that this subscription has sent as pending. */
  revisions?: QuestionRevision[];
  /** If the input has `revisions`, one that this subscription has sent before comes as a `TaskRevision`. */
  tasks?: WireTask[];
}

/** Its `responses` and `messages` are only those that are new to the reader. */
export interface QuestionRevision extends QuestionProgress {
  /** The answer's `input` is left out, because it is the action's. */
  readonly isUnedited?: true;
}

/** A task without the two parts that never change, and that may be large. */
export type TaskRevision = Omit<WireTask, 'instruction' | 'input'>;

export interface AgentFeedInput {
  name?: string;
  /** The users whose answers, and the agents whose results, the client waits for. */
  users: readonly string[];
  targets: readonly string[];
  /** Whether it also waits for shared questions. */
  shared?: boolean;
  /** Whether it also works on tasks sent to its own name. */
  serving: boolean;
  /** Hears of all that this agent's name has asked, of anyone, if the server `followsByName`. */
  byName?: boolean;
  /** Each task comes as a `TaskRevision`. */
  revisions?: boolean;
}

/** What has become of a question, for one who has its text already. The text is most of what a round trip would cost. */
export type QuestionProgress = Pick<
  WireQuestion,
  | 'id'
  | 'key'
  | 'status'
  | 'answer'
  | 'reason'
  | 'proof'
  | 'expiresAt'
  | 'settledAt'
  | 'version'
  | 'erased'
  | 'responses'
  | 'messages'
  | 'repliedTo'
  | 'assume'
  | 'assumed'
  | 'users'
  | 'escalate'
>;

/** All that a worker needs to tell whether its attempt still holds a task. */
export type AttemptChange = Pick<WireTask, 'id' | 'attempt' | 'status'>;

export interface AgentFeedEvent extends Beat {
  /** A snapshot: the version of each open question and task that the agent asked for, by id. */
  open?: Record<string, number>;
  /** With a snapshot: whether this server heeds `byName`. */
  followsByName?: boolean;
  /** Those that have ended, or changed while pending. */
  questions?: QuestionProgress[];
  tasks?: WireTask[];
  /** For a worker: whether there may be a task to take, and the tasks that have changed hands. */
  work?: { claimable: boolean; changed: AttemptChange[] };
}
