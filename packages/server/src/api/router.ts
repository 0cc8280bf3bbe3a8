import {
  type AgentFeedEvent,
  type AgentFeedInput,
  AskUserError,
  type Batch,
  type BatchReply,
  type Beat,
  type Identity,
  invalid,
  issueAt,
  type Operation,
  overLimit,
  type Question,
  throwIfInvalid,
  toProgress,
  toRefusal,
  type UserFeedEvent,
  verbatim,
} from '@askuser/core';
import { agentFeedInput, batchInput, parse, userFeedInput } from '@askuser/core/schemas';
import type { Broker } from '../broker/broker.ts';
import type { Actor } from './access.ts';
import { isOperation } from './api.ts';
import { agentFeed, type Feed, userFeed } from './feeds.ts';
import { callSingle, type SingleInput, withDates } from './single-calls.ts';
import { type Context, t, toTrpcError } from './trpc.ts';

/** Gives a procedure its input type. The checking is done behind `Api`, after the caller is known. */
const typed = <T>(raw: unknown): T => raw as T;

/** `linkTransport` asks for JSON text, because a stock link's superjson drops the key `__proto__` from what it reads. */
function presenterFor(input: unknown): typeof verbatim {
  return (input as { asText?: unknown } | undefined)?.asText === true ? (JSON.stringify as typeof verbatim) : verbatim;
}

async function runBatch({ api, identify }: Context, raw: unknown): Promise<BatchReply> {
  const caller = await api.admit(identify);
  const { commands, ...identity } = parse(batchInput, raw);
  const { maxBatchSize } = api.limits;
  if (commands.length > maxBatchSize)
    throwIfInvalid([overLimit('commands', maxBatchSize, commands.length, 'items long')]);
  const results = commands.map(([operation, input, isBrief]) =>
    isOperation(operation)
      ? api.perform(caller, operation, input, identity).then(
          (value) => ({ value: isBrief && 'question' in value ? toProgress(value) : value }),
          (error: unknown) => ({ error: toRefusal(api.toPublicError(error)) }),
        )
      : { error: invalid([issueAt('operation', 'is unknown to this server, which may be older than the client.')]) },
  );
  return { results: await Promise.all(results), now: api.broker.clock.now() };
}

/** The input has not been checked yet, and may be anything. */
function inTurn<Reply>(context: Context, commands: unknown, call: () => Promise<Reply>): Promise<Reply> {
  return context.inTurn?.((Array.isArray(commands) && commands.length) || 1, call) ?? call();
}

interface Subscription<Event extends Beat, Sent> {
  identity: Identity;
  feedFor(broker: Broker, actor: Actor): Feed<Event>;
  present(event: Event): Sent;
}

/** The caller lowers the count again, also when this throws. */
function countSubscription(context: Context): void {
  const limit = context.api.limits.maxSubscriptionsPerConnection;
  if (++context.subscriptions <= limit) return;
  throw new AskUserError('quota_exceeded', `This connection has too many subscriptions; the limit is ${limit}.`);
}

async function* subscribe<Event extends Beat, Sent>(
  context: Context,
  signal: AbortSignal | undefined,
  describe: () => Subscription<Event, Sent>,
): AsyncGenerator<Sent, void, unknown> {
  const { api, identify, drained } = context;
  try {
    countSubscription(context);
    const { identity, feedFor, present } = describe();
    for await (const event of api.follow(identify, identity, feedFor, { signal, drained })) yield present(event);
  } catch (error) {
    throw toTrpcError(api, error);
  } finally {
    context.subscriptions--;
  }
}

function resolver<Op extends Operation>(operation: Op) {
  return async ({ ctx, input, signal }: { ctx: Context; input: unknown; signal: AbortSignal | undefined }) => {
    const isLongPoll = Boolean((input as { waitMs?: unknown } | null | undefined)?.waitMs);
    try {
      if (isLongPoll) countSubscription(ctx);
      const call = () => callSingle(ctx.api, ctx.identify, operation, input, ctx.closed ?? signal);
      return await (isLongPoll ? call() : inTurn(ctx, [operation], call));
    } catch (error) {
      throw toTrpcError(ctx.api, error);
    } finally {
      if (isLongPoll) ctx.subscriptions--;
    }
  };
}

const takes = <Op extends Operation>(_operation: Op) => t.procedure.input(typed<SingleInput<Op>>);
const query = <Op extends Operation>(operation: Op) => takes(operation).query(resolver(operation));
const mutation = <Op extends Operation>(operation: Op) => takes(operation).mutation(resolver(operation));

/** An event of `questions.pending`: all that is pending if `snapshot` is true, and otherwise what has changed. */
export interface PendingEvent {
  now: Date;
  snapshot: boolean;
  questions: Question[];
}

export const router = t.router({
  // What askuser's own clients use: plain JSON, one call for a tick's commands, and one feed.
  batch: t.procedure.input(typed<Batch>).mutation(({ ctx, input }) =>
    inTurn(ctx, input?.commands, () => runBatch(ctx, input)).then(presenterFor(input), (error: unknown) => {
      throw toTrpcError(ctx.api, error);
    }),
  ),
  userFeed: t.procedure.input(typed<{ name?: string; brief?: boolean }>).subscription(({ ctx, input, signal }) =>
    subscribe<UserFeedEvent, UserFeedEvent>(ctx, signal, () => {
      const { name, brief } = parse(userFeedInput, input);
      return {
        identity: { role: 'user', name },
        feedFor: (broker, actor) => userFeed(broker, actor, brief),
        present: presenterFor(input),
      };
    }),
  ),
  agentFeed: t.procedure.input(typed<AgentFeedInput>).subscription(({ ctx, input, signal }) =>
    subscribe<AgentFeedEvent, AgentFeedEvent>(ctx, signal, () => {
      const wanted = parse(agentFeedInput, input);
      return {
        identity: { role: 'agent', name: wanted.name },
        feedFor: (broker, actor) => agentFeed(broker, actor, wanted),
        present: presenterFor(input),
      };
    }),
  ),

  // For stock tRPC clients.
  questions: {
    post: mutation('questions.post'),
    get: query('questions.get'),
    list: query('questions.list'),
    cancel: mutation('questions.cancel'),
    respond: mutation('questions.respond'),
    skip: mutation('questions.skip'),
    pending: t.procedure.input(typed<{ user?: string } | undefined>).subscription(({ ctx, input, signal }) =>
      subscribe<UserFeedEvent, PendingEvent>(ctx, signal, () => ({
        identity: { role: 'user', name: parse(userFeedInput, { name: input?.user }).name },
        feedFor: userFeed,
        present: ({ now, snapshot = false, questions = [] }) => ({
          now: new Date(now),
          snapshot,
          questions: questions.map(withDates),
        }),
      })),
    ),
  },
  tasks: {
    post: mutation('tasks.post'),
    get: query('tasks.get'),
    list: query('tasks.list'),
    cancel: mutation('tasks.cancel'),
    claim: mutation('tasks.claim'),
    renew: mutation('tasks.renew'),
    checkpoint: mutation('tasks.checkpoint'),
    complete: mutation('tasks.complete'),
    fail: mutation('tasks.fail'),
    park: mutation('tasks.park'),
    release: mutation('tasks.release'),
    pause: mutation('tasks.pause'),
    resume: mutation('tasks.resume'),
  },
});

export type AskUserRouter = typeof router;
