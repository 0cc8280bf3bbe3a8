import { slack as slackChannel } from 'askuser/channels/slack';
import { memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { approval, start, text } from '../channels/engine-support.ts';
import { labelsOf, startSlack } from '../channels/slack/stand-in/index.ts';
import { openModal } from '../channels/slack/support.ts';
import { unpaced } from '../channels/stated-limits.ts';

// The same in every workspace, so that only the workspace tells its holders apart.
const MEMBER = 'UFAY000001';

async function setUp({ paced = unpaced } = {}) {
  const clock = manualClock();
  const [slack, store] = [await startSlack({ clock }), memoryStore({ clock })];
  const [acme, globex] = ['TACME', 'TGLOBEX'].map(slack.install);
  const workspaces = { acme, globex };
  const { appToken, apiUrl } = slack.options;
  async function run() {
    const channel = slackChannel({
      appToken,
      apiUrl,
      workspace: ({ tenant }) => workspaces[tenant],
      people: () => MEMBER,
    });
    const app = start([paced(channel)], { clock, store });
    await expect.poll(slack.connections).toBe(1);
    async function ask(tenant, question = approval) {
      const agent = app.newAgent('billing', { role: 'agent', name: 'billing', tenant, users: '*' });
      const { id } = await agent.questions.post(question, { user: 'fay' });
      await app.server.flush();
      return async () => (await agent.questions.get(id)).status;
    }
    return { ...app, ask };
  }
  return { ...(await run()), run, slack, workspaces, atAcme: acme.person(MEMBER), atGlobex: globex.person(MEMBER) };
}

it("serves each tenant in its own workspace over one connection, and takes no press from another's", async () => {
  const { ask, atAcme, atGlobex, slack, errors } = await setUp();
  const [acme, globex] = [await ask('acme'), await ask('globex', text)];
  await atGlobex.press('Approve', atAcme.messages()[0]);
  await expect.poll(atGlobex.replies).toEqual([expect.stringContaining('not put to you')]);
  expect(await acme()).toBe('pending');

  await atAcme.press('Approve');
  await openModal(atGlobex, 'Answer…');
  await atGlobex.submit({ 'Your answer': 'eu' });
  expect([await acme(), await globex(), slack.connections(), errors]).toEqual(['answered', 'answered', 1, []]);
});

it('follows a tenant that connects its Slack, and that moves to another', async () => {
  const { ask, workspaces, slack, server } = await setUp();
  const [first, second] = ['TFIRST', 'TSECOND'].map(slack.install);
  const [before, after] = [first.person(MEMBER), second.person(MEMBER)];
  await ask('initech');
  workspaces.initech = first;
  await server.sendPending('fay', 'initech');
  await server.flush();
  expect(before.messages().map(labelsOf)).toEqual([expect.arrayContaining(['Approve'])]);

  const waiting = await ask('initech');
  workspaces.initech = second;
  await before.press('Approve');
  const later = await ask('initech');
  await after.press('Approve');
  expect([await waiting(), await later(), before.messages().length]).toEqual(['pending', 'answered', 2]);
});

it.each([
  ['gives nonsense', () => ({ botToken: 'xoxb-secret' }), 'workspace must give { botToken, teamId }'],
  ['throws', () => Promise.reject(new Error('The database is down')), 'The database is down'],
])("refuses only its own tenant's presses while workspace %s", async (_, broken, reason) => {
  const { ask, workspaces, atAcme, atGlobex, errors } = await setUp();
  const [acme, globex] = [await ask('acme'), await ask('globex')];
  Object.defineProperty(workspaces, 'acme', { get: broken });
  atAcme.press('Approve');
  await atGlobex.press('Approve');
  await expect.poll(() => errors.join()).toContain(reason);
  expect([await acme(), await globex(), errors.join()]).toEqual([
    'pending',
    'answered',
    expect.not.stringContaining('secret'),
  ]);
});

it("keeps a wait that Slack asks of one tenant from another's messages", async () => {
  const { ask, slack, atAcme, atGlobex, clock } = await setUp({ paced: (channel) => channel });
  slack.rateLimit('chat.postMessage', 60);
  await ask('acme');
  slack.rateLimit('chat.postMessage', 0);
  await clock.advance(2_000);
  await ask('globex');
  expect([atAcme.messages().length, atGlobex.messages().length]).toEqual([0, 1]);
});

it('tells someone who writes to the app that it goes nowhere, also after a restart', async () => {
  const { ask, close, run, slack, atAcme } = await setUp();
  await ask('acme');
  await close();
  await expect.poll(slack.connections).toBe(0);
  await run();
  await atAcme.say('yes');
  await expect
    .poll(() => atAcme.messages().map(({ text }) => text))
    .toContainEqual(expect.stringContaining('goes to no agent'));
});

it('takes a workspace or a bot token, and not both', () => {
  const options = { appToken: 'xapp-1', people: () => MEMBER };
  expect(() => slackChannel({ ...options, botToken: 'xoxb-1', workspace: () => undefined })).toThrow(
    'in place of botToken',
  );
  expect(() => slackChannel(options)).toThrow('botToken must be');
});
