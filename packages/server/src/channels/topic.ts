import { NO_LANE } from '../broker/outbox/lanes.ts';
import type { Topic } from '../broker/outbox/outbox.ts';
import type { ChannelHost } from './channel.ts';
import { type ChannelContext, type GapJob, type Job, topicNameOf } from './context.ts';
import { backoff, MOST_FAILURES } from './failures.ts';
import { markOpenMessages } from './gaps.ts';
import { jobsFor, laneOf } from './jobs.ts';
import { PutOff } from './pacer.ts';
import { mayHaveAddress } from './people.ts';
import { reconcile } from './reconcile.ts';
import type { Sendings } from './sendings.ts';
import { tellOfTask } from './task-alerts.ts';

/** So long ago that a message which is due then is the first of its lane. */
const HEAD_OF_LANE = 1;

/** One channel's part of the outbox. If it `isRouted`, its messages come from the router, and not from a change's own commit. */
export function channelTopic(
  context: ChannelContext,
  { sendings, host, isRouted }: { sendings: Sendings; host: ChannelHost; isRouted: boolean },
): Topic {
  const { channel, broker, pacer } = context;
  return {
    name: topicNameOf(channel),
    holdMs: sendings.turnMs,
    backoff,
    isPartOfSweep: false,
    // Side by side, all but one of a chat's messages would only be put off.
    mostInLane: channel.rateLimits && 1,
    opensAt: (lane) => pacer.opensAt(lane),

    bodyFor: (step, now) =>
      (isRouted ? [] : jobsFor(channel, step, now))
        .filter((job) => mayHaveAddress(channel.people, job))
        .map((job) => ({ body: JSON.stringify(job), lane: laneOf(job) })),

    async deliver({ id: messageId, body, attempts, lane }, closing) {
      const job = JSON.parse(body) as Job | GapJob;
      // A rate limit may have shut the lane since this message was taken. A message with no lane is not held back by
      // that, so it is given the time to come again.
      const opensAt = pacer.opensAt(laneOf(job)) ?? 0;
      if (opensAt > broker.clock.now()) return { againAt: lane === NO_LANE ? opensAt : HEAD_OF_LANE };
      pacer.forget(laneOf(job));
      try {
        if (job.kind === 'gap') return void (await markOpenMessages(context, job, closing));
        const againAt = await (job.kind === 'question'
          ? reconcile(context, { sendings, host }, { job, messageId, closing })
          : tellOfTask(context, sendings, { job, messageId, closing }));
        return againAt === undefined ? undefined : { againAt };
      } catch (error) {
        if (error instanceof PutOff) return { againAt: HEAD_OF_LANE };
        // The store or `people` failed. A question's message is tried until the question ends.
        const isLast = job.kind !== 'question' && attempts >= MOST_FAILURES;
        if (!closing.aborted) context.report(isLast ? 'has given a message up' : 'will try a message again', error);
        if (!isLast) throw error;
      }
    },
  };
}
