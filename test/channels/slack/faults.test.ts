import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { slack as slackChannel } from 'askuser/channels/slack';
import { memoryStore } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { labelsOf, wordsOf } from './stand-in/index.ts';
import { connected, links, openModal, people, refund, regions, startServer, workspace } from './support.ts';

function database() {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-slack-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return () => sqliteStore({ path: join(folder, 'askuser.db') });
}

/** A store whose commits go through `gate.before`. */
function gatedStore() {
  const gate = { before() {} };
  const store = memoryStore();
  const commit = store.commit.bind(store);
  store.commit = async (...given) => {
    await gate.before();
    return commit(...given);
  };
  return { gate, store };
}

describe('at the start', () => {
  it.each([
    [{ botToken: undefined }, 'botToken must be'],
    [{ appToken: 'xapp-one\nsecret' }, 'appToken must be'],
    [{ apiUrl: 'localhost' }, 'apiUrl must be'],
    [{ people: { alice: 'C0123ABCD' } }, 'people.alice must be a member ID'],
    [{ people: { alice: '@alice' } }, 'people.alice must be a member ID'],
  ])('refuses %j', async (given, words) => {
    const { slack } = await workspace();
    const make = () => slackChannel({ ...slack.options, people, ...given });
    expect(make).toThrow(expect.objectContaining({ code: 'invalid', message: expect.stringContaining(words) }));
    expect(make).not.toThrow(/secret/);
  });

  it.each([
    [{ botToken: 'xoxb-wrong' }, /invalid_auth\) the bot token/],
    [{ appToken: 'xapp-wrong' }, /invalid_auth\) the app-level token/],
    [{ botToken: 'xapp-stand-in-app' }, /not_allowed_token_type\) the bot token/],
  ])('reports %j, and does not quote it', async (channel, words) => {
    const { errors } = startServer(await workspace(), { channel });
    await expect.poll(() => errors.join('\n')).toMatch(words);
    expect(errors.join()).not.toMatch(/wrong|stand-in/);
  });

  it('names the scopes that the app lacks', async () => {
    const { errors } = startServer(await workspace({ scopes: ['chat:write', 'im:history'] }));
    await expect.poll(() => errors.join('\n')).toContain('lacks the scope files:write, im:write');
  });
});

it('ships a manifest with the scopes of all that it calls, and of the messages that it hears', async () => {
  const { ask, alice, bob, slack, card } = await connected();
  await ask({ ...refund, attachments: [{ type: 'code', text: 'a' }] });
  await bob.press('Approve', alice.messages().at(-1));
  await openModal(alice, 'Deny with a reason…');
  await alice.submit();
  await card();
  await expect.poll(bob.replies).toHaveLength(1);
  const needed = new Set([...slack.calls.flatMap(({ method }) => slack.scopeOf(method) ?? []), 'im:history']);
  const { oauth_config, settings } = JSON.parse(readFileSync('slack-manifest.json', 'utf8'));
  expect(new Set(oauth_config.scopes.bot)).toEqual(needed);
  expect(settings).toMatchObject({ socket_mode_enabled: true, interactivity: { is_enabled: true } });
  expect(JSON.parse(readFileSync('package.json', 'utf8')).files).toContain('slack-manifest.json');
});

it('sends nothing, and so no link, to a channel that a function gives', async () => {
  const { ask, slack, errors } = await connected({ links, channel: { people: async () => 'C0123ABCD' } });
  await ask({ type: 'form', question: 'What?', fields: [{ id: 'a', type: 'json', label: 'A' }] });
  expect([slack.messages, errors]).toEqual([[], [expect.stringContaining('must be a member ID')]]);
});

