import { telegram } from '@askuser/channels/telegram';
import { UsageError } from '../../failure.ts';
import { oneLine } from '../../printable.ts';
import { withQrCode } from '../../qr-code.ts';
import type { ChannelSetup } from '../channel-module.ts';
import { createPairing } from '../pairing.ts';
import { isBare } from '../switches.ts';
import { through } from '../through.ts';

interface Settings {
  token: string;
  apiUrl?: string;
}

export const telegramSetup: ChannelSetup<Settings> = {
  read(flags, remembered) {
    const apiUrl = process.env.ASKUSER_TELEGRAM_API_URL?.trim() || remembered?.apiUrl;
    // A remembered token goes only to the server that it was given for.
    const token = process.env.ASKUSER_TELEGRAM_TOKEN?.trim() || (remembered?.apiUrl === apiUrl && remembered?.token);
    if (!token) {
      throw new UsageError(
        "--telegram needs a bot's token in ASKUSER_TELEGRAM_TOKEN. To get one, send /newbot to @BotFather in Telegram.",
      );
    }
    return { settings: { token, apiUrl }, address: addressIn(String(flags.telegram).trim()) };
  },

  describe: ({ apiUrl }, address) => `The Telegram chat ${address}${through(apiUrl)}`,

  create(settings, context) {
    const { people, delayMs } = context;
    const { newCode, onStart } = createPairing('Telegram', context);
    const channel = telegram({ ...settings, people, delayMs, onStart });
    return {
      channel,
      canPair: true,
      async invite({ user, hideLink, signal }) {
        // A code is a way in, so there is none unless it is needed.
        if (people[user] !== undefined) return undefined;
        const name = oneLine(JSON.stringify(user));
        if (hideLink)
          return `${name} has no Telegram chat, and a code that pairs one is printed only to a terminal. Send /start to the bot, and give its reply as --telegram ID.`;
        const link = oneLine(await channel.startLink(newCode(user), signal));
        return [
          `To answer as ${name} in Telegram, open this link or scan the code, and press Start.`,
          'It works once, within an hour, for whoever is first:',
          withQrCode(link),
        ].join('\n');
      },
    };
  },
};

function addressIn(flag: string): number | undefined {
  if (isBare(flag)) return undefined;
  if (/^-?[1-9]\d{0,15}$/.test(flag)) return Number(flag);
  // It is not quoted, since it may well be the token.
  throw new UsageError(
    "--telegram takes nothing, or a numeric Telegram id. The bot's token goes in ASKUSER_TELEGRAM_TOKEN.",
  );
}
