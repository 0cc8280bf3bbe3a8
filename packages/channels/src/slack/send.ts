// Sends a question's parts and then its card, and from then on rewrites the card.
import type { OutgoingChannelMessage } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import { markOf, sayingsOf, shorten, type Worded } from '../chat/index.ts';
import { refusalOf } from './api.ts';
import { type Content, cardOf, pageOf, sayingOf } from './card.ts';
import type { Conversations } from './conversations.ts';
import { type FilePart, fileOf, partsOf } from './parts.ts';
import { pacedCall } from './rate-limits.ts';
import { escapeLabel } from './text.ts';

export interface Receipt {
  /** The direct conversation. */
  readonly channel: string;
  /** How many of the pages and files have been sent. */
  readonly sent: number;
  /** Names the card, once there is one. */
  readonly ts?: string;
  /** How many of the question's sayings have been sent, below the card. */
  readonly told?: number;
}

type Outgoing = Worded<OutgoingChannelMessage<string, Receipt>>;

const LONGEST_TITLE = 200;

export async function post(slack: WebClient, channel: string, content: Content): Promise<string | undefined> {
  const { ts } = await slack.chat.postMessage({
    channel,
    ...content,
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  });
  return ts;
}

export async function rewrite(slack: WebClient, message: Worded, channel: string, ts: string): Promise<void> {
  try {
    await slack.chat.update({ channel, ts, ...(await cardOf(message, partsOf(message.question, message.words))) });
  } catch (error) {
    // Someone has deleted it.
    if (refusalOf(error) !== 'message_not_found') throw error;
  }
}

export async function reconcile(slack: WebClient, conversations: Conversations, message: Outgoing): Promise<void> {
  const { receipt, address, question, paced } = message;
  const { ts } = receipt ?? {};
  if (receipt && ts) {
    await sendSayings(slack, message, receipt);
    return pacedCall(paced, 'update', () => rewrite(slack, message, receipt.channel, ts));
  }
  if (!message.isWaiting) return;

  const channel = receipt?.channel ?? (await conversations.with(address, slack, paced));
  const send = (content: Content) => pacedCall(paced, 'post', () => post(slack, channel, content));
  const parts = partsOf(question, message.words);
  // Files go first, since Slack shows one a moment after it has taken it.
  const steps = [
    ...parts.files.map((file) => () => pacedCall(paced, 'upload', () => upload(slack, message, channel, file))),
    ...parts.pages.map((_, index) => () => send(pageOf(message, parts, index))),
  ];
  let sent = receipt?.sent ?? 0;
  for (const step of steps.slice(sent)) {
    await step();
    await message.save({ channel, sent: ++sent });
  }
  // The buttons come last, so none is offered unless all the rest has been shown.
  const withCard = { channel, sent, ts: await send(await cardOf(message, parts)) };
  await message.save(withCard);
  await sendSayings(slack, message, withCard);
}

async function sendSayings(slack: WebClient, message: Outgoing, receipt: Receipt): Promise<void> {
  let { told = 0 } = receipt;
  for (const saying of sayingsOf(message).slice(told)) {
    await pacedCall(message.paced, 'post', () => post(slack, receipt.channel, sayingOf(message, saying)));
    await message.save({ ...receipt, told: ++told });
  }
}

async function upload(slack: WebClient, message: Worded, channel: string, { title, source }: FilePart): Promise<void> {
  const isAction = typeof source === 'string';
  const { extension, data } = isAction
    ? { extension: 'txt', data: Buffer.from(source) }
    : fileOf(message.question, await message.attachment(source), message.words);
  await slack.filesUploadV2({
    channel_id: channel,
    file: data,
    filename: `${markOf(message)}-${isAction ? 'action' : `attachment-${source + 1}`}.${extension}`,
    title: escapeLabel(shorten(`${markOf(message)} ${title}`, LONGEST_TITLE)),
  });
}
