// After a time in which a platform could not hand presses over, the messages that were open say so.
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { itemIn } from '../broker/rows/layout.ts';
import type { Row } from '../stores/store.ts';
import { MIB } from '../weight.ts';
import type { ChannelContext, GapJob } from './context.ts';
import { enqueue } from './enqueue.ts';
import { lookAgain } from './sendings.ts';

const scopesInJob = 20;

export async function markOpenMessages(context: ChannelContext, job: GapJob, closing: AbortSignal): Promise<void> {
  const { store } = context.broker;
  if (!job.scopes) {
    // Every pending question has a deadline, so its scope is among these.
    const { active } = await store.poll({ known: new Map(), prefixes: ['q/'], dueBy: 0 });
    const jobs = Array.from({ length: Math.ceil(active.length / scopesInJob) }, (_, index) => ({
      ...job,
      scopes: active.slice(index * scopesInJob, (index + 1) * scopesInJob),
    }));
    return enqueue(context, jobs);
  }
  for (const scope of job.scopes) {
    const { rows, omitted = [] } = await store.read(scope, { ids: [], keys: [], maxBytes: MIB });
    for (const row of rows) await markMessagesOf(context, row, job.until, closing);
    for (const { id } of omitted) await markMessagesOf(context, await store.get(id), job.until, closing);
  }
}

async function markMessagesOf(
  context: ChannelContext,
  row: Row | undefined,
  until: number,
  closing: AbortSignal,
): Promise<void> {
  const question = itemIn(row);
  if (question?.kind !== 'question' || question.status !== 'pending' || question.createdAt >= until) return;
  // The memory store answers without yielding, and a scope may have thousands of questions.
  await yieldToLoop(undefined, { signal: closing });
  const { id, tenant, users = [question.user], expiresAt, extendableUntil = expiresAt } = question;
  for (const user of users) {
    await lookAgain(
      context,
      { kind: 'question', id, tenant, user, isRewrite: true, isRedraw: true },
      extendableUntil,
      (sending) => (sending?.sent && !sending.mayHaveMissedPress ? { ...sending, mayHaveMissedPress: true } : false),
    );
  }
}
