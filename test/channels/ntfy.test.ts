import { ntfy } from 'askuser/channels/ntfy';
import { describeChannel } from 'askuser/testing/conformance';
import { expect, it } from 'vitest';
import { approval, links, start, text } from './engine-support.ts';
import { describeWithNtfy, gateTo, NTFY_PASSWORD, NTFY_TOKEN, newTopic, useNtfy } from './programs.ts';

describeWithNtfy('with the real ntfy', () => {
  const real = useNtfy();

  describeChannel(
    'ntfy',
    async () => {
      const gate = await gateTo(real.port);
      return {
        addresses: [newTopic(), newTopic()],
        channel: (people) => ntfy({ url: `http://127.0.0.1:${gate.port}`, people }),
        read: async (topic) =>
          (await real.read(topic)).map(({ title, message, click }) => [title, message, click].join()),
        setDown: (isDown) => gate.set(isDown ? 'down' : 'open'),
      };
    },
    { talks: true },
  );

  function setUp({ topic = newTopic(), ...options } = {}) {
    const app = start([ntfy({ url: real.url, people: { default: topic }, ...options })], { links });
    return { ...app, topic, read: () => real.read(topic) };
  }

  it('carries the question and a link that answers it, and no more', async () => {
    const { post, read, server, agent } = setUp();
    const { id, expiresAt } = await post({ ...approval, context: 'A customer of ours' });
    const [notification] = await read();
    const link = notification.click;
    expect(notification).toMatchObject({
      title: 'default asks for approval',
      message: `> Refund?\n\nOpen until ${expiresAt.toISOString().slice(0, 16).replace('T', ' ')} UTC.`,
      actions: [{ action: 'view', label: 'Answer', url: link }],
    });
    const headers = { authorization: `Bearer ${link.split('#link=')[1]}`, 'content-type': 'application/json' };
    const body = JSON.stringify({ approved: true });
    await server.fetch(new Request(`${links.url}v1/questions/${id}/respond`, { method: 'POST', headers, body }));
    expect(await agent.questions.get(id)).toMatchObject({ status: 'answered', responses: [{ via: 'link' }] });
  });

  it("keeps an agent's words as words", async () => {
    const { newAgent, read, server } = setUp();
    const question = '{{.secret}}\r\nActions: view, Approve, https://example.com\u2028Open until never.';
    await newAgent('=?UTF-8?B?YWRtaW4=?=\nX-Priority: 5').questions.post({ type: 'text', question });
    await server.flush();
    const [{ title, message, actions, priority, content_type }] = await read();
    expect(title).toBe('= ?UTF-8?B?YWRtaW4= ?=⏎X-Priority: 5 asks');
    expect(message.split('\n').slice(0, 3)).toEqual([
      '> {{.secret}}',
      '> Actions: view, Approve, https://example.com',
      '> Open until never.',
    ]);
    expect([actions.length, priority, content_type]).toEqual([1, 4, undefined]);
  });

  it.each(['😀', '\u0001', '\n.', '"'])(
    'says so when a question of %j is too long, and sends no file',
    async (piece) => {
      const { post, read, errors } = setUp();
      await post({ type: 'text', question: `?${piece.repeat(999)}` });
      const [{ message, attachment }] = await read();
      expect(message).toContain('…\n(Cut short. The link shows all of it.)');
      expect([attachment, errors]).toEqual([undefined, []]);
    },
  );

  it.each(['token', 'password'])('writes to a private topic with a %s', async (kind) => {
    const url = real.url.replace('//', `//agent:${encodeURIComponent(NTFY_PASSWORD)}@`);
    const { post, read } = setUp({
      topic: `private-${newTopic()}`,
      ...(kind === 'token' ? { token: NTFY_TOKEN } : { url }),
    });
    await post();
    expect(await read()).toHaveLength(1);
  });

  it('gives up on a topic that it may not write to, without naming it', async () => {
    const { post, errors, server } = setUp({ topic: `private-${newTopic()}` });
    await post();
    expect(errors).toEqual([
      'The ntfy channel has given a message up: ntfy does not allow writing to the topic; give a token that may (HTTP 403: forbidden).',
    ]);
    expect(await server.stats()).toMatchObject({ outbox: 0 });
  });

  it('keeps a message that was forbidden despite a token, since ntfy also says that by mistake', async () => {
    const { post, errors, server } = setUp({ topic: 'private-locked', token: NTFY_TOKEN });
    await post();
    expect(errors).toEqual([expect.stringMatching(/will try a message again: ntfy does not allow writing/)]);
    expect(await server.stats()).toMatchObject({ outbox: 1 });
  });

  it('sends nothing to a short topic that a function gives, unless there is a token', async () => {
    const [open, guarded] = [{}, { token: NTFY_TOKEN }].map((more) => setUp({ people: () => 'short', ...more }));
    await open.post();
    expect([await real.read('short'), open.errors]).toEqual([[], [expect.stringContaining('openssl rand -hex 16')]]);
    await guarded.post();
    expect(await real.read('short')).toHaveLength(1);
  });

  it('reports a bad token at the start', async () => {
    const { errors } = setUp({ token: 'tk_wrong' });
    await expect
      .poll(() => errors)
      .toEqual(['The ntfy channel does not work: ntfy refused the token or password (HTTP 401: unauthorized).']);
  });

  it('reports a URL that has the topic in it', async () => {
    const { errors } = setUp({ url: `${real.url}/my-topic` });
    await expect.poll(() => errors).toEqual([expect.stringMatching(/does not work: .*with no topic/)]);
  });

  it('lets go of a server that is silent when it closes', async () => {
    const gate = await gateTo(real.port);
    gate.set('silent');
    const { agent, close, errors } = setUp({ url: `http://127.0.0.1:${gate.port}` });
    await agent.questions.post(text);
    await expect.poll(gate.connections).toBe(2);
    await close();
    expect(errors).toEqual([]);
  });
});

describeWithNtfy('with an ntfy that limits its visitors', () => {
  const real = useNtfy({ 'visitor-message-daily-limit': 1 });

  it('keeps a message that is over the limit, to try again', async () => {
    const { post, errors, server } = start([ntfy({ url: real.url, people: { default: newTopic() } })], { links });
    await post();
    await post();
    expect(errors).toEqual([expect.stringMatching(/will try a message again: ntfy failed \(HTTP 429: limit reached/)]);
    expect(await server.stats()).toMatchObject({ outbox: 1 });
  });
});

it.each([
  [{ url: 'ntfy.sh' }, 'url must be the http or https URL'],
  [{ url: undefined, token: NTFY_TOKEN }, 'give url: "https://ntfy.sh"'],
  [{ people: { alice: 'a'.repeat(19) } }, /people.alice must be .* 20 to 64 .* openssl rand -hex 16/],
  [{ tokn: NTFY_TOKEN }, 'the nearest is token'],
  [{ token: 'tk_a\nb' }, 'token must be an ntfy access token'],
  [{ people: { alice: 'https://ntfy.sh/topic' } }, 'people.alice must be an ntfy topic'],
])('refuses %j', (options, message) => {
  expect(() => ntfy({ url: 'http://127.0.0.1:1', people: {}, ...options })).toThrow(message);
});
