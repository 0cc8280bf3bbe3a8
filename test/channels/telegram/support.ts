import { telegram } from 'askuser/channels/telegram';
import { manualClock } from 'askuser/testing';
import { start } from '../engine-support.ts';
import { unpaced } from '../stated-limits.ts';
import { startBotApi, TOKEN } from './bot-api.ts';

export const [ALICE, BOB, STRANGER, GROUP] = [101, 102, 666, -100500];
export const options = [
  { id: 'eu', label: 'Europe' },
  { id: 'us', label: 'America' },
];

/** A server with the channel, on a manual clock. The default user is at `ALICE`. */
export async function setUp({ people = { default: ALICE }, onStart = undefined, ...settings } = {}) {
  const clock = manualClock(new Date('2027-01-30T12:00:00Z'));
  const api = await startBotApi({ chats: [ALICE, BOB, GROUP], now: clock.now });
  const startServer = (more = {}) =>
    start([unpaced(telegram({ token: TOKEN, apiUrl: api.url, people, onStart }))], { clock, ...settings, ...more });
  const running = startServer();
  const flushed = async (acting) => {
    const told = await acting;
    await running.server.flush();
    return told;
  };
  /** The latest message that tells of a question's status. It changes as the bot rewrites it. */
  const card = (chat = ALICE) =>
    api.messagesIn(chat).findLast(({ text }) => /^(?:(?:⚠️|⏰|You can read).*\n)*.* (asks|says)/.test(text));
  return {
    ...running,
    api,
    card,
    startServer,
    press: (label, chat = ALICE) => flushed(api.press(card(chat), label)),
    reply: (text, chat = ALICE) => flushed(api.reply(card(chat), text)),
    say: (text, more = {}) => flushed(api.say(ALICE, text, more)),
    get: ({ id }) => running.agent.questions.get(id),
  };
}
