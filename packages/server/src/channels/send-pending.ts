import { runAs } from './as-person.ts';
import type { ChannelContext, QuestionJob } from './context.ts';
import type { Person } from './people.ts';
import { lookAgain } from './sendings.ts';

/** Puts in the channel's outbox each question and notice that waits for this person, and that the channel has not sent. */
export async function sendPending(context: ChannelContext, person: Person): Promise<void> {
  const pending = [];
  for (const notices of [false, true]) {
    let cursor: string | undefined;
    do {
      const page = await runAs(context, person, 'questions.list', { status: 'pending', notices, cursor });
      for (const { id, inboxOnly, extendableUntil, expiresAt } of page.items)
        if (!inboxOnly) pending.push({ id, endsAt: extendableUntil ?? expiresAt });
      cursor = page.nextCursor;
    } while (cursor);
  }

  for (const { id, endsAt } of pending.reverse()) {
    const job: QuestionJob = { kind: 'question', id, tenant: person.tenant, user: person.user };
    await lookAgain(context, job, endsAt, (sending) => !sending?.sent && sending);
  }
}
