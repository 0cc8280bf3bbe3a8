// What a press or a modal does. Slack never sends either again, but shows its person a warning unless it is acknowledged. So
// one that decides something is acknowledged only once the store has it, or has refused it for good.
import { isAskUserError } from '@askuser/core';
import type { ChannelHost, IncomingChannelMessage } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import { isRefusal, replies, whyNotOffered } from '../chat/index.ts';
import { buttonsOf, LINK_BUTTON } from './buttons.ts';
import { contentOf } from './card.ts';
import type { ModalState } from './inputs.ts';
import { answerIn, errorAtTop, errorsOf, modalOf, noticeModal } from './modal.ts';
import { type Receipt, rewrite } from './send.ts';
import { lines } from './text.ts';

export interface Press {
  readonly type: 'block_actions';
  readonly user: { readonly id: string };
  readonly trigger_id: string;
  readonly container: { readonly channel_id: string; readonly message_ts: string };
  readonly actions: readonly { readonly action_id: string; readonly value?: string }[];
}

export interface Submission {
  readonly type: 'view_submission';
  readonly user: { readonly id: string };
  readonly view: { readonly private_metadata: string; readonly state: { readonly values: ModalState } };
}

export interface Context {
  readonly slack: WebClient;
  readonly host: ChannelHost<string, Receipt>;
  /** It does not reject: a connection that has gone is no reason to say that an answer failed. */
  ack(payload?: object): Promise<void>;
  report(error: unknown): void;
}

type Message = IncomingChannelMessage<string, Receipt>;

/** Why a press changes nothing, for good. */
class Refused extends Error {}

function isFinal(error: unknown): error is Error {
  return error instanceof Refused || isRefusal(error);
}

export async function onPress({ slack, host, ack, report }: Context, press: Press): Promise<void> {
  const { action_id, value: handle = '' } = press.actions[0] ?? {};
  const { channel_id: channel, message_ts: ts } = press.container;
  const reply = (words: string): Promise<unknown> =>
    slack.chat.postEphemeral({ channel, user: press.user.id, ...contentOf(words, [lines([words])]) });
  if (action_id === LINK_BUTTON) return ack();

  let message: Message | undefined;
  try {
    message = await host.find(handle, press.user.id);
    if (!message) throw new Refused(replies.stranger);
    const does = buttonsOf(message.question).find(({ id }) => id === action_id)?.does;
    if (!does) throw new Refused(whyNotOffered(message.question));
    if (does === 'openModal') {
      await Promise.all([
        ack(),
        slack.views.open({ trigger_id: press.trigger_id, view: modalOf(message.question, handle) }),
      ]);
    } else {
      message = { ...message, question: await (does === 'skip' ? message.skip() : message.respond(does)) };
      await ack();
    }
  } catch (error) {
    if (!isFinal(error)) {
      await reply(replies.failed).catch(report);
      throw error;
    }
    await ack();
    await reply(error.message);
  }
  // A crash between sending a card and saving its receipt leaves a copy, which the server does not know of.
  if (message && message.question.status !== 'pending' && message.receipt?.ts !== ts)
    await rewrite(slack, message, channel, ts);
}

export async function onSubmission({ host, ack }: Context, { user, view }: Submission): Promise<void> {
  let message: Message | undefined;
  try {
    message = await host.find(view.private_metadata, user.id);
    if (!message) throw new Refused(replies.stranger);
    if (!buttonsOf(message.question).some(({ does }) => does === 'openModal'))
      throw new Refused(whyNotOffered(message.question));
    await message.respond(answerIn(message.question, view.state.values));
  } catch (error) {
    // Errors keep the modal open, with all that was typed.
    if (message && isAskUserError(error, 'invalid') && error.issues?.length)
      return ack({ response_action: 'errors', errors: errorsOf(message.question, error.issues) });
    if (isFinal(error)) return ack({ response_action: 'update', view: noticeModal(error.message) });
    await ack({ response_action: 'errors', errors: errorAtTop(replies.failed) });
    throw error;
  }
  await ack();
}
