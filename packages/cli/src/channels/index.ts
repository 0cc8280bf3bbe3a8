// The table of channels.
import type { ChannelModule } from './channel-module.ts';
import { emailModule } from './email/flags.ts';
import { ntfyModule } from './ntfy/flags.ts';
import { slackModule } from './slack/flags.ts';
import { telegramModule } from './telegram/flags.ts';

export const channelModules: readonly ChannelModule[] = [telegramModule, slackModule, ntfyModule, emailModule];

export function moduleOf(name: string): ChannelModule {
  return channelModules.find((module) => module.name === name) as ChannelModule;
}
