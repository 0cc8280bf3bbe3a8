import { isOpenAct } from '@askuser/core/present';
import type { ChannelAddress, ChannelHost, OutgoingChannelMessage } from '@askuser/server';
import type { Api } from 'grammy';
import { type Saying, sayingsOf, type Worded } from '../chat/index.ts';
import { allowing, isPrivateChat } from './bot.ts';
import { toKeyboardButton } from './buttons.ts';
import { drawCard } from './card.ts';
import { firstDraft } from './dialogues/index.ts';
import { readDraft, writeLatest } from './draft.ts';
import { type Part, partsOf } from './parts.ts';
import { limitsOn } from './rate-limits.ts';
import { formatOf, fromLine, joined, quoted } from './rich-text.ts';

export interface Receipt {
  /** How many of the parts have been sent. The card, and with it Approve, comes only after all of them. */
  readonly parts: number;
  /** The version of the input that those parts show. Absent is 0. */
  readonly inputVersion?: number | undefined;
  /** The round in which the card was sent. Absent is 0. */
  readonly round?: number;
  /** How many of the question's sayings have been sent, and the id of the last. The card moves below it. */
  readonly told?: number;
  readonly toldId?: number;
  readonly cardId?: number;
  /** A card that has been sent again further down, and is still to be deleted. */
  readonly formerId?: number;
}

type Outgoing = Worded<OutgoingChannelMessage<ChannelAddress, Receipt>>;

export async function reconcile(api: Api, message: Outgoing, host: ChannelHost): Promise<void> {
  const { address, question, round, paced } = message;
  const { inputVersion } = question;
  const isOpen = message.isWaiting || message.isWatching;
  const [sending, rewriting] = [limitsOn('send', address), limitsOn('rewrite', address)];
  let receipt = message.receipt ?? { parts: 0, inputVersion };
  async function save(changes: Partial<Receipt>): Promise<void> {
    receipt = { ...receipt, ...changes };
    await message.save(receipt);
  }
  async function deleteFormer(): Promise<void> {
    const { formerId } = receipt;
    if (formerId === undefined) return;
    // Telegram refuses after two days. A press on what stays is still checked like any other.
    await paced(['bot'], () => api.deleteMessage(address, formerId)).catch(allowing(/message/));
    await save({ formerId: undefined });
  }

  if (isOpen && receipt.inputVersion !== inputVersion) await save({ parts: 0, inputVersion });
  for (const part of isOpen ? partsOf(message).slice(receipt.parts) : []) {
    await paced(sending, async () => sendPart(api, address, await part()));
    await save({ parts: receipt.parts + 1 });
  }

  // What is said about a question is, like its answer, no group's business.
  for (const saying of isPrivateChat(address) ? sayingsOf(message).slice(receipt.told) : []) {
    const rings = saying.isAgents && receipt.cardId !== undefined;
    const { message_id } = await paced(sending, () => sendSaying(api, message, saying, rings));
    await save({ told: (receipt.told ?? 0) + 1, toldId: message_id });
  }

  const draft = (await readDraft(host, message)) ?? firstDraft(question);
  const card = await drawCard(message, draft);
  const format = { ...formatOf(card), reply_markup: { inline_keyboard: card.keyboard } };
  const { cardId = draft.strayId } = receipt;
  // A new card rings. And an edited input must not take the old one's place under a thumb that is on its way to Approve.
  const rings = cardId === undefined || round !== (receipt.round ?? 0);
  const isSent = isOpen && (rings || cardId < Math.max(draft.typedId ?? 0, receipt.toldId ?? 0));
  if (isSent) {
    await deleteFormer();
    const sent = await paced(sending, async () => {
      // If the server dies before it knows the card's id, a receipt is what has it rewrite the card that is then pressed.
      if (!message.receipt) await save({});
      // Not while the card waits its turn, or typed text would go to a question that its person has not seen.
      if (question.type !== 'notice' || question.reply) await writeLatest(host, message);
      return api.sendMessage(address, card.text, { ...format, disable_notification: !rings });
    });
    await save({ cardId: sent.message_id, formerId: cardId, round });
  }
  const shownIds = [...new Set(isSent ? [] : [cardId, draft.strayId])].filter((id) => id !== undefined);
  // As one call: with a turn for each, the first would take every turn, and a stray copy would keep its buttons.
  async function rewriteAll(): Promise<void> {
    for (const id of shownIds)
      await api
        .editMessageText(address, id, card.text, format)
        .catch(allowing(/not modified|message to edit not found/));
  }
  if (shownIds.length > 0) await paced(rewriting, rewriteAll);
  await deleteFormer();
}

/** An agent's saying has a button that names the question, so that a reply to it is a further question back. */
function sendSaying(
  api: Api,
  { address, handle, question, words }: Outgoing,
  saying: Saying,
  rings: boolean,
): Promise<{ message_id: number }> {
  const content = joined([fromLine(saying.heading), quoted(saying.text)]);
  const button = toKeyboardButton(handle, { turn: 0 }, { label: words.askAgent, verb: 'askMore' });
  return api.sendMessage(address, content.text, {
    ...formatOf(content),
    ...(saying.isAgents && isOpenAct(question, 'message') && { reply_markup: { inline_keyboard: [[button]] } }),
    disable_notification: !rings,
  });
}

/** Silently: the card rings, once all is there. */
function sendPart(api: Api, address: ChannelAddress, part: Part): Promise<unknown> {
  const { text, entities, file } = part;
  if (!file) return api.sendMessage(address, text, { ...formatOf(part), disable_notification: true });
  return api.sendDocument(address, file, {
    caption: text,
    caption_entities: entities,
    disable_notification: true,
    // Or a WebP would become a sticker, which is small and has no caption.
    disable_content_type_detection: true,
  });
}
