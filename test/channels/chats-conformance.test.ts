import { slack } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import { describeChannel } from 'askuser/testing/conformance';
import { expect } from 'vitest';
import { labelsOf, startSlack, wordsOf } from './slack/stand-in/index.ts';
import { startBotApi, TOKEN } from './telegram/bot-api.ts';

const linksIn = (value) => JSON.stringify(value).match(/https:[^"|>]+/g) ?? [];

describeChannel(
  'telegram',
  async ({ clock }) => {
    const api = await startBotApi({ chats: [101, 102], now: clock.now });
    return {
      addresses: [101, 102],
      channel: (people) => telegram({ token: TOKEN, apiUrl: api.url, people }),
      read: (chat) => api.messagesIn(chat).map(({ text, keyboard }) => `${text}\n${JSON.stringify(keyboard)}`),
      setDown: (isDown) => Object.assign(api, { isDown }),
      press: (chat, label, sender) => api.press(api.messagesIn(chat).at(-1), new RegExp(`${label}$`), sender),
      async write(chat, kind, text) {
        if (kind === 'message') await api.press(api.messagesIn(chat).at(-1), /Ask the agent/);
        await api.reply(api.messagesIn(chat).at(-1), text);
      },
    };
  },
  { takesAnswers: true, talks: true },
);

describeChannel(
  'slack',
  async ({ clock }) => {
    const api = await startSlack({ clock });
    const addresses = ['UALICE0001', 'UBOB000001'];
    for (const address of addresses) api.person(address);
    return {
      addresses,
      channel: (people) => slack({ ...api.options, people }),
      read: (id) =>
        api
          .person(id)
          .messages()
          .map((message) => [wordsOf(message), ...labelsOf(message), ...linksIn(message)].join('\n')),
      setDown(isDown) {
        for (const method of ['auth.test', 'conversations.open', 'chat.postMessage'])
          api.disturb(method, () => (isDown ? 503 : undefined));
      },
      async press(id, label, sender) {
        // Slack keeps no press for an app that is not connected yet.
        await expect.poll(() => api.person(sender).press(label, api.person(id).messages().at(-1))).toBe(true);
      },
      async write(id, kind, text) {
        const [button, field] = kind === 'reply' ? ['Reply…', 'Your reply'] : ['💬 Ask the agent…', 'Your question'];
        await expect.poll(() => api.person(id).press(button)).toBe(true);
        await expect.poll(() => api.person(id).modal).toBeDefined();
        await api.person(id).submit({ [field]: text });
      },
    };
  },
  { takesAnswers: true, talks: true },
);
