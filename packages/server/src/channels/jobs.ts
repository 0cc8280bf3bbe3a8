// Which of a channel's messages a change calls for.
import { hasResponded, type QuestionRecord, roundOf, sendsNotice, without } from '@askuser/core';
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
  const had = new Set(earlier && !earlier.inboxOnly ? readersOf(earlier) : []);
  const isOutdated = earlier && channel.rewrites !== 'never' ? isOutdatedBy(channel, earlier, after) : () => false;
  const jobs = readersOf(after).flatMap((name): Job[] => {
    const job = { kind: 'question', id, tenant, user: name } as const;
    if (earlier && had.has(name))
      return isCalledAgain(name, earlier, after) || isOutdated(name) ? [{ ...job, isRewrite: true }] : [];
    // Nobody is newly asked by one that has ended. One that begins so was approved by a grant, or withdrawn.
    if (status !== 'pending') return [];
    // Someone who comes back has a message already, which has missed all that happened since.
    return [earlier?.formerUsers?.includes(name) ? { ...job, isRewrite: true } : job];
  });
  if (!earlier || channel.rewrites === 'never' || channel.rewrites === 'messages') return jobs;
  // Whoever has lost the question has their message rewritten then, and once more if its words are erased.
  const isErased = after.erased === 'all' && earlier.erased !== 'all';
  const lost = without(after.watchers, after.formerUsers ?? []).filter((name) => isErased || had.has(name));
  return [...jobs, ...lost.map((name): Job => ({ kind: 'question', id, tenant, user: name, isRewrite: true }))];
}

function readersOf({ user, users = [user], watchers = [] }: QuestionRecord): string[] {
  return [...users, ...watchers];
}

function isCalledAgain(user: string, before: QuestionRecord, after: QuestionRecord): boolean {
  const roundIn = ({ watchers, inputVersion, reminded }: QuestionRecord): number =>
    roundOf({ user, watchers, inputVersion, reminded });
  return (
    after.status === 'pending' &&
    roundIn(before) !== roundIn(after) &&
    !hasResponded({ user, responses: after.responses })
  );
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
    // A group's comings and goings would each cost a rewrite for all its people.
    (before.users?.length === after.users?.length || after.roster !== undefined) &&
    before.inputVersion === after.inputVersion &&
    before.lapsedResponses?.length === after.lapsedResponses?.length &&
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
