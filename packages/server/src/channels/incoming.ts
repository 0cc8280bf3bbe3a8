import { holdsFile, type Question } from '@askuser/core';
import { type SendPart, uploadFiles } from '@askuser/core/files';
import { callAs, endOf, readerOf, readQuestion, toMessage } from './as-person.ts';
import type { ChannelAddress, IncomingChannelMessage } from './channel.ts';
import type { ChannelContext } from './context.ts';
import { isSameAddress } from './people.ts';
import { lookAgain, type Sendings } from './sendings.ts';

/** The only way by which a channel can answer, and it opens only to the address of the person who was asked. */
export async function findMessage(
  context: ChannelContext,
  sendings: Sendings,
  handle: string,
  sender: ChannelAddress,
  onSlow: () => void = () => {},
): Promise<IncomingChannelMessage | undefined> {
  const { broker } = context;
  const { job, sent, mayHaveMissedPress } = (await sendings.get(handle)) ?? {};
  if (job?.kind !== 'question') return undefined;
  const watched = <Result>(work: () => Promise<Result>): Promise<Result> =>
    context.slowTenants.during(job.tenant, onSlow, work);
  if (!isSameAddress(await watched(() => context.addressOf(job)), sender)) return undefined;
  const question = await watched(() => readQuestion(context, job));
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
  ): Promise<Question> => watched(() => callAs(context, readerOf(job, question), name, { ...input, id: job.id }));
  const sendPart: SendPart = (part) =>
    watched(() => callAs(context, readerOf(job, question), 'questions.upload', { ...part, id: job.id }));
  return {
    ...(await watched(() => toMessage(context, job, question, sent ?? { address: sender }))),
    respond: async (answer) =>
      act('questions.respond', holdsFile(answer) ? await uploadFiles(question, answer, sendPart) : answer),
    skip: () => act('questions.skip', {}),
    sendMessage: (text, options) => act('questions.sendMessageAsUser', { ...options, text }),
    redraw: () => lookAgain(context, rewrite, endOf(question)),
  };
}
