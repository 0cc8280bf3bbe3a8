import { ChannelError, invalidAt } from '@askuser/core';
import type { Channel, ChannelAddress } from '@askuser/server';
import { translated, unpaced } from '../chat/index.ts';
import { phrasebookOf } from '../labels/words.ts';
import { apiOf, isPrivateChat } from './bot.ts';
import { downloader } from './files.ts';
import { listen } from './listen.ts';
import { readOptions, type TelegramOptions } from './options.ts';
import { limitsOn, rateLimits } from './rate-limits.ts';
import { type Receipt, reconcile } from './reconcile.ts';
import { formatOf, inert, joined, quoted } from './rich-text.ts';
import { SlowChats } from './slow-chats.ts';

export type { ChannelLabels } from '../labels/en.ts';
export type { TelegramOptions };

/** What `telegram` returns: a channel that can also make pairing links. */
export interface TelegramChannel extends Channel {
  /** A link that opens a chat with the bot, and passes `code` to `onStart`: 1 to 64 letters, digits, `-` and `_`. */
  startLink(code: string, signal?: AbortSignal): Promise<string>;
}

/**
 * Sends questions to Telegram, and takes their answers there. It polls, so the server needs no public address.
 *
 * @example
 * createAskUserServer({ store, channels: [telegram({ token, people: { alice: 12345 } })] });
 */
export function telegram(options: TelegramOptions): TelegramChannel {
  const { name = 'telegram', people, delayMs, onStart } = options;
  const bot = readOptions(options);
  const phrasebook = phrasebookOf(options.labels);

  const slowChats = new SlowChats();
  const botId = Number.parseInt(bot.token, 10);

  const channel: Channel<ChannelAddress, Receipt> = {
    name,
    people,
    delayMs,
    secrets: [bot.token],
    rewrites: 'sparingly',
    rateLimits,
    ownerOf: (id) => (isPrivateChat(id) ? `telegram:${Number(id)}` : undefined),
    async check(signal) {
      const { url } = await apiOf(bot, signal).getWebhookInfo();
      if (url)
        throw new ChannelError(
          'This Telegram bot has a webhook, which gets its answers. Delete that, or make another bot.',
        );
    },
    reconcile: async (message, host) => reconcile(apiOf(bot, message.signal), await phrasebook.worded(message), host),
    async notify(given) {
      const { address, locale, signal, paced = unpaced } = given;
      const { title, text } = translated(given, await phrasebook.wordsIn(locale));
      const notice = joined([inert(title), quoted(text)]);
      await paced(limitsOn('send', address), () =>
        apiOf(bot, signal).sendMessage(address, notice.text, formatOf(notice)),
      );
    },
    listen: (host, signal) =>
      listen(bot, { host, phrasebook, botId, onStart, download: downloader(bot, signal) }, slowChats, signal),
  };

  async function startLink(code: string, signal: AbortSignal = new AbortController().signal): Promise<string> {
    if (!/^[\w-]{1,64}$/.test(code)) throw invalidAt('code', 'must be 1 to 64 letters, digits, "-" and "_".');
    const { username } = await apiOf(bot, signal).getMe();
    return `https://t.me/${username}?start=${code}`;
  }
  return { ...channel, startLink };
}
