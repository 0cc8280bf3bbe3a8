import type { Question } from '@askuser/core';
import { callAs, endOf, readerOf, readQuestion, toMessage } from './as-person.ts';
import type { ChannelAddress, IncomingChannelMessage } from './channel.ts';
import type { ChannelContext } from './context.ts';
import { isAddressOf } from './people.ts';
import { lookAgain, type Sendings } from './sendings.ts';
import { withTimeLimit } from './time-limit.ts';

/** The only way by which a channel can answer, and it opens only to the address of the person who was asked. */
export async function findMessage(
  context: ChannelContext,
  { sendings, closing }: { sendings: Sendings; closing: AbortSignal },
  handle: string,
  sender: ChannelAddress,
): Promise<IncomingChannelMessage | undefined> {
  const { channel, broker, limits } = context;
  const { job, sent, mayHaveMissedPress } = (await sendings.get(handle)) ?? {};
  if (job?.kind !== 'question') return undefined;
  // A channel may take presses one at a time, so a `people` that hangs would stop everyone's.
  const isTheirs = (): Promise<boolean> => isAddressOf(channel.people, job, sender);
  if (!(await withTimeLimit(limits.channelTimeoutMs, closing, isTheirs))) return undefined;
  const question = await readQuestion(context, job);
  if (!question || (await broker.revocations.isRevoked(readerOf(job, question)))) return undefined;
  const rewrite = { ...job, isRewrite: true, isRedraw: true };
  if (mayHaveMissedPress)
    await lookAgain(
      context,
      rewrite,
      endOf(question),
      (sending) => sending && { ...sending, mayHaveMissedPress: false },
    );

  const act = (
    name: 'questions.respond' | 'questions.skip' | 'questions.sendMessageAsUser',
    input: object,
  ): Promise<Question> => callAs(context, readerOf(job, question), name, { ...input, id: job.id });
  return {
    ...toMessage(context, job, question, sent ?? { address: sender }),
    respond: (answer) => act('questions.respond', answer),
    skip: () => act('questions.skip', {}),
    sendMessage: (text, options) => act('questions.sendMessageAsUser', { ...options, text }),
    redraw: () => lookAgain(context, rewrite, endOf(question)),
  };
}
