import { slack } from '@askuser/channels/slack';
import { UsageError } from '../../failure.ts';
import { oneLine } from '../../printable.ts';
import type { ChannelSetup } from '../channel-module.ts';
import { createPairing } from '../pairing.ts';
import { isBare } from '../switches.ts';
import { through } from '../through.ts';

interface Settings {
  botToken: string;
  appToken: string;
  apiUrl?: string;
}

export const slackSetup: ChannelSetup<Settings, string> = {
  read(flags, remembered) {
    const apiUrl = process.env.ASKUSER_SLACK_API_URL?.trim() || remembered?.apiUrl;
    // Remembered tokens go only to the server that they were given for.
    const earlier = remembered?.apiUrl === apiUrl ? remembered : undefined;
    const botToken = tokenIn('ASKUSER_SLACK_BOT_TOKEN', 'xoxb-', earlier?.botToken);
    const appToken = tokenIn('ASKUSER_SLACK_APP_TOKEN', 'xapp-', earlier?.appToken);
    return { settings: { botToken, appToken, apiUrl }, address: addressIn(String(flags.slack).trim()) };
  },

  describe: ({ apiUrl }, address) => `The Slack member ${address}${through(apiUrl)}`,

  create(settings, context) {
    const { people, delayMs } = context;
    const { newCode, onStart } = createPairing('Slack', context);
    async function onMessage({ text, address }: { text: string; address: string }): Promise<string | undefined> {
      // Slack keeps the formatting of what is pasted.
      const code = /^[\s`*]*([\w-]{22})[\s`*]*$/.exec(text)?.[1];
      if (code === undefined) return undefined;
      return (
        (await onStart({ code, address })) ?? 'That code is no longer good. "askuser channels add slack" makes another.'
      );
    }
    return {
      channel: slack({ ...settings, people, delayMs, onMessage }),
      canPair: true,
      async invite({ user, hideLink }) {
        if (people[user] !== undefined) return undefined;
        const name = oneLine(JSON.stringify(user));
        if (hideLink)
          return `${name} has no Slack member, and a code that pairs one is printed only to a terminal. Copy the member ID from a profile, and give it as --slack ID.`;
        return [
          `To answer as ${name} in Slack, find your app under Apps, and send it this code.`,
          'It works once, within an hour, for whoever is first:',
          newCode(user),
        ].join('\n');
      },
    };
  },
};

function tokenIn(variable: string, start: string, remembered: string | undefined): string {
  const token = process.env[variable]?.trim() || remembered;
  if (token?.startsWith(start)) return token;
  throw new UsageError(
    `--slack needs ${variable}: the app's token that starts with "${start}". Make the app at https://api.slack.com/apps, from the slack-manifest.json in this package.`,
  );
}

function addressIn(flag: string): string | undefined {
  if (isBare(flag)) return undefined;
  if (/^[UW][A-Z\d]+$/.test(flag)) return flag;
  // It is not quoted, since it may well be a token.
  throw new UsageError('--slack takes nothing, or a member ID such as U012AB3CD. The tokens go in variables.');
}
