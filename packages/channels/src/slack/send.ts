// Sends a question's parts and then its card, and from then on rewrites the card.
import type { OutgoingChannelMessage } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import { markOf, sayingsOf, shorten, type Worded } from '../chat/index.ts';
import { refusalOf } from './api.ts';
import { type Content, cardOf, contentOf, pageOf, sayingOf } from './card.ts';
import type { Conversations } from './conversations.ts';
import { type FilePart, fileOf, partsOf } from './parts.ts';
import { pacedCall } from './rate-limits.ts';
import { escapeLabel, lines } from './text.ts';

export interface Receipt {
  /** The direct conversation. */
  readonly channel: string;
  /** How many of the pages and files have been sent. */
  readonly sent: number;
  /** Names the card, once there is one. */
  readonly ts?: string;
  /** How many of the question's sayings have been sent, below the card. */
  readonly told?: number;
  /** That of the input which the pages and files show, and the round in which the card was sent. Absent is 0. */
  readonly inputVersion?: number | undefined;
  readonly round?: number;
  /** A card that has been sent again further down, and has yet to lose its buttons. */
  readonly formerTs?: string | undefined;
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
  return update(slack, channel, ts, await cardOf(message, partsOf(message.question, message.words)));
}

async function update(slack: WebClient, channel: string, ts: string, content: Content): Promise<void> {
  try {
    await slack.chat.update({ channel, ts, ...content });
  } catch (error) {
    // Someone has deleted it.
    if (refusalOf(error) !== 'message_not_found') throw error;
  }
}

export async function reconcile(slack: WebClient, conversations: Conversations, message: Outgoing): Promise<void> {
  const { address, question, round, paced } = message;
  const { inputVersion } = question;
  const before = message.receipt && (await retireFormer(slack, message, message.receipt));
  const { ts } = before ?? {};
  const isOpen = message.isWaiting || message.isWatching;
  // A new card notifies. And an edited input must not take the old one's place under a pointer that is on its way to Approve.
  if (before && ts && !(isOpen && round !== (before.round ?? 0))) {
    await sendSayings(slack, message, before);
    return pacedCall(paced, 'update', () => rewrite(slack, message, before.channel, ts));
  }
  if (!isOpen) return;

  const channel = before?.channel ?? (await conversations.with(address, slack, paced));
  const send = (content: Content) => pacedCall(paced, 'post', () => post(slack, channel, content));
  const parts = partsOf(question, message.words);
  // Files go first, since Slack shows one a moment after it has taken it.
  const steps = [
    ...parts.files.map((file) => () => pacedCall(paced, 'upload', () => upload(slack, message, channel, file))),
    ...parts.pages.map((_, index) => () => send(pageOf(message, parts, index))),
  ];
  const receipt = { ...before, channel, inputVersion };
  let sent = (before?.inputVersion === inputVersion && before?.sent) || 0;
  for (const step of steps.slice(sent)) {
    await step();
    await message.save({ ...receipt, sent: ++sent });
  }
  // The buttons come last, so none is offered unless all the rest has been shown.
  const withCard = { ...receipt, sent, round, formerTs: ts, ts: await send(await cardOf(message, parts)) };
  await message.save(withCard);
  await sendSayings(slack, message, await retireFormer(slack, message, withCard));
}

async function retireFormer(slack: WebClient, message: Outgoing, receipt: Receipt): Promise<Receipt> {
  const { formerTs, ...rest } = receipt;
  if (formerTs === undefined) return rest;
  const { sentAgain } = message.words;
  await pacedCall(message.paced, 'update', () =>
    update(slack, rest.channel, formerTs, contentOf(sentAgain, [lines([sentAgain])])),
  );
  await message.save(rest);
  return rest;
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
