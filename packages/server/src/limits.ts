import { getHeapStatistics } from 'node:v8';
import {
  type BreakerSettings,
  checkOptions,
  DAY_MS,
  DEFAULT_QUESTION_TIMEOUT_MS,
  DEFAULT_TASK_TIMEOUT_MS,
  type Issue,
  issueAt,
  LIMITS,
  overLimit,
  throwIfInvalid,
} from '@askuser/core';

/** Each limit is a whole number, 1 or more, unless it says otherwise. The limits on a question's content are fixed. */
export interface Limits {
  /**
   * A question's timeout when the agent gives none.
   * @default 5 minutes, or `maxTimeoutMs` if that is lower
   */
  defaultTimeoutMs: number;
  /**
   * The longest timeout that an agent may give a question. A longer one is `invalid`.
   * @default 5 minutes, or `defaultTimeoutMs` if that is higher
   */
  maxTimeoutMs: number;
  /**
   * How far a person may put off a question's first deadline. It may be 0, which is not at all.
   * @default 0
   */
  maxExtensionMs: number;
  /**
   * How long a grant lasts. After that the person is asked again.
   * @default 1 day
   */
  grantMs: number;
  /**
   * The pending questions of one person. One more is `quota_exceeded`.
   * @default 1,000
   */
  maxPendingPerUser: number;
  /**
   * The pending shared questions of one agent. One more is `quota_exceeded`. Together they may ask ten times this many
   * people, and `maxPendingPerUser` of them may ask one person.
   * @default 10,000
   */
  maxSharedPerAgent: number;
  /**
   * A task's timeout when the requester gives none.
   * @default 8 days, or `maxTaskTimeoutMs` if that is lower
   */
  defaultTaskTimeoutMs: number;
  /**
   * The longest timeout that a task may have. A longer one is `invalid`.
   * @default 30 days, or `defaultTaskTimeoutMs` if that is higher
   */
  maxTaskTimeoutMs: number;
  /**
   * The open tasks that are sent to one agent. One more is `quota_exceeded`. A task that has moved counts for both `to`
   * and `doneBy`.
   * @default 10,000
   */
  maxOpenTasksPerAgent: number;
  /**
   * How long a silent worker keeps its task. After that the task is delivered again.
   * @default 30 seconds
   */
  leaseMs: number;
  /**
   * The files that a person has uploaded and not yet used: for their own questions, and for each agent's shared ones.
   * One more is `quota_exceeded`.
   * @default 100 MiB
   */
  maxUnusedUploadBytes: number;
  /**
   * How long an upload that no answer has used is kept after its last part, unless its question ends first.
   * @default 1 hour
   */
  unusedUploadMs: number;
  /**
   * An HTTP request's body. A larger one gets 413.
   * @default 4 MiB
   */
  maxBodyBytes: number;
  /**
   * A WebSocket or port message. Past it a WebSocket closes with 1009, and on a port that one call is refused.
   * @default 4 MiB
   */
  maxFrameBytes: number;
  /**
   * Levels of JSON in metadata, inputs, results and checkpoints. Deeper JSON is `invalid`. 500 at most.
   * @default 100
   */
  maxNesting: number;
  /**
   * Commands, or tRPC calls, in one batch. A larger batch is refused whole. askuser's own clients split a batch that is
   * too large, so that only a call that cannot fit alone fails.
   * @default 1,000
   */
  maxBatchSize: number;
  /**
   * The feeds and long polls of one connection. One more is `quota_exceeded`.
   * @default 100
   */
  maxSubscriptionsPerConnection: number;
  /**
   * How long a connection has to send its headers, and a socket to authenticate, before it is closed. With `listen`, a
   * whole request has six times this. With `attach` or `fetch`, headers and bodies have the timeouts of your own
   * server. A day at most.
   * @default 10 seconds
   */
  handshakeTimeoutMs: number;
  /**
   * Sockets, and HTTP connections of `listen`, that have not authenticated. Past it the oldest is closed. Raise it
   * if more clients may reconnect at once: over HTTP, each has two connections.
   * @default 5,000
   */
  maxUnauthenticatedConnections: number;
  /**
   * All that is sent by connections that have not authenticated. Past it the one that sent most is closed.
   * @default 16 MiB
   */
  maxUnauthenticatedBytes: number;
  /**
   * The memory that all callers may hold for each of: open connections and feeds, input being read, and calls under way
   * with their unread replies. Past it, calls are `unavailable`, which clients retry.
   * @default a fifth of the heap's limit
   */
  budgetBytes: number;
  /**
   * One principal's part of `budgetBytes`, over all its connections.
   * @default a third of `budgetBytes`
   */
  budgetBytesPerPrincipal: number;
  /**
   * The longest silence on a stream. Either end gives up after two and a half times this. A day at most.
   * @default 10 seconds
   */
  heartbeatMs: number;
  /**
   * How often the store is asked for what other servers did, in case a notification was lost. A day at most.
   * @default 1 second
   */
  pollMs: number;
  /**
   * How long a webhook's receiver has to answer before the attempt fails. A day at most.
   * @default 10 seconds
   */
  webhookTimeoutMs: number;
  /**
   * How long a channel has to send or rewrite one message, with its files. A day at most.
   * @default 30 seconds
   */
  channelTimeoutMs: number;
  /**
   * How long the functions `groups`, `profiles` and `webhooks` have to reply. A day at most.
   * @default 5 seconds
   */
  lookUpTimeoutMs: number;
  /**
   * For each principal on each server, with a burst of one second's calls. One more is `quota_exceeded`, with
   * `retryAt`. Each command in a batch is a call, and so is a long poll. Subscribing has a separate allowance of the
   * same size. A worker, and the calls of its handlers, wait and try again.
   * @default no limit
   */
  callsPerSecond: number;
}

