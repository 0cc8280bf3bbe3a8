// Works out whose press or message an update is, and for which question.
import { isOpenAct } from '@askuser/core/present';
import type { CallbackQuery, Message, User } from 'grammy/types';
import { fill, type Words } from '../chat/index.ts';
import type { Phrasebook } from '../labels/words.ts';
import { applyPress, applyText, type Tools } from './act.ts';
import { readButton } from './buttons.ts';
import { readLatest } from './draft.ts';
import { fileIn } from './files.ts';

/** Gives what to tell the person. With undefined, they are told that the link does not work. */
export type OnStart = (start: { code: string; address: number }) => string | undefined | Promise<string | undefined>;

export interface Receiver extends Tools {
  readonly phrasebook: Phrasebook;
  readonly botId: number;
  readonly onStart: OnStart | undefined;
  /** Told that the update in hand is for a tenant whose look-ups are slow. */
  readonly onSlow?: (() => void) | undefined;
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
  const message = card?.chat.id === from.id ? await host.find(press.handle, from.id, receiver.onSlow) : undefined;
  return message && card
    ? applyPress(receiver, await phrasebook.worded(message), card.message_id, press)
    : words.stranger;
}

export async function receiveMessage(receiver: Receiver, sent: Message): Promise<string | undefined> {
  const { host, phrasebook, botId, onStart } = receiver;
  const { from, chat, text = sent.caption ?? '', reply_to_message: repliedTo } = sent;
  if (!from || chat.id !== from.id) return undefined;
  const words = await wordsFor(receiver, from);
  const file = fileIn(sent);
  if (sent.text === undefined && !file) return words.textAndButtonsOnly;

  const [isCommand, code] = (!repliedTo && !file && /^\/(?:help|start(?: +(\S+))?)\s*$/.exec(text)) || [];
  if (code) return (await onStart?.({ code, address: from.id })) ?? words.startLinkUsed;
  if (isCommand) return fill(words.help, { id: from.id });

  const button = repliedTo && buttonOn(repliedTo, botId);
  const handle = repliedTo ? button?.handle : await readLatest(host, chat.id);
  if (!handle) return words.replyToOpenOne;
  const message = await host.find(handle, from.id, receiver.onSlow);
  if (!message) return words.stranger;
  if (!repliedTo && !message.isWaiting && !isOpenAct(message.question, 'message')) return words.replyToOne;
  const isAside = button?.verb === 'askMore';
  return applyText(receiver, await phrasebook.worded(message), {
    ...{ text, file, isAside },
    typedId: sent.message_id,
    cardId: isAside ? undefined : repliedTo?.message_id,
    isReply: repliedTo !== undefined,
    locale: message.locale ?? /^[a-z]{2,3}\b/i.exec(from.language_code ?? '')?.[0] ?? 'en',
    now: new Date(host.clock.now()),
  });
}

/** A reply brings the message that it replies to, whose buttons name their question. */
function buttonOn(
  { from, reply_markup }: Pick<Message, 'from' | 'reply_markup'>,
  botId: number,
): ReturnType<typeof readButton> {
  const button = from?.id === botId ? reply_markup?.inline_keyboard[0]?.[0] : undefined;
  return button && 'callback_data' in button ? readButton(button.callback_data) : undefined;
}
