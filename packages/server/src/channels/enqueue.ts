import { newKey } from '@askuser/core';
import type { NewMessage } from '../stores/store.ts';
import { type ChannelContext, type GapJob, type Job, topicNameOf } from './context.ts';
import { laneOf } from './jobs.ts';

export function toOutboxMessage({ channel }: ChannelContext, job: Job | GapJob): NewMessage {
  return { id: `msg_${newKey()}`, topic: topicNameOf(channel), body: JSON.stringify(job), lane: laneOf(job) };
}

/** Puts jobs in the channel's outbox, in a commit of their own. */
export async function enqueue(context: ChannelContext, jobs: readonly (Job | GapJob)[]): Promise<void> {
  if (jobs.length === 0) return;
  await context.records.post(jobs.map((job) => toOutboxMessage(context, job)));
  context.broker.wakeOutbox(topicNameOf(context.channel));
}
