// What a press or a typed message does to a question, once its sender is known to be the question's person.
import type { AnswerInput } from '@askuser/core';
import { isOpenAct } from '@askuser/core/present';
import type { ChannelAddress, ChannelHost, IncomingChannelMessage } from '@askuser/server';
import { isRefusal, type Worded, whyNotOffered } from '../chat/index.ts';
import type { Press, Shown } from './buttons.ts';
import type { Outcome, Typed } from './dialogues/dialogue.ts';
import { dialogueOf, firstDraft, offerOf } from './dialogues/index.ts';
import { type Draft, readDraft, writeDraft, writeLatest } from './draft.ts';
import { type ChatFile, type Download, withFiles } from './files.ts';
import { partsOf } from './parts.ts';
import type { Receipt } from './reconcile.ts';

export type Incoming = Worded<IncomingChannelMessage<ChannelAddress, Receipt>>;

export interface Tools {
  readonly host: ChannelHost<ChannelAddress, Receipt>;
  readonly download: Download;
}

export interface Sent extends Typed {
  readonly typedId: number;
  /** Of the card that it replies to. */
  readonly cardId: number | undefined;
  /** It replies to one of the agent's messages. */
  readonly isAside: boolean;
  readonly file: ChatFile | undefined;
}

/** What the buttons that any card may have do to its draft. */
const changes: Partial<Record<Press['verb'], Partial<Draft>>> = {
  clear: { text: undefined },
  unfile: { files: undefined },
  ask: { isAsking: true },
  askMore: { isAsking: true },
  resume: { isAsking: undefined },
};

/** This and `applyText` give what to tell the person, if the card's change does not say it all. */
export async function applyPress(
  tools: Tools,
  message: Incoming,
  cardId: number,
  press: Press & Shown,
): Promise<string | undefined> {
  const { question, words } = message;
  const { verb, inputVersion } = press;
  const draft = await draftFor(tools, message, verb === 'askMore' ? undefined : cardId);
  const isStale =
    isOpenAct(question, 'deny') && ['approve', 'deny'].includes(verb) && inputVersion !== question.inputVersion;
  if (isStale || !isStillOffered(message, draft, press)) {
    await message.redraw();
    return isStale ? words.pressWasStale : whyNotOffered(question, words);
  }
  const next = { ...draft, turn: draft.turn + 1 };
  if (changes[verb]) return carryOut(tools, message, { draft: { ...next, ...changes[verb] } });
  if (verb === 'askText') return askBack(tools, message, draft.text ?? '', { ...next, text: undefined });
  const dialogue = dialogueOf(question);
  if (verb === 'skip' || !dialogue)
    return message.skip().then(() => (question.type === 'notice' ? words.youDismissed : words.youSkipped), toReply);
  const outcome = dialogue.press(question, draft, press, words);
  return carryOut(tools, message, 'answer' in outcome ? { answer: { ...outcome.answer, inputVersion } } : outcome);
}

function isStillOffered(message: Incoming, draft: Draft, press: Press & Shown): boolean {
  const { verb, index, turn } = press;
  // It is under one of the agent's messages, and not on the card.
  if (verb === 'askMore') return isOpenAct(message.question, 'message');
  // A box that is ticked twice offers the opposite by the second time.
  const kindOf = (each: Press): string => (each.verb === 'untick' ? 'tick' : each.verb);
  const isOffered = offerOf(message, draft)
    .rows.flat()
    .some((button) => kindOf(button) === kindOf(press) && button.index === index);
  const isCurrent = turn === draft.turn && (message.receipt?.parts ?? 0) >= partsOf(message).length;
  // To refuse is safe whatever the card showed.
  return isOffered && (isCurrent || verb === 'skip' || verb === 'deny');
}

export async function applyText(tools: Tools, message: Incoming, sent: Sent): Promise<string | undefined> {
  const { question, isWaiting, words } = message;
  const { typedId, file } = sent;
  const canAsk = isOpenAct(question, 'message');
  if (!isWaiting && !canAsk) return whyNotOffered(question, words);
  const before = await draftFor(tools, message, sent.cardId);
  // After a crash, Telegram sends the last message again.
  if (typedId <= (before.typedId ?? 0)) return void (await message.redraw());
  const draft = { ...before, typedId };

  if (sent.isAside || draft.isAsking) {
    const next = { ...draft, turn: draft.turn + 1, isAsking: undefined };
    if (!canAsk) return carryOut(tools, message, { draft: next }).then(() => words.noMoreMessages);
    return file ? words.takesNoFile : askBack(tools, message, sent.text, next);
  }
  const outcome = outcomeOf(message, draft, sent);
  return carryOut(
    tools,
    message,
    'problem' in outcome && canAsk ? { problem: `${outcome.problem} ${words.mayAsk}` } : outcome,
  );
}

function outcomeOf({ question, isWaiting, words }: Incoming, draft: Draft, sent: Sent): Outcome {
  if (!isWaiting) return { problem: whyNotOffered(question, words) };
  const dialogue = dialogueOf(question);
  if (!dialogue) return { problem: words.deleteSecret };
  if (!sent.file) return dialogue.type(question, draft, sent, words);
  return dialogue.attach?.(question, draft, sent.file, sent, words) ?? { problem: words.takesNoFile };
}

/** The key keeps an update that comes again from being sent twice. */
function askBack(tools: Tools, message: Incoming, text: string, draft: Draft): Promise<string | undefined> {
  return message
    .sendMessage(text, { key: `${message.handle}:${draft.turn}:${draft.typedId ?? 0}` })
    .then(() => carryOut(tools, message, { draft }), toReply);
}

async function draftFor({ host }: Tools, message: Incoming, cardId: number | undefined): Promise<Draft> {
  const draft = (await readDraft(host, message)) ?? firstDraft(message.question);
  if (cardId === undefined || cardId === message.receipt?.cardId) return draft;
  const withStray = { ...draft, strayId: cardId };
  await writeDraft(host, message, withStray);
  return withStray;
}

async function carryOut({ host, download }: Tools, message: Incoming, outcome: Outcome): Promise<string | undefined> {
  if ('problem' in outcome) return outcome.problem;
  if ('answer' in outcome) {
    const answer = await withFiles(message.question, outcome.answer, download);
    return message.respond(answer).then(() => thanksFor(message, answer), toReply);
  }
  await writeDraft(host, message, outcome.draft);
  await writeLatest(host, message);
  await message.redraw();
  return undefined;
}

function thanksFor({ question, words }: Incoming, { approved, remember }: AnswerInput): string {
  if (approved === undefined) return question.type === 'notice' ? words.youReplied : words.youAnswered;
  return remember ? words.youGranted : approved ? words.youApproved : words.youDenied;
}

function toReply(error: unknown): string {
  if (isRefusal(error)) return error.message;
  throw error;
}
