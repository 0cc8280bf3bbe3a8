import { newKey } from '@askuser/core';
import { callAs, endOf, handleOf } from './as-person.ts';
import { type ChannelContext, type QuestionJob, topicNameOf } from './context.ts';
import type { Person } from './people.ts';

/** Puts in the channel's outbox each question that waits for this person, and that the channel has not sent. */
export async function sendPending(context: ChannelContext, person: Person): Promise<void> {
  const { channel, broker, records } = context;
  const topic = topicNameOf(channel);
  const pending = [];
  let cursor: string | undefined;
  do {
    const page = await callAs(context, person, 'questions.list', { status: 'pending', cursor });
    pending.push(...page.items.map((question) => ({ id: question.id, endsAt: endOf(question) })));
    cursor = page.nextCursor;
  } while (cursor);

  for (const { id, endsAt } of pending.reverse()) {
    const job: QuestionJob = { kind: 'question', id, tenant: person.tenant, user: person.user };
    const messages = [{ id: `msg_${newKey()}`, topic, body: JSON.stringify(job) }];
    await records.update<{ sent?: unknown }>(`sending/${handleOf(job)}`, (value) =>
      value?.sent ? undefined : { value, endsAt, messages },
    );
    broker.wakeOutbox(topic);
  }
}
