import { expect, it } from 'vitest';
import { labelsOf, startSlack, wordsOf } from '../channels/slack/stand-in/index.ts';
import { expectFailure, sandbox } from './support.ts';

async function setUp() {
  const [box, slack] = [await sandbox(), await startSlack()];
  const { botToken, appToken, apiUrl } = slack.options;
  // Every process gets the stand-in's address, so that none can call Slack.
  Object.assign(box.env, { ASKUSER_SLACK_API_URL: apiUrl });
  const env = { ASKUSER_SLACK_BOT_TOKEN: botToken, ASKUSER_SLACK_APP_TOKEN: appToken };
  return { box, slack, env, ann: slack.person('UANN000001') };
}

async function replyTo(person, text) {
  const count = person.messages().length;
  await person.say(text);
  await expect.poll(person.messages).toHaveLength(count + 1);
  return wordsOf(person.messages().at(-1));
}

it('pairs by a code that works once, and takes an approval after it is killed and started with no flag', async () => {
  const { box, slack, env, ann } = await setUp();
  const stranger = slack.person('USTRANGER1');
  const first = await box.serveInTerminal(['--slack'], { env });
  await first.until(/first:\n.+\n/);
  const [, code] = /first:\n(.+)\n/.exec(first.seen.stdout);
  await expect.poll(slack.connections).toBe(1);
  expect(await replyTo(stranger, 'a'.repeat(22))).toContain('no longer good');
  expect(await replyTo(ann, ` \`${code}\`\n`)).toContain('is paired');
  expect(await replyTo(stranger, code)).toContain('no longer good');
  expect(await replyTo(ann, 'Thanks')).toContain('use its buttons');

  const asking = box
    .agent({ connectTimeoutMs: 60_000 })
    .askApproval({ question: 'Go?', action: { name: 'go', input: {} } });
  await expect.poll(() => ann.messages().flatMap(labelsOf)).toContain('Approve');
  const card = ann.messages().at(-1);
  // By the time that another has been sent, the server is done with the first. Otherwise its rewrite would wait a minute.
  await box.agent().questions.post({ type: 'text', question: 'Why?' });
  await expect.poll(() => ann.messages().flatMap(labelsOf)).toContain('Answer…');
  const killed = await first.stop('SIGKILL');
  await expect.poll(slack.connections).toBe(0);
  const second = await box.serve();
  await expect.poll(slack.connections).toBe(1);
  expect(await ann.press('Approve', card)).toBe(true);
  expect((await asking).by).toEqual(['default']);
  await expect.poll(() => wordsOf(card)).toContain('Approved by you, in Slack.');

  // The process ends by itself, so no timer or socket is left.
  const stopped = await second.stop();
  expect(stopped).toMatchObject({ code: 0, stderr: '', stdout: expect.not.stringContaining('this code') });
  expect(JSON.stringify([killed, stopped])).not.toMatch(/xoxb|xapp/);
});

it('takes a member ID in place of pairing, and sends a trial', async () => {
  const { box, env, ann } = await setUp();
  await (await box.serve(['--slack', ann.id], { env })).stop();
  expect(await box.run(['channels', 'test', 'slack'])).toMatchObject({ code: 0 });
  expect(ann.messages().map(wordsOf)).toEqual([expect.stringContaining('trial')]);
});

it('says what is wrong with a token and never prints it, and prints no code into a log', async () => {
  const { box, env } = await setUp();
  const serve = (args, more) => box.run(['serve', '--slack', ...args], { env: { ...env, ...more } });
  const [swapped, misplaced] = await Promise.all([
    serve([], { ASKUSER_SLACK_APP_TOKEN: env.ASKUSER_SLACK_BOT_TOKEN }),
    serve([env.ASKUSER_SLACK_BOT_TOKEN]),
  ]);
  expectFailure(swapped, 2, /needs ASKUSER_SLACK_APP_TOKEN.*slack-manifest.json/);
  expectFailure(misplaced, 2, 'member ID');
  const serving = await box.serve([], {
    env: { ...env, ASKUSER_SLACK: 'true', ASKUSER_SLACK_BOT_TOKEN: 'xoxb-stand-in-revoked' },
  });
  await serving.until('(invalid_auth) the bot token');
  await serving.until('--slack ID');
  expect(JSON.stringify([swapped, misplaced, await serving.stop()])).not.toMatch(/stand-in|this code/);
});
