// One server with all five surfaces on it. Each is read as its person would read it, and gives the same plain words.

import { slack as slackChannel } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import { manualClock } from 'askuser/testing';
import { createAskUserTool } from 'askuser/tools';
import { withApproval } from 'askuser/tools/ai-sdk';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { inboxResponse } from '../../packages/ui/src/inbox/index.ts';
import * as slackStandIn from '../channels/slack/stand-in/index.ts';
import { unpaced } from '../channels/stated-limits.ts';
import { labelsOf, startBotApi, TOKEN } from '../channels/telegram/bot-api.ts';
import { sandbox } from '../cli/support.ts';
import { enter, escapeKey, openTerminal } from '../cli/terminal.ts';
import { createLocalServer } from '../support/server.ts';

/** How each act is worded, on any surface. An offer to edit counts though a chat sends its person to a browser for it. */
const wordsOfActs = {
  answer: /Europe/,
  approve: /^Approve$/,
  edit: /^Edit |To edit the action|\(editable\)/,
  grant: /from now on|and remember/i,
  deny: /^Deny/,
  skip: /^Skip/,
};
const actsIn = (offers) =>
  Object.keys(wordsOfActs).filter((act) => offers.some((offer) => wordsOfActs[act].test(offer)));
const endingIn = (text = '') => /approved|denied|answered|skipped|expired|cancelled/i.exec(text)?.[0].toLowerCase();

function chat(read) {
  return {
    text: () => read().text,
    acts: () => actsIn([...read().buttons, ...(read().text.match(/To edit the action/) ?? [])]),
    ending: () => endingIn(/(✅|⛔|⏭|⌛|🚫).*/.exec(read().text)?.[0]),
  };
}

function inTerminal({ screen, terminal }, current) {
  const text = () => screen().slice(screen().indexOf(current.title) >>> 0);
  // A prompt that was cut off stays on screen, with more below it.
  const prompt = () => /◆[^◆]*└\s*$/.exec(text())?.[0] ?? '';
  const rows = () => [...prompt().matchAll(/[●○] (.*)/g)].map(([, label]) => label.trim());
  const until = (words) => expect.poll(prompt).toContain(words);
  return {
    // Undoes the wrapping of lines.
    text: () => text().replace(/ *\n[│ ]*/g, ' '),
    async acts() {
      const offered = rows();
      if (!prompt().includes('No answer yet')) return actsIn(offered);
      terminal.write(escapeKey);
      await until('○ Skip');
      const waysOut = rows();
      terminal.write(enter);
      await until('No answer yet');
      return actsIn([...offered, ...waysOut]);
    },
    ending: () =>
      endingIn(
        text()
          .match(/^[▲●] {2}.*/gm)
          ?.at(-1),
      ),
  };
}

function onPage(page) {
  const pane = page.locator('.pane');
  const shown = (selector) => pane.locator(selector).filter({ visible: true }).allInnerTexts();
  return {
    text: async () => (await shown('form, article')).join('\n'),
    async acts() {
      const editors = await shown('[part=action] :is(input, textarea)');
      return actsIn([...(await shown('button, label')).map((each) => each.trim()), ...editors.map(() => '(editable)')]);
    },
    ending: async () => endingIn((await shown('.facts .status'))[0]),
  };
}

export async function startSurfaces(profile) {
  const box = await sandbox();
  const clock = manualClock(Date.UTC(2027, 0, 31, 9));
  const [bot, slack] = await Promise.all([
    startBotApi({ chats: [101], now: clock.now }),
    slackStandIn.startSlack({ clock }),
  ]);
  const member = slack.person('UDEFAULT01');
  const channels = [
    telegram({ token: TOKEN, apiUrl: bot.url, people: { default: 101 } }),
    slackChannel({ ...slack.options, people: { default: member.id } }),
  ];
  const server = createLocalServer({ clock, channels: channels.map(unpaced) });
  onTestFinished(() => server.close());
  await server.listen({ port: box.port, fallback: inboxResponse });
  const agent = box.agent({ name: 'deployer' });
  const clients = Object.fromEntries(['default', 'fay', 'fred'].map((user) => [user, box.user({ user })]));
  const page = await profile.newPage();
  const current = { title: '' };

  function callTool({ title, input, ...options }) {
    if (!input)
      return createAskUserTool(agent, options).execute({
        question: title,
        options: [
          { id: 'eu', label: 'Europe' },
          { id: 'us', label: 'America' },
        ],
        multiple: false,
      });
    const run = { inputSchema: z.object({ command: z.string() }), execute: () => 'ran' };
    return withApproval(agent, run, { name: 'run', question: title, ...options }).execute(input, {
      toolCallId: title,
      messages: [],
    });
  }

  return {
    page,
    agent,
    clients,
    clock,
    surfaces: {
      page: onPage(page),
      terminal: inTerminal(openTerminal(box.env), current),
      telegram: chat(() => ({ text: bot.messagesIn(101).at(-1).text, buttons: labelsOf(bot.messagesIn(101).at(-1)) })),
      slack: chat(() => ({
        text: slackStandIn.wordsOf(member.messages().at(-1)),
        buttons: slackStandIn.labelsOf(member.messages().at(-1)),
      })),
    },
    /** A tool asks: a gated one if there is an `input`, and otherwise `ask_user`. `told` gives what its model then reads. */
    async ask(asking) {
      const result = callTool(asking);
      const find = () => clients.default.getState().pending.find(({ question }) => question === asking.title);
      await expect.poll(find).toBeDefined();
      const { id } = find();
      current.title = asking.title;
      await Promise.all([server.flush(), page.goto(`${box.url}/#question=${id}`)]);
      const told = async () => {
        const given = await result;
        return given === 'ran' ? { status: 'approved', message: '' } : given;
      };
      return { id, told };
    },
  };
}
