// Which of a channel's messages a change calls for.
import { type QuestionRecord, sendsNotice } from '@askuser/core';
import { outboxLane } from '../broker/outbox/lanes.ts';
import type { Change } from '../broker/scope/state.ts';
import type { Channel } from './channel.ts';
import type { GapJob, Job } from './context.ts';

/** Telling everyone of every response takes as many rewrites as the square of this. */
const mostToldOfEachResponse = 10;

export function followsResponses({ rewrites }: Channel, { users = [] }: { users?: readonly string[] }): boolean {
  return rewrites !== 'sparingly' || users.length <= mostToldOfEachResponse;
}

export function jobsFor(channel: Channel, { before, after }: Change, now: number): Job[] {
  const { id, tenant, user, status } = after;
  if (after.kind === 'task') {
    const isNews = before?.status !== status && (status === 'parked' || (status === 'failed' && !sendsNotice(after)));
    return isNews ? [{ kind: status, id, tenant, user, attempt: after.attempt, at: now }] : [];
  }
  if (after.inboxOnly) return [];
  const earlier = before as QuestionRecord | undefined;
  const asked = earlier && !earlier.inboxOnly ? (earlier.users ?? [user]) : [];
  // Nobody is newly asked by one that has ended. One that begins so was approved by a grant, or withdrawn.
  const added = status === 'pending' ? (after.users ?? [user]).filter((name) => !asked.includes(name)) : [];
  const outdated = earlier && channel.rewrites !== 'never' ? asked.filter(isOutdatedBy(channel, earlier, after)) : [];
  return [
    ...added.map((name): Job => ({ kind: 'question', id, tenant, user: name })),
    ...outdated.map((name): Job => ({ kind: 'question', id, tenant, user: name, isRewrite: true })),
  ];
}

/** In a large team a response rewrites only its own person's message, unless it is the first that comes with words. */
function isOutdatedBy(channel: Channel, before: QuestionRecord, after: QuestionRecord): (user: string) => boolean {
  if (channel.rewrites === 'messages')
    return () => after.messages?.slice(before.messages?.length ?? 0).some(({ from }) => from === 'agent') === true;
  if (before.status === after.status && before.version === after.version) return () => false;
  const hasWords = ({ responses = [] }: QuestionRecord): boolean => responses.some(({ answer }) => answer?.text);
  const isOnlyResponse =
    before.status === after.status &&
    before.expiresAt === after.expiresAt &&
    before.users?.length === after.users?.length &&
    before.messages?.length === after.messages?.length &&
    hasWords(before) === hasWords(after);
  if (followsResponses(channel, after) || !isOnlyResponse) return () => true;
  const added = after.responses?.slice(before.responses?.length ?? 0) ?? [];
  return (user) => added.some(({ by }) => by === user);
}

/** A person has one lane for what is new and one for rewrites, so that neither waits behind the other. */
export function laneOf(job: Job | GapJob): string {
  if (job.kind === 'gap') return outboxLane('', 'gaps');
  return outboxLane(job.tenant, `${job.kind === 'question' && job.isRewrite ? 'rewrite' : 'new'}.${job.user}`);
}