const defaultBudgetBytes: number = Math.ceil(getHeapStatistics().heap_size_limit / 5);

const defaultLimits: Limits = {
  defaultTimeoutMs: DEFAULT_QUESTION_TIMEOUT_MS,
  maxTimeoutMs: DEFAULT_QUESTION_TIMEOUT_MS,
  maxExtensionMs: 0,
  grantMs: DAY_MS,
  maxPendingPerUser: 1_000,
  maxSharedPerAgent: 10_000,
  defaultTaskTimeoutMs: DEFAULT_TASK_TIMEOUT_MS,
  maxTaskTimeoutMs: 30 * DAY_MS,
  maxOpenTasksPerAgent: 10_000,
  leaseMs: 30_000,
  maxUnusedUploadBytes: 100 * 1024 * 1024,
  unusedUploadMs: 60 * 60_000,
  maxBodyBytes: 4 * 1024 * 1024,
  maxFrameBytes: 4 * 1024 * 1024,
  maxNesting: 100,
  maxBatchSize: 1_000,
  maxSubscriptionsPerConnection: 100,
  handshakeTimeoutMs: 10_000,
  maxUnauthenticatedConnections: 5_000,
  maxUnauthenticatedBytes: 16 * 1024 * 1024,
  budgetBytes: defaultBudgetBytes,
  budgetBytesPerPrincipal: Math.ceil(defaultBudgetBytes / 3),
  heartbeatMs: 10_000,
  pollMs: 1_000,
  webhookTimeoutMs: 10_000,
  channelTimeoutMs: 30_000,
  lookUpTimeoutMs: 5_000,
  callsPerSecond: Number.POSITIVE_INFINITY,
};

// A hundred years keeps every deadline a valid Date. The intervals must fit one timer.
const longestMs: number = 36_500 * DAY_MS;
const ceilings: Record<string, number> = {
  maxNesting: LIMITS.nesting,
  handshakeTimeoutMs: DAY_MS,
  heartbeatMs: DAY_MS,
  pollMs: DAY_MS,
  webhookTimeoutMs: DAY_MS,
  channelTimeoutMs: DAY_MS,
  lookUpTimeoutMs: DAY_MS,
};

export function resolveLimits(given: Partial<Limits> = {}): Limits {
  const limits = withDefaults('limits', defaultLimits, given);
  if (given.budgetBytesPerPrincipal === undefined) limits.budgetBytesPerPrincipal = Math.ceil(limits.budgetBytes / 3);
  const pairs = [
    ['defaultTimeoutMs', 'maxTimeoutMs'],
    ['defaultTaskTimeoutMs', 'maxTaskTimeoutMs'],
  ] as const;
  for (const [usual, most] of pairs) {
    if (limits[usual] <= limits[most]) continue;
    if (given[most] === undefined) limits[most] = limits[usual];
    else if (given[usual] === undefined) limits[usual] = limits[most];
    else throwIfInvalid([overLimit(`limits.${usual}`, limits[most], limits[usual], 'ms')]);
  }
  return limits;
}

export function resolveBreaker(given: Partial<BreakerSettings> = {}): BreakerSettings {
  return withDefaults('breaker', { threshold: 3, cooldownMs: 60_000 }, given);
}

function withDefaults<T extends Record<keyof T, number>>(group: string, defaults: T, given: Partial<T>): T {
  checkOptions<object>(given, defaults, group);
  const issues: Issue[] = [];
  const set = Object.entries<number | undefined>(given).filter(
    (entry): entry is [string, number] => entry[1] !== undefined,
  );
  for (const [name, value] of set) {
    const field = `${group}.${name}`;
    const ceiling = ceilings[name] ?? (name.endsWith('Ms') ? longestMs : Number.POSITIVE_INFINITY);
    const least = name === 'maxExtensionMs' ? 0 : 1;
    if (!(value >= least && Math.floor(value) === value))
      issues.push(issueAt(field, `must be a whole number, ${least} or more.`));
    else if (value > ceiling) issues.push(overLimit(field, ceiling, value, name.endsWith('Ms') ? 'ms' : 'levels'));
  }
  throwIfInvalid(issues);
  return { ...defaults, ...Object.fromEntries(set) };
}

/** A refusal at a limit that the operator can raise says which. */
export function raise(limit: keyof Limits): string {
  const flag = limit === 'maxTimeoutMs' ? ', or "askuser serve --timeout",' : '';
  return `The server's limits.${limit}${flag} allows more.`;
}

export function withRemedy(issue: Issue, limit: keyof Limits): Issue {
  return { ...issue, message: `${issue.message} ${raise(limit)}` };
}
