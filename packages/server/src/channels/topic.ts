import type { Topic } from '../broker/outbox/outbox.ts';
import type { Change } from '../broker/scope/state.ts';
import type { ChannelHost } from './channel.ts';
import { type ChannelContext, type GapJob, type Job, topicNameOf } from './context.ts';
import { backoff, MOST_FAILURES } from './failures.ts';
import { markOpenMessages } from './gaps.ts';
import { reconcile } from './reconcile.ts';
import type { Sendings } from './sendings.ts';
import { tellOfTask } from './task-notices.ts';

/** One channel's part of the outbox. */
export function channelTopic(context: ChannelContext, sendings: Sendings, host: ChannelHost): Topic {
  return {
    name: topicNameOf(context.channel),
    holdMs: sendings.turnMs,
    backoff,
    isPartOfSweep: false,
    bodyFor: (step, now) => jobsFor(step, now).map((job) => JSON.stringify(job)),

    async deliver({ id: messageId, body, attempts }, closing) {
      const job = JSON.parse(body) as Job | GapJob;
      try {
        if (job.kind === 'gap') return void (await markOpenMessages(context, job));
        const againAt = await (job.kind === 'question'
          ? reconcile(context, { sendings, host }, { job, messageId, closing })
          : tellOfTask(context, sendings, { job, messageId, closing }));
        return againAt === undefined ? undefined : { againAt };
      } catch (error) {
        // The store or `people` failed. A question's message is tried until the question ends.
        const isLast = job.kind !== 'question' && attempts >= MOST_FAILURES;
        if (!closing.aborted) context.report(isLast ? 'has given a message up' : 'will try a message again', error);
        if (!isLast) throw error;
      }
    },
  };
}

function jobsFor({ before, after }: Change, now: number): Job[] {
  const { id, tenant, user, status } = after;
  if (after.kind === 'task') {
    const isNews = before?.status !== status && (status === 'parked' || status === 'failed');
    return isNews ? [{ kind: status, id, tenant, user, attempt: after.attempt, at: now }] : [];
  }
  // One that begins ended was approved by a grant, or withdrawn.
  const isNews = before ? before.status !== status || before.version !== after.version : status === 'pending';
  const { users = [user] } = after;
  return isNews ? users.map((name) => ({ kind: 'question', id, tenant, user: name })) : [];
}
