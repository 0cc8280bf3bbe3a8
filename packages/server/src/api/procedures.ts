// All that a peer can call: the three procedures of askuser's own clients, and one for each operation.
import { type Question, type Role, type UserFeedEvent, verbatim } from '@askuser/core';
import { schemaKit } from '@askuser/core/schemas';
import * as z from 'zod';
import { agentFeed, MOST_NAMES_IN_FEED } from '../feeds/agent-feed.ts';
import { linkFeed } from '../feeds/link-feed.ts';
import { userFeed } from '../feeds/user-feed.ts';
import { withProfile } from '../feeds/with-profile.ts';
import { operations } from '../operations/index.ts';
import type { Operation } from '../operations/operation.ts';
import { toDatedQuestion } from '../operations/results/presenters.ts';
import { runBatch } from './batch.ts';
import type { Procedure } from './connect.ts';
import { callSingle, singleInputOf } from './single-calls.ts';

/** An event of `questions.pending`: all that is pending if `snapshot` is true, and otherwise what has changed. */
export interface PendingEvent {
  now: Date;
  snapshot: boolean;
  questions: Question[];
}

/** An auditor is refused by every procedure. */
const roles: readonly Role[] = ['agent', 'user'];

const ownClient = z.strictObject({ name: z.string().optional(), asText: z.boolean().optional() });
const batchInput = ownClient.extend({
  role: z.enum(['agent', 'user']),
  commands: z.array(z.tuple([z.string(), z.unknown(), z.union([z.boolean(), z.string()]).optional()])),
});
const userFeedInput = ownClient
  .extend({
    brief: schemaKit.flag,
    pieces: schemaKit.flag,
    responded: schemaKit.flag,
    notices: schemaKit.flag,
    revisions: schemaKit.flag,
    id: z.string().optional(),
  })
  // Only the user client of the first release asks for just this.
  .refine(({ brief, pieces, responded }) => !brief || pieces || responded, {
    error: 'This client is too old: upgrade askuser there. In a client of your own, give pieces: true beside brief.',
  });
const names = schemaKit.list(z.string(), MOST_NAMES_IN_FEED);
const agentFeedInput = ownClient.extend({
  users: names,
  targets: names,
  serving: z.boolean(),
  byName: schemaKit.flag,
  shared: schemaKit.flag,
  revisions: schemaKit.flag,
});

/** Types the input of `run` from the schema. */
const procedure = <Schema extends z.ZodObject>(entry: Procedure<Schema>): Procedure => entry;

export function procedureFor(operation: Operation): Procedure {
  return {
    type: operation.procedure === 'query' ? 'query' : 'mutation',
    roles: operation.roles,
    input: singleInputOf(operation),
    canWait: operation.awaits !== undefined,
    run: (admitted, input, signal) => callSingle(admitted, operation, input, signal),
  };
}

const forOwnClients = {
  batch: procedure({
    type: 'mutation',
    roles,
    input: batchInput,
    isPlainJson: true,
    run: (admitted, input) => runBatch(admitted, input).then(encoderFor(input)),
  }),
  userFeed: procedure({
    type: 'subscription',
    roles,
    input: userFeedInput,
    isPlainJson: true,
    run: (admitted, input, signal) =>
      admitted.api.follow(admitted, signal, {
        identity: { role: 'user', name: input.name },
        feedFor: (broker, actor) =>
          withProfile(userFeed(broker, actor, input, admitted.ownEndings), actor, admitted.api.profiles),
        feedForLink: (call, question) => withProfile(linkFeed(call, question, input), call.actor, call.profiles),
        encode: encoderFor(input),
      }),
  }),
  agentFeed: procedure({
    type: 'subscription',
    roles,
    input: agentFeedInput,
    isPlainJson: true,
    run: (admitted, input, signal) =>
      admitted.api.follow(admitted, signal, {
        identity: { role: 'agent', name: input.name },
        feedFor: (broker, actor) => agentFeed(broker, actor, input),
        encode: encoderFor(input),
      }),
  }),
};

const pending = procedure({
  type: 'subscription',
  roles,
  input: z.strictObject({ user: z.string().optional() }),
  run: (admitted, { user }, signal) =>
    admitted.api.follow(admitted, signal, {
      identity: { role: 'user', name: user },
      feedFor: (broker, actor) => userFeed(broker, actor, { questionsOnly: true }),
      encode: toPendingEvent,
    }),
});

/** By path. A Map, because callers choose the paths that are looked up in it. */
export const procedures: ReadonlyMap<string, Procedure> = new Map([
  ...Object.entries({ ...forOwnClients, 'questions.pending': pending }),
  ...[...operations]
    .filter(([, operation]) => operation.procedure !== 'none')
    .map(([name, operation]) => [name, procedureFor(operation)] as const),
]);

/** `linkTransport` asks for JSON text, because a tRPC link's superjson drops the key `__proto__` from what it reads. */
function encoderFor({ asText }: { asText?: boolean }): (value: object) => unknown {
  return asText ? JSON.stringify : verbatim;
}

function toPendingEvent({ now, snapshot = false, questions = [] }: UserFeedEvent): PendingEvent {
  return { now: new Date(now), snapshot, questions: questions.map(toDatedQuestion) };
}
