// What a press or a typed message does to a question, once its sender is known to be the question's person.
import type { AnswerInput } from '@askuser/core';
import type { ChannelAddress, ChannelHost, IncomingChannelMessage } from '@askuser/server';
import { isRefusal, type Worded, type Words, whyNotOffered } from '../chat/index.ts';
import type { Press } from './buttons.ts';
import type { Outcome, Typed } from './dialogues/dialogue.ts';
import { dialogueOf, firstDraft, offerOf } from './dialogues/index.ts';
import { type Draft, readDraft, writeDraft, writeLatest } from './draft.ts';
import { partsOf } from './parts.ts';
import type { Receipt } from './reconcile.ts';

export type Incoming = Worded<IncomingChannelMessage<ChannelAddress, Receipt>>;

/** Each gives what to tell the person, if the card's change does not say it all. */
export async function applyPress(
  host: ChannelHost,
  message: Incoming,
  cardId: number,
  press: Press & { turn: number },
): Promise<string | undefined> {
  const { question, receipt, words } = message;
  const { verb, index, turn } = press;
  const draft = await draftFor(host, message, cardId);
  // A box that is ticked twice offers the opposite by the second time.
  const kindOf = (each: Press): string => (each.verb === 'untick' ? 'tick' : each.verb);
  const isOffered = offerOf(message, draft)
    .rows.flat()
    .some((button) => kindOf(button) === kindOf(press) && button.index === index);
  const isCurrent = turn === draft.turn && (receipt?.parts ?? 0) >= partsOf(message).length;
  // To refuse is safe whatever the card showed.
  if (!isOffered || !(isCurrent || verb === 'skip' || verb === 'deny')) {
    await message.redraw();
    return whyNotOffered(question, words);
  }
  const dialogue = dialogueOf(question);
  if (verb === 'skip' || !dialogue) return message.skip().then(() => words.youSkipped, toReply);
  if (verb === 'clear') return carryOut(host, message, { draft: { ...draft, turn: draft.turn + 1, text: undefined } });
  return carryOut(host, message, dialogue.press(question, draft, press, words));
}

export async function applyText(
  host: ChannelHost,
  message: Incoming,
  { typedId, cardId }: { typedId: number; cardId: number | undefined },
  typed: Typed,
): Promise<string | undefined> {
  const { question, isWaiting, words } = message;
  if (!isWaiting) return whyNotOffered(question, words);
  const dialogue = dialogueOf(question);
  if (!dialogue) return words.deleteSecret;
  const draft = await draftFor(host, message, cardId);
  // After a crash, Telegram sends the last message again.
  if (typedId <= (draft.typedId ?? 0)) return void (await message.redraw());
  return carryOut(host, message, dialogue.type(question, { ...draft, typedId }, typed, words));
}

async function draftFor(host: ChannelHost, message: Incoming, cardId: number | undefined): Promise<Draft> {
  const draft = (await readDraft(host, message)) ?? firstDraft(message.question);
  if (cardId === undefined || cardId === message.receipt?.cardId) return draft;
  const withStray = { ...draft, strayId: cardId };
  await writeDraft(host, message, withStray);
  return withStray;
}

async function carryOut(host: ChannelHost, message: Incoming, outcome: Outcome): Promise<string | undefined> {
  if ('problem' in outcome) return outcome.problem;
  if ('answer' in outcome)
    return message.respond(outcome.answer).then(() => thanksFor(outcome.answer, message.words), toReply);
  await writeDraft(host, message, outcome.draft);
  await writeLatest(host, message);
  await message.redraw();
  return undefined;
}

function thanksFor({ approved, remember }: AnswerInput, words: Words): string {
  if (approved === undefined) return words.youAnswered;
  return remember ? words.youGranted : approved ? words.youApproved : words.youDenied;
}

function toReply(error: unknown): string {
  if (isRefusal(error)) return error.message;
  throw error;
}
