import { callAs, endOf } from './as-person.ts';
import type { ChannelContext, QuestionJob } from './context.ts';
import type { Person } from './people.ts';
import { lookAgain } from './sendings.ts';

/** Puts in the channel's outbox each question that waits for this person, and that the channel has not sent. */
export async function sendPending(context: ChannelContext, person: Person): Promise<void> {
  const pending = [];
  let cursor: string | undefined;
  do {
    const page = await callAs(context, person, 'questions.list', { status: 'pending', cursor });
    pending.push(...page.items.map((question) => ({ id: question.id, endsAt: endOf(question) })));
    cursor = page.nextCursor;
  } while (cursor);

  for (const { id, endsAt } of pending.reverse()) {
    const job: QuestionJob = { kind: 'question', id, tenant: person.tenant, user: person.user };
    await lookAgain(context, job, endsAt, (sending) => !sending?.sent && sending);
  }
}
