// Someone who has left a group, or was reassigned away, can no longer read the question. Their message must still say so.
import { type Question, type QuestionRecord, toQuestion } from '@askuser/core';
import type { ChannelContext, QuestionJob } from './context.ts';

/** The question's own words, which they had, and nothing of its action or of what has happened to it. */
export async function readLost(
  { broker }: ChannelContext,
  { id, user, tenant }: QuestionJob,
): Promise<Question | undefined> {
  const record = (await broker.reads.item(id, `channels ${tenant}`)) as QuestionRecord | undefined;
  if (record?.tenant !== tenant || !record.formerUsers?.includes(user)) return undefined;
  const { agent, workflow, question, markdown, erased, createdAt, expiresAt, extendableUntil, settledAt } = record;
  const times = { createdAt, expiresAt, extendableUntil, settledAt };
  const words = { question, markdown, ...(erased === 'all' && { erased }) };
  return {
    ...toQuestion({ id, key: '', agent, user, workflow, type: 'text', status: 'cancelled', ...words, ...times }),
    status: 'unknown',
  };
}
