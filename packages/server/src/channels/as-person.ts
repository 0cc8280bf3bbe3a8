// A channel reads and answers through the same operations as any client, in the name of one person.
import { isAskUserError, isWatcher, type Question, roundOf, withoutColour } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import { actorOf, laneOf } from '../access/access.ts';
import { askedAt } from '../access/bearer.ts';
import type { Bearer } from '../broker/revocations.ts';
import { LookUpFailed } from '../look-ups/look-ups.ts';
import { type OperationName, type Operations, operations } from '../operations/index.ts';
import type { Operation } from '../operations/operation.ts';
import type { ChannelAddress, ChannelMessage } from './channel.ts';
import type { ChannelContext, QuestionJob } from './context.ts';
import { followsResponses } from './jobs.ts';
import { isSameAddress, routeOf } from './people.ts';
import { digestOf } from './records.ts';

export async function callAs<Name extends OperationName>(
  context: ChannelContext,
  person: Bearer,
  name: Name,
  input: object,
): Promise<ReturnType<Operations[Name]['presenter']['toDated']>> {
  const { presenter } = operations.get(name) as Operation;
  const result = await runAs(context, person, name, input);
  return presenter.toDated(result) as ReturnType<Operations[Name]['presenter']['toDated']>;
}

/** Gives records, which have more than a person is shown. */
export async function runAs<Name extends OperationName>(
  { channel, broker, limits, aliasesOf }: ChannelContext,
  { user, tenant, issuedAt }: Bearer,
  name: Name,
  input: object,
): Promise<Awaited<ReturnType<Operations[Name]['run']>>> {
  const operation = operations.get(name) as Operation;
  const data = parse(operation.input, input);
  const actor = actorOf({ role: 'user', name: user, tenant }, 'user', undefined);
  const bearer = { user, tenant, issuedAt };
  const result = await operation
    .run({ broker, limits, actor, bearer, aliasesOf, lane: laneOf(actor), via: channel.name }, data)
    .catch((error: unknown) => {
      // A channel takes `unavailable` for the store's, and may hold everyone's presses back until it has passed.
      throw error instanceof LookUpFailed ? new Error(error.message) : error;
    });
  return result as Awaited<ReturnType<Operations[Name]['run']>>;
}

/** For a question or task that may have been pruned. */
export function orGone(error: unknown): undefined {
  if (isAskUserError(error, 'not_found')) return undefined;
  throw error;
}

export function readQuestion(context: ChannelContext, job: QuestionJob): Promise<Question | undefined> {
  return callAs(context, job, 'questions.get', { id: job.id }).catch(orGone);
}

/** The person, as whoever holds their message about this question. */
export function readerOf({ user, tenant }: QuestionJob, question: Question): Bearer {
  return { user, tenant, issuedAt: askedAt(user, question) };
}

/** Whether there is reason to send it: it waits for this person, or they watch it. */
export function waitsFor(user: string, { status, responses }: Question): boolean {
  return status === 'pending' && !responses.some(({ by }) => by === user);
}

/** The latest that a question can end. What is stored about it ages from then, and is pruned as it is. */
export function endOf({ settledAt, extendableUntil, expiresAt }: Question): number {
  return (settledAt ?? extendableUntil ?? expiresAt).getTime();
}

export function handleOf({ id, user }: Pick<QuestionJob, 'id' | 'user'>): string {
  return digestOf(id, user);
}

export async function toMessage(
  context: ChannelContext,
  job: QuestionJob,
  question: Question,
  {
    address,
    receipt,
    locale,
    mayHaveMissedPress = false,
  }: { address: ChannelAddress; receipt?: unknown; locale?: string; mayHaveMissedPress?: boolean },
): Promise<ChannelMessage> {
  const { id, user, tenant } = job;
  const { channel, linkTo } = context;
  return {
    ...{ handle: handleOf(job), user, tenant, address, question, receipt, locale, mayHaveMissedPress },
    displayNames: (await context.profiles?.displayNamesIn(tenant, question)) ?? new Map(),
    isWaiting: waitsFor(user, question) && !isWatcher(question),
    isWatching: question.status === 'pending' && isWatcher(question),
    round: roundOf(question),
    followsResponses: followsResponses(channel, question),

    async attachment(index) {
      const body = await callAs(context, job, 'questions.attachment', { id, index });
      return body.type === 'diff' ? { ...body, text: withoutColour(body.text) } : body;
    },

    async link() {
      if (!linkTo || !isSameAddress(await context.addressOf(job), address)) return undefined;
      if (await context.broker.revocations.isRevoked(readerOf(job, question))) return undefined;
      return linkTo({ id, user, tenant, route: routeOf(channel, address) });
    },
  };
}
