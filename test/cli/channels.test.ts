import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  describeWithMailpit,
  describeWithNtfy,
  NTFY_TOKEN,
  newMailbox,
  newTopic,
  useMailpit,
  useNtfy,
} from '../channels/programs.ts';
import { send, textQuestion } from '../support/served.ts';
import { sandbox } from './support.ts';

const rememberedIn = (box) => join(box.home, 'data', 'channels.json');

describeWithNtfy('--ntfy', () => {
  const ntfy = useNtfy();
  async function linkAt(topic) {
    await expect.poll(() => ntfy.read(topic)).toHaveLength(1);
    return (await ntfy.read(topic))[0].click;
  }

  it('is remembered, with its token and address, for the server that mcp starts', async () => {
    const [box, topic] = [await sandbox(), `private-${newTopic()}`];
    const flags = ['--ntfy', `${ntfy.url}/${topic}`, '--public-url', 'https://ask.example.com/askuser', '--hide-link'];
    const first = await box.serve(flags, { env: { ASKUSER_NTFY_TOKEN: NTFY_TOKEN } });
    const { stdout, stderr } = await first.stop();
    expect(stdout).toContain('  Channel   ntfy, to "default"\n  Links     https://ask.example.com/askuser/\n');
    expect(stdout + stderr).not.toMatch(new RegExp(`${topic}|${NTFY_TOKEN}|Warning`));
    expect(statSync(rememberedIn(box)).mode & 0o777).toBe(0o600);

    await box.start(['mcp']).until('Started the server');
    const agent = box.agent({ token: (await box.run(['token', 'agent', 'deployer'])).stdout });
    const { id } = await agent.questions.post(textQuestion);
    const [page, token] = (await linkAt(topic)).split('#link=');
    expect(page).toBe('https://ask.example.com/askuser/');
    // As a tunnel would pass it on: the link gets in, and nothing else does.
    const headers = { host: 'ask.example.com', origin: 'https://ask.example.com', 'x-forwarded-for': '203.0.113.7' };
    const respond = (given) =>
      send(`${box.url}/v1/questions/${id}/respond`, { method: 'POST', json: { text: 'eu' }, headers, ...given });
    expect((await respond()).status).toBe(401);
    expect((await respond({ token })).body).toMatchObject({ status: 'answered', responses: [{ via: 'link' }] });
  });

  it('warns that a phone cannot open its links, and can be left off, listed and forgotten', async () => {
    const [box, topic] = [await sandbox(), newTopic()];
    const first = await box.serve(['--ntfy', `${ntfy.url}/${topic}/`, '--user', 'alice', '--port', '0']);
    expect(first.seen.stdout).toContain('Warning   links open only on this machine');
    const [, url] = /listening on (\S+)/.exec(first.seen.stdout);
    await box
      .run(['token', '--url', url])
      .then(({ stdout }) =>
        send(`${url}/v1/questions`, { method: 'POST', json: { ...textQuestion, user: 'alice' }, token: stdout.trim() }),
      );
    expect(await linkAt(topic)).toContain(`${url}/#link=`);
    await first.stop();

    expect((await (await box.serve()).stop()).stdout).toContain(
      'ntfy, to "alice" (remembered; "askuser channels forget',
    );
    const mcp = box.start(['mcp']);
    await mcp.until('Warning: links open only on this machine');
    await mcp.stop();
    expect((await (await box.serve(['--no-channels'])).stop()).stdout).not.toContain('ntfy');
    expect((await box.run(['channels', 'list'])).stdout).toBe('ntfy      to "alice"\n');
    expect(await box.run(['channels', 'test'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('sent to "alice"'),
    });
    expect(await box.run(['channels', 'forget', 'ntfy'])).toMatchObject({ code: 0 });
    expect(readFileSync(rememberedIn(box), 'utf8')).not.toContain(ntfy.url);
    expect(await box.run(['channels', 'test'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No channel'),
    });
  });

  it('takes no remembered topic to another server, and starts though the file of people has gone', async () => {
    const box = await sandbox();
    const file = box.write('people.json', JSON.stringify({ bob: { ntfy: newTopic() } }));
    await (await box.serve(['--ntfy', `http://127.0.0.1:1/${newTopic()}`, '--user', 'alice', '--people', file])).stop();
    rmSync(file);
    const { stdout, stderr } = await (await box.serve(['--ntfy', `${ntfy.url}/${newTopic()}`])).stop();
    expect(stdout).toContain('  Channel   ntfy, to "default"\n');
    expect(stderr).toContain('there is no such file. Its people are not reached.');
  });

  it('passes over a short topic that is remembered, and makes one that it keeps and prints to no log', async () => {
    const box = await sandbox();
    mkdirSync(join(box.home, 'data'), { mode: 0o700 });
    const channels = { ntfy: { settings: { url: `${ntfy.url}/` }, people: { default: 'alerts' } } };
    box.write('data/channels.json', JSON.stringify({ channels }));
    const first = await box.serve();
    await first.until(`have one made with: askuser serve --ntfy ${ntfy.url} --user default`);
    expect((await first.stop()).stdout).toContain('ntfy, to nobody yet');

    const second = await box.serveInTerminal(['--ntfy', ntfy.url]);
    await second.until(/"default":\n\S+\/\w{32}\n/);
    const [, topic] = /\/(\w{32})\n/.exec(second.seen.stdout);
    await second.stop();

    const third = await box.serve(['--ntfy', ntfy.url]);
    await third.until('printed only to a terminal');
    await box.agent().questions.post(textQuestion);
    await linkAt(topic);
    expect(JSON.stringify(await third.stop())).not.toContain(topic);
    expect(await ntfy.read('alerts')).toEqual([]);
  });

  it('is added to the running server with a topic that no later command or request gives away', async () => {
    const box = await sandbox();
    await box.run(['up']);
    await box.agent().questions.post(textQuestion);
    const { stdout } = await (await box.startInTerminal(['channels', 'add', 'ntfy', ntfy.url])).done;
    const [, topic] = /\/(\w{32})\n/.exec(stdout);
    await linkAt(topic);

    const again = await (await box.startInTerminal(['channels', 'add', 'ntfy', ntfy.url])).done;
    const { token } = JSON.parse(readFileSync(join(box.home, `.askuser/port-${box.port}.json`), 'utf8'));
    const json = { channel: 'ntfy', user: 'default', hideLink: false };
    const invited = await send(`${box.url}/local/invite`, { method: 'POST', json, token });
    expect([again.code, invited.status]).toEqual([0, 400]);
    expect(again.stdout + (await box.run(['status', '--json'])).stdout).not.toContain(topic);
  });

  it('finishes what it is sending before it stops', async () => {
    const [box, topic] = [await sandbox(), newTopic()];
    const serving = await box.serve(['--ntfy', `${ntfy.url}/${topic}`], { env: { ASKUSER_NO_CHANNELS: 'false' } });
    await box.agent().questions.post(textQuestion);
    expect(await serving.stop()).toMatchObject({ code: 0, stderr: '' });
    expect(await ntfy.read(topic)).toHaveLength(1);
  });

  it('reports a bad token at the start, and serves all the same', async () => {
    const box = await sandbox();
    const serving = await box.serve(['--ntfy', `${ntfy.url}/${newTopic()}`], {
      env: { ASKUSER_NTFY_TOKEN: 'tk_wrong' },
    });
    await serving.until('askuser: The ntfy channel does not work: ntfy refused the token');
    expect((await send(`${box.url}/healthz`)).status).toBe(200);
  });

  describeWithMailpit('and --smtp', () => {
    const mailpit = useMailpit();

    it('reach the people in a file, as an editor on Windows saves it', async () => {
      const [box, topic, mailbox] = [await sandbox(), newTopic(), newMailbox()];
      const people = { alice: { ntfy: topic, email: null }, Zoë: { 'E-mail': ` ${mailbox} ` } };
      box.write(
        'people.json',
        Buffer.from(`\ufeff${JSON.stringify(people, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'),
      );
      const { seen } = await box.serve(['--ntfy', ntfy.url, '--people', 'people.json'], {
        env: { ASKUSER_SMTP: mailpit.smtp },
      });
      expect(seen.stdout).toContain('  Channel   ntfy, to "alice"\n  Channel   email, to "Zoë"\n');
      await box.agent().questions.post(textQuestion, { users: ['alice', 'Zoë'] });
      await linkAt(topic);
      await expect.poll(() => mailpit.read(mailbox)).toMatchObject([{ From: { Address: 'ask@example.com' } }]);
    });

    it('are each tried by "channels test", which says what is wrong and remembers nothing', async () => {
      const [box, topic] = [await sandbox(), newTopic()];
      const smtp = mailpit.smtp.replace('ss-word', 'wrong-one');
      const flags = ['--ntfy', `${ntfy.url}/${topic}`, '--smtp', smtp, '--email', newMailbox()];
      const { code, stdout, stderr } = await box.run(['channels', 'test', ...flags]);
      expect(stdout.split('\n')).toEqual([
        'ntfy      sent to "default"',
        expect.stringMatching(/^email {5}FAILED: The mail server \S+ refused the user name or password/),
        expect.stringMatching(/^links {5}no --public-url/),
        '',
      ]);
      expect([code, stderr]).toEqual([1, 'askuser: A channel does not work.\n']);
      expect(await ntfy.read(topic)).toMatchObject([{ title: 'A trial from askuser' }]);
      expect(existsSync(rememberedIn(box))).toBe(false);
    });
  });
});

const server = 'http://127.0.0.1:1';
it.concurrent.for([
  [['--ntfy', 'my-topic'], "--ntfy must be an ntfy server's URL"],
  [['--ntfy', `${server}/alice`], 'or leave it out of the URL to have one made'],
  [['--ntfy', `${server}/my/topic`], 'The topic in --ntfy must be an ntfy topic'],
  [['--email', 'a@example.com'], 'Give --smtp or ASKUSER_SMTP'],
  [['--smtp', 'smtp://ask%40example.com:pass@127.0.0.1:1'], 'Give --email or --people'],
  [['--smtp', 'smtp://me:hunter/2@127.0.0.1:1', '--email', 'a@example.com'], '--smtp must be a URL'],
  [['--people', 'addresses.json'], '--people needs a channel'],
  [['--ntfy', server, '--people', 'missing.json'], 'missing.json cannot be read: there is no such file'],
  [['--ntfy', server, '--people', 'people.json'], '"alice" has "nfty". The channels are '],
])('refuses %j, and remembers nothing', async ([flags, message], test) => {
  const box = await sandbox(test);
  box.write('people.json', '{ "alice": { "nfty": "topic" } }');
  box.write('addresses.json', '{ "alice": { "ntfy": "topic" } }');
  const { code, stderr } = await box.run(['serve', ...flags]);
  test.expect([code, stderr]).toEqual([2, test.expect.stringContaining(message)]);
  test.expect([stderr.includes('hunter'), existsSync(rememberedIn(box))]).toEqual([false, false]);
});
