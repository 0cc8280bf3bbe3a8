// What a press or a modal does. Slack never sends either again, but shows its person a warning unless it is acknowledged. So
// one that decides something is acknowledged only once the store has it, or has refused it for good.
import { isAskUserError } from '@askuser/core';
import type { ChannelHost, IncomingChannelMessage } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import { isRefusal, type Worded, whyNotOffered } from '../chat/index.ts';
import type { Phrasebook } from '../labels/words.ts';
import { ASK_BUTTON, ASK_MORE_BUTTON, buttonsOf, LINK_BUTTON } from './buttons.ts';
import { contentOf } from './card.ts';
import type { ModalState } from './inputs.ts';
import {
  ASK_MODAL,
  answerIn,
  askModalOf,
  errorAtTop,
  errorsOf,
  modalOf,
  noticeModal,
  questionBackIn,
} from './modal.ts';
import { type Receipt, rewrite } from './send.ts';
import { readTag } from './tag.ts';
import { lines } from './text.ts';

export interface Press {
  readonly type: 'block_actions';
  readonly user: { readonly id: string };
  readonly team?: { readonly id: string } | null;
  readonly trigger_id: string;
  readonly container: { readonly channel_id: string; readonly message_ts: string };
  readonly actions: readonly { readonly action_id: string; readonly value?: string }[];
}

export interface Submission {
  readonly type: 'view_submission';
  readonly user: { readonly id: string };
  readonly team?: { readonly id: string } | null;
  readonly view: {
    readonly id: string;
    readonly callback_id?: string;
    readonly private_metadata: string;
    readonly state: { readonly values: ModalState };
  };
}

export interface Context {
  /** The address of whoever acted. */
  readonly sender: string;
  /** For their workspace. With no tenant, it is undefined if the workspace is not known. */
  slackOf(tenant?: string): Promise<WebClient | undefined>;
  readonly host: ChannelHost<string, Receipt>;
  readonly phrasebook: Phrasebook;
  /** It does not reject: a connection that has gone is no reason to say that an answer failed. */
  ack(payload?: object): Promise<void>;
  report(error: unknown): void;
}

type Message = Worded<IncomingChannelMessage<string, Receipt>>;

/** Why a press changes nothing, for good. */
class Refused extends Error {}

function isFinal(error: unknown): error is Error {
  return error instanceof Refused || isRefusal(error);
}

export async function onPress(
  { sender, slackOf, host, phrasebook, ack, report }: Context,
  press: Press,
): Promise<void> {
  const { action_id, value: tag = '' } = press.actions[0] ?? {};
  const { handle, inputVersion } = readTag(tag);
  const { channel_id: channel, message_ts: ts } = press.container;
  let slack: WebClient | undefined;
  const reply = async (text: string): Promise<unknown> =>
    (slack ?? (await slackOf()))?.chat.postEphemeral({
      channel,
      user: press.user.id,
      ...contentOf(text, [lines([text])]),
    });
  if (action_id === LINK_BUTTON) return ack();
  const isOnCard = action_id !== ASK_MORE_BUTTON;

  let message: Message | undefined;
  let words = await phrasebook.wordsIn(undefined);
  try {
    const found = await host.find(handle, sender);
    if (!found) throw new Refused(words.stranger);
    message = await phrasebook.worded(found);
    words = message.words;
    slack = await slackOf(message.tenant);
    const does = buttonsOf(message.question, words).find(({ id }) => id === (isOnCard ? action_id : ASK_BUTTON))?.does;
    if (!does) throw new Refused(whyNotOffered(message.question, words));
    const decides = does !== 'askBack' && does !== 'skip';
    if (decides && inputVersion !== message.question.inputVersion) throw new Refused(words.pressWasStale);
    if (does === 'openModal' || does === 'askBack') {
      const view = (does === 'askBack' ? askModalOf : modalOf)(message.question, tag, words);
      await Promise.all([ack(), slack?.views.open({ trigger_id: press.trigger_id, view })]);
    } else {
      message = {
        ...message,
        question: await (does === 'skip' ? message.skip() : message.respond({ ...does, inputVersion })),
      };
      await ack();
    }
  } catch (error) {
    if (!isFinal(error)) {
      await reply(words.failed).catch(report);
      throw error;
    }
    await ack();
    await reply(error.message);
  }
  // A crash between sending a card and saving its receipt leaves a copy, which the server does not know of.
  if (isOnCard && slack && message && message.question.status !== 'pending' && message.receipt?.ts !== ts)
    await rewrite(slack, message, channel, ts);
}

export async function onSubmission({ sender, host, phrasebook, ack }: Context, { view }: Submission): Promise<void> {
  const { handle, inputVersion } = readTag(view.private_metadata);
  const isAsking = view.callback_id === ASK_MODAL;
  let message: Message | undefined;
  let words = await phrasebook.wordsIn(undefined);
  try {
    const found = await host.find(handle, sender);
    if (!found) throw new Refused(words.stranger);
    message = await phrasebook.worded(found);
    words = message.words;
    if (!buttonsOf(message.question, words).some(({ does }) => does === (isAsking ? 'askBack' : 'openModal')))
      throw new Refused(whyNotOffered(message.question, words));
    if (isAsking) await message.sendMessage(questionBackIn(view.state.values, words), { key: view.id });
    else if (inputVersion !== message.question.inputVersion) throw new Refused(words.pressWasStale);
    else await message.respond(answerIn(message.question, view.state.values, words));
  } catch (error) {
    // Errors keep the modal open, with all that was typed.
    if (message && isAskUserError(error, 'invalid') && error.issues?.length)
      return ack({
        response_action: 'errors',
        errors: isAsking ? errorAtTop(error.message) : errorsOf(message.question, error.issues, words),
      });
    if (isFinal(error)) return ack({ response_action: 'update', view: noticeModal(error.message, words) });
    await ack({ response_action: 'errors', errors: errorAtTop(words.failed) });
    throw error;
  }
  await ack();
}
