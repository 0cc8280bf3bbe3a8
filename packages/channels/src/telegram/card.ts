// The card is the message that has a question's buttons. It is rewritten as the question and its draft change.
import { isOpenAct } from '@askuser/core/present';
import type { InlineKeyboardButton } from 'grammy/types';
import {
  alertsOf,
  answerText,
  fill,
  headingOf,
  isAnswerableInChat,
  markOf,
  statusOf,
  type Worded,
} from '../chat/index.ts';
import { isPrivateChat } from './bot.ts';
import { toKeyboardButton } from './buttons.ts';
import { drawEcho, roomForWords } from './dialogues/dialogue.ts';
import { offerOf } from './dialogues/index.ts';
import type { Draft } from './draft.ts';
import { partsOf } from './parts.ts';
import { drawPassage, layOut } from './passages.ts';
import { fromLine, joined, plain, type RichText, shortened } from './rich-text.ts';

export interface Card extends RichText {
  readonly keyboard: InlineKeyboardButton[][];
}

const LONGEST_MESSAGE = 4_096;

export async function drawCard(message: Worded, draft: Draft): Promise<Card> {
  const { question, handle, words } = message;
  const offer = offerOf(message, draft);
  const elsewhere = await wayElsewhere(message);
  const sections = [
    joined([
      ...[...alertsOf(question, words), headingOf(question, words)].map(fromLine),
      ...layOut(question, words).onCard.map(drawPassage),
    ]),
    pointerToParts(message),
    joined([offer.text, plain(elsewhere.hint ?? '')]),
    joined([
      ...statusOf(question, words, isPrivateChat(message.address), message.followsResponses).map(fromLine),
      // A group is told that it was answered. What was answered is between the person and the agent.
      isPrivateChat(message.address) && drawEcho('', answerText(question, words), words, roomForWords(question)),
    ]),
    message.mayHaveMissedPress && offer.rows.length > 0 && plain(words.pressAgain),
  ];
  const shown = { turn: draft.turn, inputVersion: question.inputVersion };
  const keyboard = offer.rows.map((row) => row.map((button) => toKeyboardButton(handle, shown, button)));
  // The question comes first and has its own room, so long names or labels can only cost some of the status.
  return {
    ...shortened(joined(sections, '\n\n'), LONGEST_MESSAGE),
    keyboard: elsewhere.button ? [...keyboard, [elsewhere.button]] : keyboard,
  };
}

function pointerToParts(message: Worded): RichText | undefined {
  const count = partsOf(message).length;
  if (count === 0) return undefined;
  const { question, words } = message;
  const isActionAbove = layOut(question, words).before.some(({ title }) => title === words.action);
  const where = fill(count === 1 ? words.inOneAbove : words.inSeveralAbove, { count, mark: markOf(message) });
  return plain(fill(isActionAbove ? words.actionIs : words.thereIsMore, { where }));
}

/** For what a chat cannot take. A link lets its holder answer, so it is made only where it is needed, and never for a group. */
async function wayElsewhere(message: Worded): Promise<{ hint?: string; button?: InlineKeyboardButton }> {
  const { question, isWaiting, address, words } = message;
  const canEdit = isOpenAct(question, 'edit');
  if (!isWaiting) return {};
  if (!isPrivateChat(address)) return { hint: words.answerInInbox };
  if (isAnswerableInChat(question) && !canEdit) return {};
  const url = await message.link();
  // Telegram refuses a whole message for a button that leads to a host such as `localhost`.
  if (!url || !new URL(url).hostname.includes('.')) return { hint: canEdit ? words.editInInbox : words.answerInInbox };
  if (canEdit) return { button: { text: words.editInBrowser, url } };
  return { hint: words.notInChat, button: { text: words.answerInBrowser, url } };
}
