// A sample from format 2 on, with the real channels: what people were in the middle of in Telegram and Slack.
// It uses nothing that 0.1 lacks, so that 0.1 can write it.
import { slack as slackChannel } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import { createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, manualClock } from 'askuser/testing';
import { expect } from 'vitest';
import { startSlack } from '../../channels/slack/stand-in/index.ts';
import { startBotApi, TOKEN } from '../../channels/telegram/bot-api.ts';
import { HOUR, limits } from './teams.ts';

export const [FAY, FLO, TOM, SAM] = [101, 102, 103, 'USAM000001'];
export const refund = {
  question: 'Refund order 42?',
  action: { name: 'refund', input: { amount: 120 } },
  attachments: [{ type: 'diff', title: 'Ledger', text: '-120\n+0' }],
};
export const allThree = { key: 'refund', users: ['fay', 'flo', 'sam'], quorum: 3, timeoutMs: 8 * HOUR };
export const shipping = {
  type: 'form',
  question: 'Where should it ship?',
  fields: [
    { id: 'name', type: 'text', label: 'Name' },
    { id: 'count', type: 'number', label: 'Count' },
  ],
};
export const job = { to: 'clerk', instruction: 'Close the books' };
export const cardIn = (bot, chat) => bot.messagesIn(chat).findLast(({ text }) => text?.includes(' asks'));

/** The server's options, and the stand-ins, which show the messages of `earlier`. */
export async function startChats(clock, earlier = { telegram: [], slack: [] }) {
  const bot = await startBotApi({ chats: [FAY, FLO, TOM], now: clock.now, earlier: earlier.telegram });
  const slack = await startSlack({ clock });
  slack.messages.push(...earlier.slack);
  const channels = [
    telegram({ token: TOKEN, apiUrl: bot.url, people: { fay: FAY, flo: FLO, tom: TOM } }),
    slackChannel({ ...slack.options, people: { sam: SAM } }),
  ].map((channel) => ({ ...channel, rateLimits: undefined }));
  const links = { url: 'https://ask.example.com/', secret: 's'.repeat(32) };
  return { bot, slack, sam: slack.person(SAM), options: { clock, limits, channels, links } };
}

/** Gives what the clients and the chats saw. */
export async function fill(store) {
  const clock = manualClock(new Date('2026-01-01T00:00:00Z'));
  const { bot, slack, options } = await startChats(clock);
  const kit = createTestKit({ ...options, store });
  const { agent, server } = kit;

  const { id } = await agent.questions.post({ type: 'approval', ...refund }, allThree);
  await agent.questions.post(shipping, { key: 'shipping', user: 'tom', timeoutMs: 8 * HOUR });
  await server.flush();
  await bot.press(cardIn(bot, FAY), 'Approve');
  await bot.reply(cardIn(bot, TOM), 'Ann');
  createAgentClient({ transport: localTransport(server), name: job.to }).serve(() => {
    throw new UsageLimitError({ retryAt: clock.now() + HOUR, checkpoint: { page: 7 } });
  });
  await agent.tasks.post(job, { key: 'books', user: 'default' });
  await expect.poll(() => agent.tasks.get({ key: 'books' })).toMatchObject({ status: 'parked' });
  await server.flush();

  const link = await server.linkTo(id, { user: 'flo' });
  const seen = {
    now: clock.now(),
    link,
    questions: (await server.audit()).items,
    telegram: [FAY, FLO, TOM].flatMap(bot.messagesIn),
    slack: slack.messages,
  };
  await kit.close();
  return seen;
}
