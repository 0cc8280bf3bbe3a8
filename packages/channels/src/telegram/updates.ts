// Works out whose press or message an update is, and for which question.
import type { ChannelAddress, ChannelHost } from '@askuser/server';
import type { CallbackQuery, Message, User } from 'grammy/types';
import { fill, type Words } from '../chat/index.ts';
import type { Phrasebook } from '../labels/words.ts';
import { applyPress, applyText } from './act.ts';
import { readButton } from './buttons.ts';
import { readLatest } from './draft.ts';
import type { Receipt } from './reconcile.ts';

/** Gives what to tell the person. With undefined, they are told that the link does not work. */
export type OnStart = (start: { code: string; address: number }) => string | undefined | Promise<string | undefined>;

export interface Receiver {
  readonly host: ChannelHost<ChannelAddress, Receipt>;
  readonly phrasebook: Phrasebook;
  readonly botId: number;
  readonly onStart: OnStart | undefined;
}

/** For what belongs to no question, and so to no user whose locale the server could know. */
export function wordsFor({ phrasebook }: Receiver, sender: User | undefined): Promise<Words> {
  return phrasebook.wordsIn(sender?.language_code);
}

export async function receivePress(receiver: Receiver, query: CallbackQuery): Promise<string | undefined> {
  const { host, phrasebook } = receiver;
  const { from, data, message: card } = query;
  const words = await wordsFor(receiver, from);
  const press = readButton(data);
  if (!press) return words.outdated;
  const message = card?.chat.id === from.id ? await host.find(press.handle, from.id) : undefined;
  return message && card ? applyPress(host, await phrasebook.worded(message), card.message_id, press) : words.stranger;
}

export async function receiveMessage(receiver: Receiver, sent: Message): Promise<string | undefined> {
  const { host, phrasebook, botId, onStart } = receiver;
  const { from, chat, text, reply_to_message: repliedTo } = sent;
  if (!from || chat.id !== from.id) return undefined;
  const words = await wordsFor(receiver, from);
  if (text === undefined) return words.textAndButtonsOnly;

  const [isCommand, code] = (!repliedTo && /^\/(?:help|start(?: +(\S+))?)\s*$/.exec(text)) || [];
  if (code) return (await onStart?.({ code, address: from.id })) ?? words.startLinkUsed;
  if (isCommand) return fill(words.help, { id: from.id });

  const handle = repliedTo ? handleOn(repliedTo, botId) : await readLatest(host, chat.id);
  if (!handle) return words.replyToOpenOne;
  const message = await host.find(handle, from.id);
  if (!message) return words.stranger;
  if (!repliedTo && !message.isWaiting) return words.replyToOne;
  const typed = {
    text,
    isReply: repliedTo !== undefined,
    locale: message.locale ?? /^[a-z]{2,3}\b/i.exec(from.language_code ?? '')?.[0] ?? 'en',
    now: new Date(host.clock.now()),
  };
  return applyText(
    host,
    await phrasebook.worded(message),
    { typedId: sent.message_id, cardId: repliedTo?.message_id },
    typed,
  );
}

/** A reply brings the card that it replies to, and the card's buttons name their question. */
function handleOn({ from, reply_markup }: Pick<Message, 'from' | 'reply_markup'>, botId: number): string | undefined {
  const button = from?.id === botId ? reply_markup?.inline_keyboard[0]?.[0] : undefined;
  return button && 'callback_data' in button ? readButton(button.callback_data)?.handle : undefined;
}
