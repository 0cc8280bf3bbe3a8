import { DAY_MS, type Question } from '@askuser/core';
import { endOf, handleOf, readerOf, readQuestion, toMessage, waitsFor } from './as-person.ts';
import type { ChannelHost } from './channel.ts';
import type { ChannelContext, QuestionJob } from './context.ts';
import { forgetShown } from './forget.ts';
import { readLost } from './lost.ts';
import { isSameAddress } from './people.ts';
import { digestOf } from './records.ts';
import type { Delivery, Outcome, Sendings } from './sendings.ts';

/** Brings one person's message into line with its question. */
export async function reconcile(
  context: ChannelContext,
  parts: { sendings: Sendings; host: ChannelHost },
  delivery: Delivery & { job: QuestionJob },
): Promise<Outcome> {
  const seen = await readForMessage(context, delivery.job);
  if (!seen) return undefined;
  const outcome = await show(context, parts, delivery, seen);
  if (seen.erased === 'all' && outcome === undefined)
    await forgetShown(context.records, context.broker, handleOf(delivery.job));
  return outcome;
}

async function show(
  context: ChannelContext,
  { sendings, host }: { sendings: Sendings; host: ChannelHost },
  delivery: Delivery & { job: QuestionJob },
  seen: Question,
): Promise<Outcome> {
  const { channel, broker, profiles } = context;
  const { job } = delivery;
  const handle = handleOf(job);
  const sending = await sendings.get(handle);
  if (sending?.shown !== undefined) {
    // The question has been sent already. Its later changes have their own jobs, in a lane where a wait holds up no new question.
    if (!job.isRewrite) return undefined;
    // Changes that waited together were all shown for the first of them.
    if (!job.isRedraw && sending.shown === digestOfView(seen)) return undefined;
  }

  // A turn with no receipt yet may be sending the question at this moment, and must hear that it has ended.
  if (!sending?.sent && !sending?.turn) {
    if (!waitsFor(job.user, seen)) return undefined;
    const dueAt = seen.createdAt.getTime() + (channel.delayMs ?? 0);
    if (channel.delayMs && dueAt > broker.clock.now()) return dueAt;
  }
  const address = await context.addressOf(job).catch((error: unknown) => {
    // A `people` that throws for someone who has left would otherwise be asked for ever.
    if (broker.clock.now() < endOf(seen) + DAY_MS) throw error;
    context.report('has given a message up', error);
  });
  if (address === undefined) return undefined;
  const locale = sending?.sent ? undefined : (await profiles?.of(job))?.locale;

  return sendings.run(
    delivery,
    { handle, address, locale, endsAt: endOf(seen) },
    async ({ sent, mayHaveMissedPress, signal, paced, save }) => {
      // Read again within the turn: a change from now on finds the turn taken, and so is not missed.
      const question = await readForMessage(context, job);
      if (!question || (!sent && !waitsFor(job.user, question))) return;
      // Someone else may hold a former address, or the phone of a person who was revoked, and must learn nothing more.
      if (sent && !isSameAddress(sent.address, address)) return;
      if (await broker.revocations.isRevoked(readerOf(job, question))) return;
      const message = await toMessage(context, job, question, { ...(sent ?? { address, locale }), mayHaveMissedPress });
      await channel.reconcile({ ...message, signal, paced, save }, host);
      return digestOfView(question);
    },
  );
}

async function readForMessage(context: ChannelContext, job: QuestionJob): Promise<Question | undefined> {
  return (await readQuestion(context, job)) ?? readLost(context, job);
}

function digestOfView(question: Question): string {
  return digestOf(JSON.stringify(question));
}
