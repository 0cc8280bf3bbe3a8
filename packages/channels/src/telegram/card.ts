// The card is the message that has a question's buttons. It is rewritten as the question and its draft change.
import { isOpenAct } from '@askuser/core/present';
import type { ChannelMessage } from '@askuser/server';
import type { InlineKeyboardButton } from 'grammy/types';
import { answerText, headingOf, isAnswerableInChat, markOf, PRESS_AGAIN, statusOf } from '../chat/index.ts';
import { isPrivateChat } from './bot.ts';
import { toKeyboardButton } from './buttons.ts';
import { drawEcho, roomForWords } from './dialogues/dialogue.ts';
import { offerOf } from './dialogues/index.ts';
import type { Draft } from './draft.ts';
import { partsOf } from './parts.ts';
import { drawPassage, layOut } from './passages.ts';
import { fromLine, joined, plain, type RichText } from './rich-text.ts';

export interface Card extends RichText {
  readonly keyboard: InlineKeyboardButton[][];
}

export async function drawCard(message: ChannelMessage, draft: Draft): Promise<Card> {
  const { question, handle } = message;
  const offer = offerOf(message, draft);
  const elsewhere = await wayElsewhere(message);
  const sections = [
    joined([fromLine(headingOf(question)), ...layOut(question).onCard.map(drawPassage)]),
    pointerToParts(message),
    joined([offer.text, plain(elsewhere.hint ?? '')]),
    joined([
      ...statusOf(question, isPrivateChat(message.address), message.followsResponses).map(fromLine),
      // A group is told that it was answered. What was answered is between the person and the agent.
      isPrivateChat(message.address) && drawEcho('', answerText(question), roomForWords(question)),
    ]),
    message.mayHaveMissedPress && offer.rows.length > 0 && plain(PRESS_AGAIN),
  ];
  const keyboard = offer.rows.map((row) => row.map((button) => toKeyboardButton(handle, draft.turn, button)));
  return { ...joined(sections, '\n\n'), keyboard: elsewhere.button ? [...keyboard, [elsewhere.button]] : keyboard };
}

function pointerToParts(message: ChannelMessage): RichText | undefined {
  const count = partsOf(message).length;
  if (count === 0) return undefined;
  const isActionAbove = layOut(message.question).before.some(({ title }) => title === 'Action');
  const where = `in the ${count === 1 ? 'message' : `${count} messages`} marked [${markOf(message)}] above`;
  return plain(`📎 ${isActionAbove ? 'The action is' : 'There is more'} ${where}.`);
}

/** For what a chat cannot take. A link lets its holder answer, so it is made only where it is needed, and never for a group. */
async function wayElsewhere(message: ChannelMessage): Promise<{ hint?: string; button?: InlineKeyboardButton }> {
  const { question, isWaiting, address } = message;
  const canEdit = isOpenAct(question, 'edit');
  if (!isWaiting) return {};
  if (!isPrivateChat(address)) return { hint: 'To answer, open your inbox.' };
  if (isAnswerableInChat(question) && !canEdit) return {};
  const url = await message.link();
  // Telegram refuses a whole message for a button that leads to a host such as `localhost`.
  if (!url || !new URL(url).hostname.includes('.'))
    return { hint: canEdit ? 'To edit the action, open your inbox.' : 'To answer, open your inbox.' };
  if (canEdit) return { button: { text: 'Edit in the browser', url } };
  return { hint: 'This cannot be answered in a chat.', button: { text: 'Answer in the browser', url } };
}
