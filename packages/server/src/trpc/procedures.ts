// askuser's tRPC procedures, made on whichever builder they are to be served from.
import {
  type AgentFeedEvent,
  type AgentFeedInput,
  type Batch,
  type BatchReply,
  type Beat,
  type Identity,
  type Question,
  type UserFeedEvent,
  type UserFeedInput,
  verbatim,
} from '@askuser/core';
import { schemaKit } from '@askuser/core/schemas';
import type {
  AnyTRPCProcedure,
  TRPCMutationProcedure,
  TRPCQueryProcedure,
  TRPCSubscriptionProcedure,
} from '@trpc/server';
import * as z from 'zod';
import type { Actor } from '../access/access.ts';
import type { FeedForLink } from '../api/api.ts';
import { runBatch } from '../api/batch.ts';
import type { Peer } from '../api/peer.ts';
import { callSingle, type SingleInput, type SingleOutput, singleInputOf } from '../api/single-calls.ts';
import type { Broker } from '../broker/broker.ts';
import { agentFeed, MOST_NAMES_IN_FEED } from '../feeds/agent-feed.ts';
import type { Feed } from '../feeds/feed.ts';
import { linkFeed } from '../feeds/link-feed.ts';
import { userFeed } from '../feeds/user-feed.ts';
import { type OperationName, type Operations, operations } from '../operations/index.ts';
import { toDatedQuestion } from '../operations/results/presenters.ts';
import { type Admitted, admitting, type BaseProcedure, countSubscription } from './admission.ts';
import { toTrpcError } from './errors.ts';

/** An event of `questions.pending`: all that is pending if `snapshot` is true, and otherwise what has changed. */
export interface PendingEvent {
  now: Date;
  snapshot: boolean;
  questions: Question[];
}

interface Types<Input, Output, ErrorShape> {
  input: Input;
  output: Output;
  meta: object;
  errorShape: ErrorShape;
}

type Subscription<Input, Event, ErrorShape> = TRPCSubscriptionProcedure<
  Types<Input, AsyncIterable<Event, void, unknown>, ErrorShape>
>;

type Served = { [Name in OperationName]: Operations[Name]['procedure'] extends 'none' ? never : Name }[OperationName];

type Group<Prefix extends string, ErrorShape> = {
  [Name in Served as Name extends `${Prefix}.${infer Method}`
    ? Method
    : never]: Operations[Name]['procedure'] extends 'query'
    ? TRPCQueryProcedure<Types<SingleInput<Name>, SingleOutput<Name>, ErrorShape>>
    : TRPCMutationProcedure<Types<SingleInput<Name>, SingleOutput<Name>, ErrorShape>>;
};

type PrefixOf<Name> = Name extends `${infer Prefix}.${string}` ? Prefix : never;

export type Procedures<ErrorShape = unknown> = {
  [Prefix in PrefixOf<Served>]: Group<Prefix, ErrorShape> &
    (Prefix extends 'questions'
      ? { pending: Subscription<{ user?: string } | undefined, PendingEvent, ErrorShape> }
      : unknown);
} & {
  batch: TRPCMutationProcedure<Types<Batch, BatchReply, ErrorShape>>;
  userFeed: Subscription<UserFeedInput, UserFeedEvent, ErrorShape>;
  agentFeed: Subscription<AgentFeedInput, AgentFeedEvent, ErrorShape>;
};

const ownClient = z.strictObject({ name: z.string().optional(), asText: z.boolean().optional() });
export const batchInput = ownClient.extend({
  role: z.enum(['agent', 'user']),
  commands: z.array(z.tuple([z.string(), z.unknown(), z.boolean().optional()])),
});
const userFeedInput = ownClient.extend({ brief: schemaKit.flag, pieces: schemaKit.flag, responded: schemaKit.flag });
const names = schemaKit.list(z.string(), MOST_NAMES_IN_FEED);
const agentFeedInput = ownClient.extend({
  users: names,
  targets: names,
  serving: z.boolean(),
  byName: schemaKit.flag,
  shared: schemaKit.flag,
});
const pendingInput = z.strictObject({ user: z.string().optional() });

/** `peerOf` finds the connection in the builder's context. */
export function createProcedures(given: object, peerOf: (context: never) => Peer): Procedures {
  const base = given as BaseProcedure;

  // For stock tRPC clients.
  const groups: Record<string, Record<string, AnyTRPCProcedure>> = {
    questions: {
      pending: admitting(base, peerOf, pendingInput).subscription(({ ctx, input, signal }) =>
        follow(ctx.askuser, { role: 'user', name: input.user }, pendingFeed, signal, toPendingEvent),
      ),
    },
  };
  for (const [name, operation] of operations) {
    if (operation.procedure === 'none') continue;
    const [prefix = '', method = ''] = name.split('.');
    groups[prefix] ??= {};
    groups[prefix][method] = admitting(base, peerOf, singleInputOf(operation), operation.roles)[operation.procedure](
      ({ ctx: { askuser }, input, signal }) =>
        callSingle(askuser.peer, askuser, operation, input, askuser.peer.closed ?? signal),
    );
  }

  // What askuser's own clients use: plain JSON, one call for a tick's commands, and one feed.
  const own: Record<string, AnyTRPCProcedure> = {
    batch: admitting(base, peerOf, batchInput).mutation(({ ctx: { askuser }, input }) => answerBatch(askuser, input)),
    userFeed: admitting(base, peerOf, userFeedInput).subscription(({ ctx, input, signal }) => {
      const feedFor = (broker: Broker, actor: Actor) => userFeed(broker, actor, input);
      return follow(ctx.askuser, { role: 'user', name: input.name }, feedFor, signal, encoderFor(input), linkFeed);
    }),
    agentFeed: admitting(base, peerOf, agentFeedInput).subscription(({ ctx, input, signal }) => {
      const feedFor = (broker: Broker, actor: Actor) => agentFeed(broker, actor, input);
      return follow(ctx.askuser, { role: 'agent', name: input.name }, feedFor, signal, encoderFor(input));
    }),
  };
  return { ...own, ...groups } as Procedures;
}

export function answerBatch({ peer, caller }: Admitted, input: z.output<typeof batchInput>): Promise<unknown> {
  return runBatch(peer, caller, input).then(encoderFor(input));
}

/** `linkTransport` asks for JSON text, because a stock link's superjson drops the key `__proto__` from what it reads. */
function encoderFor({ asText }: { asText?: boolean }): (value: object) => unknown {
  return asText ? JSON.stringify : verbatim;
}

function pendingFeed(broker: Broker, actor: Actor): Feed<UserFeedEvent> {
  return userFeed(broker, actor, { questionsOnly: true });
}

function toPendingEvent({ now, snapshot = false, questions = [] }: UserFeedEvent): PendingEvent {
  return { now: new Date(now), snapshot, questions: questions.map(toDatedQuestion) };
}

function follow<Event extends Beat>(
  admitted: Admitted,
  identity: Identity,
  feedFor: (broker: Broker, actor: Actor) => Feed<Event>,
  signal: AbortSignal | undefined,
  encode: (event: Event) => unknown,
  feedForLink?: FeedForLink<Event>,
): AsyncGenerator<unknown, void, unknown> {
  const { peer } = admitted;
  const { api, drained } = peer;
  const enter = (): (() => void) => countSubscription(peer, admitted.weight);
  const toFailure = (error: unknown): unknown => toTrpcError(api, error);
  return api.follow(admitted, identity, feedFor, { signal, drained, encode, enter, toFailure }, feedForLink);
}
