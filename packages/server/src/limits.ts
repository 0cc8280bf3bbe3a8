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

/** What an operator can set. The limits on a question's text are fixed. */
export interface Limits {
  /** A question's timeout when the agent gives none. 5 minutes, or `maxTimeoutMs` if that is lower. */
  defaultTimeoutMs: number;
  /** The longest that an agent may ask for. 5 minutes, or `defaultTimeoutMs` if that is higher. */
  maxTimeoutMs: number;
  /** How far a person may put off a question's first deadline. 0, which is not at all. */
  maxExtensionMs: number;
  /** How long a grant lasts. 24 hours. */
  grantMs: number;
  /** 1,000. */
  maxPendingPerUser: number;
  /** The pending shared questions of one agent. 10,000. */
  maxSharedPerAgent: number;
  /** 8 days, or `maxTaskTimeoutMs` if that is lower. */
  defaultTaskTimeoutMs: number;
  /** 30 days, or `defaultTaskTimeoutMs` if that is higher. */
  maxTaskTimeoutMs: number;
  /** 10,000. */
  maxOpenTasksPerAgent: number;
  /** How long a silent worker keeps its task. 30 s. */
  leaseMs: number;
  /** The files that a person has uploaded and not yet used: for their own questions, and for each agent's shared ones. 100 MiB. */
  maxUnusedUploadBytes: number;
  /** How long such a file is kept after its last part, unless its question ends first. An hour. */
  unusedUploadMs: number;
  /** An HTTP request's body. 4 MiB. */
  maxBodyBytes: number;
  /** A WebSocket or port message. 4 MiB. */
  maxFrameBytes: number;
  /** Levels of JSON in metadata, inputs, results and checkpoints. 100, and 500 at most. */
  maxNesting: number;
  /** Commands, or tRPC calls, in one batch. 1,000. */
  maxBatchSize: number;
  /** 100. */
  maxSubscriptionsPerConnection: number;
  /** How long a connection has to send its headers, and a socket to authenticate. 10 s. */
  handshakeTimeoutMs: number;
  /** Sockets, and HTTP connections of `listen`, that have not authenticated. Past it the oldest is closed. 5,000. */
  maxUnauthenticatedConnections: number;
  /** The frames and bodies that those connections send, all told. Past it the one that sent most is closed. 16 MiB. */
  maxUnauthenticatedBytes: number;
  /**
   * The memory that all callers may hold for each of: open connections and feeds, input being read, and calls under way with
   * their unread replies. Past it, calls are `unavailable`, which clients retry. A fifth of the heap's limit.
   */
  budgetBytes: number;
  /** One principal's part of `budgetBytes`, over all its connections. A third of it. */
  budgetBytesPerPrincipal: number;
  /** The longest silence on a stream. Either end gives up after two and a half times this. 10 s. */
  heartbeatMs: number;
  /** How often the store is asked for what other servers did, in case a notification was lost. 1 s. */
  pollMs: number;
  /** How long a webhook's receiver has to answer. 10 s. */
  webhookTimeoutMs: number;
  /** How long a channel has to send or rewrite one message, with its files. 30 s. */
  channelTimeoutMs: number;
  /** How long the functions `groups`, `profiles` and `webhooks` have to reply. 5 s. */
  lookUpTimeoutMs: number;
  /** For each principal, on each server. No limit unless it is set. */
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
