// A channel's own short word about a task in trouble. It is no notice: nothing is stored in the inbox, and nobody can reply.
import type { Task } from '@askuser/core';
import { callAs, orGone } from './as-person.ts';
import type { ChannelContext, TaskJob } from './context.ts';
import { digestOf } from './records.ts';
import type { Delivery, Outcome, Sendings } from './sendings.ts';

const longParkMs: number = 15 * 60_000;

/** Tells a task's person that it has failed, or is still parked after a while. */
export async function tellOfTask(
  context: ChannelContext,
  sendings: Sendings,
  delivery: Delivery & { job: TaskJob },
): Promise<Outcome> {
  const { channel, broker, profiles } = context;
  const { job } = delivery;
  const { kind, id, attempt, at } = job;
  // Whether the wait is long is known only after it: a pause is lengthened or lifted with no change to the tasks that wait behind it.
  if (kind === 'parked' && broker.clock.now() < at + longParkMs) return at + longParkMs;
  const task = await callAs(context, job, 'tasks.get', { id }).catch(orGone);
  // Whoever sees only a task's progress has nothing to do about it. They hear of the task that it is part of.
  if (task?.redacted && task.parentId) return undefined;
  if (task?.status !== kind || task.attempt !== attempt) return undefined;
  const address = await context.addressOf(job);
  if (address === undefined) return undefined;

  const target = { handle: digestOf(id, kind, String(attempt)), address, endsAt: broker.clock.now() };
  return sendings.run(delivery, target, async ({ sent, signal, paced, save }) => {
    if (sent) return undefined;
    const locale = (await profiles?.of(job))?.locale;
    await channel.notify({ kind, address, tenant: job.tenant, locale, ...wordsFor(task), task, signal, paced });
    await save(true);
    return undefined;
  });
}

/** The instruction and the error stay in the inbox: nobody wrote them for a platform, and standard error may hold secrets. */
function wordsFor({ id, from, doneBy: to, status, blocked }: Task): { title: string; text: string } {
  const name = (agent: string): string => cut(agent.replace(/\s+/g, ' '), 64);
  const until = blocked?.until && `${blocked.until.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const state =
    status === 'failed'
      ? 'It failed. Your inbox says why.'
      : `It has been parked for over 15 minutes, and goes on ${until ? `at ${until}` : `when ${name(to)} is resumed`}.`;
  return {
    title: `A task for ${name(to)} ${status === 'failed' ? 'has failed' : 'is parked'}`,
    text: `${name(from)} asked for it. ${state}\n\nTask ${id}`,
  };
}

function cut(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}… (cut short)`;
}
