// A `people` that is a function cannot be asked inside a commit. With many such channels, as with one for each tenant, a
// message for every channel and person would mostly be waste. So the commit has one, which finds out who can be reached.
import type { Topic } from '../broker/outbox/outbox.ts';
import { atMost } from '../broker/time/at-most.ts';
import type { ChannelContext, Job } from './context.ts';
import { enqueue } from './enqueue.ts';
import { backoff } from './failures.ts';
import { jobsFor } from './jobs.ts';

/** With no more than these, the wasted messages cost less than a further commit. */
const mostUnrouted = 4;

/** The jobs for all the channels that rewrite in one way. */
type Routes = Partial<Record<string, Job[]>>;

/** The channels whose messages are made by the router. */
export function routedAmong(contexts: readonly ChannelContext[]): ChannelContext[] {
  const asking = contexts.filter(({ channel }) => typeof channel.people === 'function');
  return asking.length > mostUnrouted ? asking : [];
}

export function routerTopic(routed: readonly ChannelContext[]): Topic {
  const kindOf = ({ channel }: ChannelContext): string => channel.rewrites ?? 'always';
  const kinds = [...new Map(routed.map((context) => [kindOf(context), context.channel]))];
  return {
    name: 'channels',
    holdMs: 20_000,
    backoff,
    isPartOfSweep: false,

    bodyFor(step, now) {
      const routes = kinds.map(([kind, channel]) => [kind, jobsFor(channel, step, now)] as const);
      return routes.some(([, jobs]) => jobs.length > 0) ? JSON.stringify(Object.fromEntries(routes)) : undefined;
    },

    async deliver({ body }) {
      const routes = JSON.parse(body) as Routes;
      const results = await Promise.allSettled(routed.map((context) => route(context, routes[kindOf(context)] ?? [])));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    },
  };
}

async function route(context: ChannelContext, jobs: readonly Job[]): Promise<void> {
  // A `people` that fails or is slow is left to the channel's own delivery, which reports it and tries again.
  const mayReach = (job: Job): Promise<boolean> =>
    atMost(context.addressOf(job).then((address) => address === undefined)).then(
      (hasNone) => !hasNone,
      () => true,
    );
  const reached = await Promise.all(jobs.map(mayReach));
  await enqueue(
    context,
    jobs.filter((_, index) => reached[index]),
  ).catch((error: unknown) => {
    context.report('will try a message again', error);
    throw error;
  });
}
