import type { ChannelAddress, RateLimit } from '@askuser/server';
import { isPrivateChat } from './bot.ts';

export const rateLimits = {
  bot: { calls: 30, perMs: 1_000 },
  sendsToChat: { calls: 1, perMs: 1_000, isPerAddress: true },
  group: { calls: 20, perMs: 60_000, isPerAddress: true },
  // Telegram states no limit for rewrites alone. These keep a third of the bot's calls for new questions.
  rewrites: { calls: 20, perMs: 1_000 },
  rewritesInChat: { calls: 1, perMs: 1_000, isPerAddress: true },
} satisfies Record<string, RateLimit>;

/** The chat's own comes first, since a wait that Telegram asks for is as a rule that chat's. */
export function limitsOn(kind: 'send' | 'rewrite', chat: ChannelAddress): (keyof typeof rateLimits)[] {
  const group = isPrivateChat(chat) ? [] : (['group'] as const);
  return kind === 'send' ? ['sendsToChat', ...group, 'bot'] : ['rewritesInChat', ...group, 'rewrites', 'bot'];
}
