import { ChannelError, isAskUserError } from '@askuser/core';
import type { Api } from 'grammy';
import type { Update } from 'grammy/types';
import { shorten } from '../chat/index.ts';
import { allowing, apiOf, type Bot } from './bot.ts';
import { watchForGap } from './gap.ts';
import { limitsOn } from './rate-limits.ts';
import { formatOf, inert } from './rich-text.ts';
import type { SlowChats } from './slow-chats.ts';
import { type Receiver, receiveMessage, receivePress, wordsFor } from './updates.ts';

const POLL_SECONDS = 25;
/** The next press waits for the reply to this one. */
const REPLY_SECONDS = 5;
const LONGEST_NOTICE = 200;

/**
 * Telegram keeps an update until a later one is asked for, so one that is not dealt with here comes again, to whichever
 * server listens next. They are taken one at a time, so that only the last can come twice, and never after its successor.
 */
export async function listen(bot: Bot, receiver: Receiver, slowChats: SlowChats, signal: AbortSignal): Promise<void> {
  const [polling, replying] = [apiOf(bot, signal), apiOf(bot, signal, REPLY_SECONDS)];
  const { host } = receiver;
  const onPolled = watchForGap(host);

  async function take(update: Update): Promise<void> {
    const sender = (update.callback_query ?? update.message)?.from;
    const { failed } = await wordsFor(receiver, sender);
    if (!slowChats.hasRoomFor(sender?.id)) return tell(update, failed);
    await slowChats.run(host, sender?.id, async (isConfirmed, onSlow) => {
      const words = await receive({ ...receiver, onSlow }, update).catch((error: unknown) => {
        if (signal.aborted || (isAskUserError(error, 'unavailable') && !isConfirmed())) throw error;
        // Any other failure would come again too, and hold up everyone's presses.
        host.report(error);
        return failed;
      });
      await tell(update, words);
    });
  }

  async function tell(update: Update, words: string | undefined): Promise<void> {
    if (update.message && words) host.noteCall(limitsOn('send', update.message.chat.id), update.message.chat.id);
    await reply(replying, update, words).catch((error: unknown) => signal.aborted || host.report(error));
  }

  let offset: number | undefined;
  try {
    // The first poll comes back at once, to show that Telegram can be heard.
    for (let timeout = 0; !signal.aborted; timeout = POLL_SECONDS) {
      const [update] = await polling.getUpdates({
        offset,
        limit: 1,
        timeout,
        allowed_updates: ['message', 'callback_query'],
      });
      // An offset is used once: after a quiet week, Telegram numbers its updates afresh.
      offset = update && update.update_id + 1;
      if (update) await take(update);
      await onPolled();
      host.noteHearing();
    }
  } catch (error) {
    if (signal.aborted) return slowChats.settled();
    // No refusal of a poll is for good: it may come from a proxy, or from a Bot API server that is restarting.
    throw error instanceof ChannelError && error.isPermanent ? new ChannelError(error.message) : error;
  }
  await slowChats.settled();
}

async function receive(receiver: Receiver, { callback_query, message }: Update): Promise<string | undefined> {
  if (callback_query) return receivePress(receiver, callback_query);
  return message && receiveMessage(receiver, message);
}

async function reply(api: Api, { callback_query, message }: Update, words: string | undefined): Promise<void> {
  if (callback_query) {
    // Also with nothing to say, or the button spins. One that was pressed while no server listened is too old for this.
    const text = words && shorten(words, LONGEST_NOTICE);
    await api.answerCallbackQuery(callback_query.id, { text }).catch(allowing(/query is too old/));
  } else if (message && words) {
    const text = inert(shorten(words, 4_096));
    await api.sendMessage(message.chat.id, text.text, formatOf(text));
  }
}
