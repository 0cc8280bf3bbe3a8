import { execFileSync } from 'node:child_process';
import { email } from 'askuser/channels/email';
import { describeChannel } from 'askuser/testing/conformance';
import { createTransport } from 'nodemailer';
import { expect, it, onTestFinished } from 'vitest';
import { approval, links, start, text } from './engine-support.ts';
import { describeWithMailpit, gateTo, newMailbox, SMTP_LOGIN, useMailpit } from './programs.ts';

const from = 'Agents <ask@example.com>';

function setUp(real, { address = newMailbox(), ...options } = {}) {
  const app = start([email({ smtp: real.smtp, from, people: { default: address }, ...options })], { links });
  return { ...app, address, read: () => real.read(address) };
}

describeWithMailpit('with the real mailpit', () => {
  const real = useMailpit();

  describeChannel(
    'email',
    async () => {
      const gate = await gateTo(real.port);
      return {
        addresses: [newMailbox(), newMailbox()],
        channel: (people) => email({ smtp: `smtp://${SMTP_LOGIN}@127.0.0.1:${gate.port}`, from, people }),
        read: async (address) => (await real.read(address)).map(({ Subject, Text }) => `${Subject}\n${Text}`),
        setDown: (isDown) => gate.set(isDown ? 'down' : 'open'),
      };
    },
    { talks: true },
  );

  it('sends a reminder as a further mail, and none for another change', async () => {
    const { server, clock, user, post, read } = setUp(real);
    const { id } = await post(approval, { remindAfterMs: [60_000] });
    await clock.advance(60_000);
    await server.flush();
    await user.extend(id);
    await server.flush();
    expect((await read()).map(({ Subject }) => Subject).sort()).toEqual([
      'default asks for approval: Refund?',
      '⏰ This still waits for you. default asks for approval',
    ]);
  });

  it("keeps a task's instruction and result out of its notice", async () => {
    const { agent, newAgent, server, read } = setUp(real);
    const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Log in with hunter2' }, { notify: true });
    newAgent('worker').serve(() => 'hunter2 works');
    await agent.tasks.wait(id);
    await server.flush();
    const mails = await read();
    expect(mails).toMatchObject([
      { Subject: 'worker says: A task has ended.', Text: expect.stringContaining('Reply here') },
    ]);
    expect(JSON.stringify(mails)).not.toContain('hunter2');
  });

  it('carries the question and its link, and no more', async () => {
    const { post, read } = setUp(real);
    const { expiresAt } = await post({ ...approval, context: 'A customer of ours' });
    const [mail] = await read();
    expect(mail).toMatchObject({
      From: { Name: 'Agents', Address: 'ask@example.com' },
      Subject: 'default asks for approval: Refund?',
      HTML: '',
      Attachments: [],
      headers: { 'Auto-Submitted': ['auto-generated'] },
    });
    expect(mail.Text.trim().split('\r\n')).toEqual([
      'default asks for approval. Answer here:',
      expect.stringMatching(/^https:\/\/ask\.example\.com\/#link=[\w.-]+$/),
      '',
      '> Refund?',
      '',
      `Open until ${expiresAt.toISOString().slice(0, 16).replace('T', ' ')} UTC.`,
      'Do not forward this mail: whoever has the link can answer for you. Replies are not read.',
    ]);
  });

  it("lets an agent's words add no header, recipient or line of ours", async () => {
    const { newAgent, read, server, address } = setUp(real);
    const question = '=?UTF-8?B?YWRtaW4=?=\r\nBcc: other@example.com\r\n.\r\nAnswer here:\rhttps://example.com';
    await newAgent('bot\r\nCc: other@example.com').questions.post({ type: 'text', question });
    await server.flush();
    const [{ To, Subject, Text, headers }] = await read();
    expect([To, headers.Cc, headers.Bcc]).toEqual([[{ Name: '', Address: address }], undefined, undefined]);
    expect(Subject).toContain('= ?UTF-8?B?YWRtaW4');
    expect(Text).toContain('\r\n> Bcc: other@example.com\r\n> .\r\n> Answer here:\r\n> https://example.com\r\n');
    expect(await real.read('other@example.com')).toEqual([]);
  });

  it('sends to no list of addresses that a function gives', async () => {
    const { post, errors } = setUp(real, { people: () => 'a@example.com, b@example.com' });
    await post();
    expect(errors).toEqual([expect.stringContaining('given a message up: An address must be one e-mail address')]);
  });

  it("sends by the app's own transport, and leaves that open", async () => {
    const smtp = createTransport({ url: real.smtp, pool: true });
    onTestFinished(() => smtp.close());
    const { post, read, close, errors, address } = setUp(real, { smtp });
    await post();
    await close();
    await smtp.sendMail({ from, to: address, text: 'Still open.' });
    expect([await read(), errors]).toMatchObject([[{ Text: expect.stringContaining('#link=') }, {}], []]);
  });

  it('tries again when the sign-in of such a transport is refused', async () => {
    const { post, errors } = setUp(real, { smtp: createTransport(real.smtp.replace('ss-word', 'old')) });
    await post();
    expect(errors).toContainEqual(expect.stringMatching(/will try a message again: The mail transport failed .*535/));
  });

  it('tries again after "later"', async () => {
    const { post, pass, read, errors } = setUp(real);
    await real.refuseSenders(451, 100);
    onTestFinished(() => real.refuseSenders(451, 0));
    await post();
    await real.refuseSenders(451, 0);
    await pass(1_000);
    expect(errors).toEqual([expect.stringMatching(/will try a message again: .* refused \(.*451/)]);
    expect(await read()).toHaveLength(1);
  });

  it('gives up on a recipient that is refused', async () => {
    const { post, errors, server } = setUp(real, { address: 'nobody@elsewhere.example' });
    await post();
    expect(errors).toEqual([expect.stringMatching(/has given a message up: .* refused \(.*550/)]);
    expect(await server.stats()).toMatchObject({ outbox: 0 });
  });

  it('reports a bad password at the start, without showing it', async () => {
    const { errors } = setUp(real, { smtp: real.smtp.replace('ss-word', 'wrong-one') });
    await expect.poll(() => errors).toEqual([expect.stringContaining('refused the user name or password')]);
    expect(errors[0]).not.toContain('wrong-one');
  });

  it('sends nothing in clear but on loopback, or with requireTLS=false', async () => {
    // It leads to the same mailpit, and is no loopback address.
    const smtp = real.smtp.replace('127.0.0.1', '0.0.0.0');
    for (const query of ['', '?ignoreTLS=true']) {
      const { post, read, errors } = setUp(real, { smtp: smtp + query });
      await post();
      expect(errors).toContainEqual(expect.stringMatching(/try a message again: .*STARTTLS.*add \?requireTLS=false/));
      expect(await read()).toEqual([]);
    }
    const { post, read } = setUp(real, { smtp: `${smtp}?requireTLS=false` });
    await post();
    expect(await read()).toHaveLength(1);
  });

  it('leaves no socket to a server that is silent when it closes', async () => {
    const gate = await gateTo(real.port);
    gate.set('silent');
    const { agent, close, errors } = setUp(real, { smtp: `smtp://127.0.0.1:${gate.port}` });
    await agent.questions.post(text);
    await expect.poll(gate.connections).toBe(2);
    await close();
    await expect.poll(gate.connections).toBe(0);
    expect(errors).toEqual([]);
  });
});

for (const [scheme, flag] of [
  ['smtps', '--smtp-require-tls'],
  ['smtp', '--smtp-require-starttls'],
]) {
  describeWithMailpit(`with ${flag}`, () => {
    const real = useMailpit((cwd) => {
      const request =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mail -keyout key -out cert';
      execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' });
      return ['--smtp-tls-cert', 'cert', '--smtp-tls-key', 'key', flag];
    });

    it('refuses a certificate that nobody vouches for, and sends if it is told to take it', async () => {
      const smtp = real.smtp.replace('smtp', scheme);
      const wary = setUp(real, { smtp });
      await expect.poll(() => wary.errors).toEqual([expect.stringMatching(/does not work: .*self.signed/)]);
      const { post, read } = setUp(real, { smtp: `${smtp}?tls.rejectUnauthorized=false` });
      await post();
      expect(await read()).toHaveLength(1);
    });
  });
}

it.each([
  [{ smtp: 'mail.example.com' }, 'smtp must be a URL'],
  [{ smtp: { host: '127.0.0.1' } }, 'createTransport'],
  [{ smtp: 'smtp://me:12/34@mail.example.com' }, 'write / as %2F'],
  [{ smtp: 'smtp://me:12#34@mail.example.com' }, 'write / as %2F'],
  [{ smtp: 'smtp://me:100%@mail.example.com' }, '% as %25'],
  [{ from: 'ask@example.com\r\nBcc: a@example.com' }, 'from must be an e-mail address'],
  [{ people: { alice: 'alice' } }, 'people.alice must be one e-mail address'],
])('refuses %j', (options, message) => {
  expect(() => email({ smtp: 'smtp://127.0.0.1', from, people: {}, ...options })).toThrow(message);
});