describe('when Slack fails', () => {
  it('tries a rewrite again, and lets a deleted message be', async () => {
    const { ask, slack, clock, card, alice, errors, user } = await connected();
    await ask(regions);
    slack.disturb('chat.update', () => 503);
    await alice.press('Europe');
    expect((await card()).buttons).toContain('Europe');
    slack.disturb('chat.update', () => undefined);
    await clock.advance(60_000);
    expect((await card()).buttons).toEqual([]);

    const { id } = await ask(regions);
    errors.length = 0;
    slack.messages.pop();
    await user.skip(id);
    await card();
    expect([slack.messages.length, errors]).toEqual([1, []]);
  });

  it('holds up neither an answer nor a close while a call hangs', async () => {
    const { agent, user, slack, close, clock } = await connected();
    slack.disturb('chat.postMessage', () => new Promise(() => {}));
    const { id } = await agent.questions.post(regions);
    await expect.poll(() => slack.callsOf('chat.postMessage')).toHaveLength(1);
    expect((await user.respond(id, { selected: ['eu'] })).status).toBe('answered');
    await close();
    await expect.poll(slack.sockets).toBe(0);
    expect(clock.pendingTimers()).toBe(0);
  });

  it('says so when the modal came too late to open', async () => {
    const { ask, slack, alice } = await connected();
    await ask({ type: 'text', question: 'Why?' });
    slack.disturb('views.open', () => slack.pass(3_001));
    await alice.press('Answer…');
    await expect.poll(alice.replies).toEqual([expect.stringContaining('Try again')]);
  });

  it('takes presses on the old connection until the next is open, when Slack asks for one', async () => {
    const { ask, slack, clock, alice, errors, card } = await connected();
    await expect.poll(() => slack.callsOf('apps.connections.open')).toHaveLength(2);
    const [first] = [await ask(regions), await ask(refund)];
    await clock.advance(60_000);
    let open: () => void;
    slack.disturb('apps.connections.open', () => new Promise((resolve) => (open = resolve)));
    const endOld = slack.refresh();
    await expect.poll(() => open).toBeDefined();
    expect(await alice.press('Europe', alice.messages()[0])).toBe(true);
    open();
    await expect.poll(slack.connections).toBe(2);
    expect([(await first()).status, errors]).toEqual(['answered', []]);
    // Slack takes turns, so one of these is acknowledged on the new connection, which has then been greeted.
    for (const words of ['Hello', 'Again']) await alice.say(words);
    endOld();
    await expect.poll(slack.connections).toBe(1);
    await card();
    expect([slack.messages.map(wordsOf).join(), errors]).toEqual([expect.not.stringContaining('press it again'), []]);
  });

  it('connects again after a wait when the connection breaks, and then asks for presses again', async () => {
    const { ask, slack, clock, alice, bob, errors, server } = await connected();
    await expect.poll(() => slack.callsOf('apps.connections.open')).toHaveLength(2);
    const asked = await ask(regions, { users: ['alice', 'bob'] });
    await alice.say('Hello');
    slack.disturb('apps.connections.open', () => 500);
    slack.drop();
    await expect.poll(() => errors).toHaveLength(1);
    await clock.advance(2_000);
    await expect.poll(() => errors).toHaveLength(2);
    const [card] = alice.messages();
    expect([await alice.press('Europe', card), (await server.stats()).channels[0].deaf]).toEqual([
      false,
      expect.anything(),
    ]);
    slack.disturb('apps.connections.open', () => undefined);
    await clock.advance(30_000);
    const again = expect.stringContaining('press it again');
    await expect.poll(() => [card, bob.messages()[0]].map(wordsOf)).toEqual([again, again]);
    expect((await server.stats()).channels).toEqual([{ name: 'slack' }]);
    await alice.press('Europe', card);
    await server.flush();
    expect([(await asked()).status, wordsOf(bob.messages()[0])]).toEqual([
      'answered',
      expect.not.stringContaining('again'),
    ]);
  });
});

describe('when the store fails', () => {
  it('acknowledges a press only once it is stored', async () => {
    const { gate, store } = gatedStore();
    const { ask, alice, slack } = await connected({ store });
    const asked = await ask(refund);
    gate.before = () => Promise.reject(new Error('The disk is full.'));
    const pressed = alice.press('Approve');
    await expect.poll(alice.replies).toEqual([expect.stringContaining('Try again')]);
    slack.pass(3_001);
    expect(await pressed).toBe(false);
    gate.before = () => {};
    expect(await alice.press('Approve')).toBe(true);
    expect((await asked()).status).toBe('answered');
  });

  it('keeps a modal open, with what was typed', async () => {
    const { gate, store } = gatedStore();
    const { ask, alice } = await connected({ store });
    const asked = await ask({ type: 'text', question: 'Why?' });
    await openModal(alice, 'Answer…');
    gate.before = () => Promise.reject(new Error('The disk is full.'));
    expect(await alice.submit({ 'Your answer': 'Because.' })).toEqual({
      'Your answer': expect.stringContaining('Try again'),
    });
    gate.before = () => {};
    await alice.submit({ 'Your answer': 'Because.' });
    expect((await asked()).answer.text).toBe('Because.');
  });
});

describe('with more than one server', () => {
  it('takes after a restart the buttons and the modal from before it, and rewrites their messages', async () => {
    const open = database();
    const first = await connected({ store: open() });
    const { alice, slack } = first;
    const [approval, text] = [await first.ask(refund), await first.ask({ type: 'text', question: 'Why?' })];
    await openModal(alice, 'Answer…');
    await first.close();
    await expect.poll(slack.sockets).toBe(0);
    // Slack shows its warning, and the button stays.
    expect(await alice.press('Approve')).toBe(false);

    await first.clock.advance(1_000);
    const { agent, server } = startServer(first, { store: open() });
    await expect
      .poll(() => alice.messages().filter((card) => wordsOf(card).includes('press it again')))
      .toHaveLength(2);
    expect([await alice.press('Approve'), await alice.submit({ 'Your answer': 'Because.' })]).toEqual([true, {}]);
    for (const { id } of [approval, text]) expect((await agent.questions.get(id)).status).toBe('answered');
    await server.flush();
    expect(alice.messages().map(labelsOf)).toEqual([[], []]);
  });

  it('sends once, and takes a press on whichever server Slack picks', async () => {
    const store = memoryStore();
    const first = await connected({ store });
    const second = startServer(first, { store });
    await expect.poll(first.slack.connections).toBe(2);
    for (const label of ['Europe', 'America']) {
      await first.agent.questions.post(regions);
      await Promise.all([first.server.flush(), second.server.flush()]);
      await expect.poll(() => first.alice.messages().flatMap(labelsOf)).toContain(label);
      expect(await first.alice.press(label)).toBe(true);
      await expect.poll(() => wordsOf(first.alice.messages().at(-1))).toContain(`Answered by you, in Slack.\n${label}`);
    }
    expect(first.alice.messages()).toHaveLength(2);
  });

  it('takes the buttons off a second copy of a message when it is pressed', async () => {
    const { ask, alice, slack } = await connected();
    await ask(regions);
    slack.messages.push({ ...slack.messages[0], ts: '1.1' });
    await alice.press('Europe');
    await expect.poll(() => alice.messages().map(labelsOf)).toEqual([[], []]);
  });
});
