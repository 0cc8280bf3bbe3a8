import { memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { deferred, failureOf, startApp } from '../support/app.ts';
import { onlyQuestion, question } from '../transports/rig.ts';
import { startReceiver } from '../webhooks/receiver.ts';

const mib = 2 ** 20;
const image = (mediaType, start, bytes = 20) => {
  const base64 = Buffer.from(start.padEnd(bytes, '\0'), 'latin1').toString('base64');
  return { type: 'image', title: 'Chart', mediaType, base64 };
};
const pngStart = '\x89PNG\r\n\x1a\n';
const png = image('image/png', pngStart);
const code = (text) => ({ type: 'code', text });
const attachments = [
  { type: 'diff', title: 'Change', text: '-old\n+néw \0 👩🏽‍💻\n' },
  { type: 'code', language: 'sql', text: '' },
  png,
  image('image/jpeg', '\xff\xd8\xff', 21),
  image('image/webp', 'RIFF1234WEBP', 22),
];
const fieldsOf = (error) => [error.code, ...(error.issues ?? []).map(({ field }) => field)].join(' ');

describe('attachments', () => {
  it('are listed by a question, and given as they were posted, before and after it ends', async () => {
    const { agent, user } = startApp();
    const answer = agent.askUser({ ...question, attachments });
    const { id, attachments: listed } = await onlyQuestion(user);
    expect(listed).toEqual([
      { type: 'diff', title: 'Change', bytes: Buffer.byteLength(attachments[0].text) },
      { type: 'code', bytes: 0 },
      ...[20, 21, 22].map((bytes) => ({ type: 'image', title: 'Chart', bytes })),
    ]);
    expect(await Promise.all(listed.map((_, index) => user.attachment(id, index)))).toEqual(attachments);
    await user.respond(id, { text: 'eu' });
    expect(await answer).toEqual({ selected: [], text: 'eu' });
    expect(await agent.questions.attachment(id, 0)).toEqual(attachments[0]);
    for (const index of [5, 2 ** 40])
      await expect(user.attachment(id, index)).rejects.toMatchObject({ code: 'not_found' });
    for (const index of [-1, 0.5]) await expect(user.attachment(id, index)).rejects.toMatchObject({ code: 'invalid' });
  });

  it('are written once, with their question, and are in no row or webhook', async () => {
    const [inner, commits] = [memoryStore(), []];
    async function commit(scope, given) {
      const outcome = await inner.commit(scope, given);
      if (outcome === 'ok') commits.push(given);
      return outcome;
    }
    const webhooks = [(await startReceiver()).webhook];
    const { agent, user, server } = startApp({ store: { ...inner, commit, keepsBlobs: () => true }, webhooks });
    const post = () => agent.questions.post({ ...question, attachments: [code('the body')] }, { key: 'k' });
    const [{ id }] = await Promise.all([post(), post()]);
    await user.skip(id);
    await post();
    expect(commits.map(({ rows, messages, blobs }) => [rows[0].id, messages.length, blobs?.length])).toEqual([
      [id, 1, 1],
      [id, 1, undefined],
    ]);
    expect(JSON.stringify(commits.map(({ rows, messages }) => [rows, messages]))).not.toContain('the body');
    expect(JSON.stringify(await user.history())).not.toMatch(/the body|Digest/);
    await server.flush();
  });

  it('are content, down to the last byte', async () => {
    const { agent } = startApp();
    const post = (key, given) => failureOf(agent.questions.post({ ...question, attachments: given }, { key }));
    const first = await post('k', [code('a'), code('b')]);
    expect(await post('k', [{ text: 'a', type: 'code', title: undefined }, code('b')])).toEqual(first);
    for (const other of [
      undefined,
      [code('a'), code('c')],
      [code('b'), code('a')],
      [code('a'), { ...code('b'), language: 'c' }],
    ])
      expect((await post('k', other)).code).toBe('key_conflict');
    expect(await post('none', [])).toEqual(await post('none', undefined));
    expect((await post('none', [code('')])).code).toBe('key_conflict');
  });

  it('are pruned with their question', async () => {
    const store = memoryStore();
    const { agent, user, server, clock } = startApp({ store });
    const { id } = await user.skip((await agent.questions.post({ ...question, attachments })).id);
    await server.prune({ before: clock.now() + 1 });
    await expect(user.attachment(id, 0)).rejects.toMatchObject({ code: 'not_found' });
    expect(await store.getBlob(id, 0)).toBeUndefined();
  });

  it.each([
    [Array(11).fill(code('')), 'attachments'],
    [[code('é'.repeat(mib / 2)), code('x')], 'attachments'],
    [[image('image/png', pngStart, mib + 1)], 'attachments'],
    [code('a'), 'attachments'],
    [[null], 'attachments[0]'],
    [[{ type: 'html', text: '' }], 'attachments[0].type'],
    [[{ type: 'code' }], 'attachments[0].text'],
    [[code('\ud800')], 'attachments[0].text'],
    [[{ ...code(''), title: 'x'.repeat(257) }], 'attachments[0].title'],
    [[{ ...png, title: undefined }], 'attachments[0].title'],
    [[image('image/svg+xml', '<svg>')], 'attachments[0].mediaType'],
    [[image('image/png', '<svg>')], 'attachments[0].base64'],
    [[{ ...png, mediaType: 'image/jpeg' }], 'attachments[0].base64'],
    [[image('image/webp', 'RIFF1234WAVE')], 'attachments[0].base64'],
    [[{ ...png, base64: `data:image/png;base64,${png.base64}` }], 'attachments[0].base64'],
    [[{ ...png, base64: '' }], 'attachments[0].base64'],
  ])('are refused in case %#, by the client and by the server', async (given, field) => {
    const { agent, transport } = startApp();
    const input = { ...question, attachments: given };
    expect(fieldsOf(await failureOf(agent.questions.post(input)))).toBe(`invalid ${field}`);
    const { results } = await transport
      .connect()
      .call('batch', { role: 'agent', commands: [['questions.post', input]] });
    expect(fieldsOf(results[0].error)).toBe(`invalid ${field}`);
  });

  it.each([
    ['lacks them', ({ keepsBlobs: _keeps, getBlob: _get, ...store }) => store],
    [
      'is wrapped',
      (store) => ({ ...store, commit: (scope, { blobs: _lost, ...commit }) => store.commit(scope, commit) }),
    ],
  ])('are refused, and nothing is asked, by a store that %s', async (_name, wrap) => {
    const { agent } = startApp({ store: wrap(memoryStore()) });
    const error = await failureOf(agent.askUser({ ...question, attachments }));
    expect([fieldsOf(error), error.message]).toEqual(['invalid attachments', expect.stringContaining('keepsBlobs')]);
    const plain = await agent.questions.post(question);
    expect((await agent.questions.list()).items).toEqual([plain]);
  });

  it("count towards a commit's weight and a reply's", async () => {
    const [store, sizes] = [memoryStore(), []];
    // Large commands start one by one, so the first commit is held until a last, small one shows that all have.
    const haveStarted = deferred();
    const commit = async (scope, given) => {
      if (given.blobs?.length) sizes.push(given.blobs.length);
      else haveStarted.resolve();
      await haveStarted.promise;
      return store.commit(scope, given);
    };
    const { transport, user } = startApp({ store: { ...store, commit, keepsBlobs: () => true } });
    const send = async (role, length, command, ...more) =>
      (await transport.connect().call('batch', { role, commands: [...Array(length).fill(command), ...more] })).results;
    const large = { ...question, attachments: [code('x'.repeat(mib))] };
    const posts = await send('agent', 9, ['questions.post', large], ['questions.post', { ...question, user: 'bob' }]);
    expect([Math.max(...sizes), sizes.reduce((sum, size) => sum + size)]).toEqual([4, 9]);

    const { id } = posts[0].value;
    const reads = await send('user', 1_000, ['questions.attachment', { id, index: 0 }]);
    expect(reads.filter(({ value }) => value).length).toBeLessThan(20);
    const retried = await Promise.all(Array.from({ length: 20 }, () => user.attachment(id, 0)));
    expect(new Set(retried.map(({ text }) => text.length))).toEqual(new Set([mib]));
  });

  it('make room in the memory store by forgetting ended questions, and never pending ones', async () => {
    const { agent, user } = startApp({ store: memoryStore({ maxBlobBytes: 2_500 }) });
    const post = () => agent.questions.post({ ...question, attachments: [code('x'.repeat(1_000))] });
    const [first, second] = [await post(), await post()];
    const [refused, plain] = await Promise.all([failureOf(post()), agent.questions.post(question)]);
    expect([refused.code, plain.status]).toEqual(['quota_exceeded', 'pending']);
    await user.skip(second.id);
    const third = await post();
    expect((await user.history()).items.map(({ id }) => id)).toEqual([third.id, plain.id, first.id]);
    expect((await user.attachment(first.id, 0)).text).toHaveLength(1_000);
  });
});

it('keeps markdown and previews, as content', async () => {
  const { agent } = startApp();
  const choice = (preview, markdown) => ({
    ...question,
    type: 'choice',
    markdown,
    options: [{ id: 'a', label: 'A', preview }],
  });
  const post = (key, ...given) => failureOf(agent.questions.post(choice(...given), { key }));
  expect((await post('k', ' a\n', true)).unexpectedlyResolved).toMatchObject(choice(' a\n', true));
  expect([(await post('k', ' b\n', true)).code, (await post('k', ' a\n')).code]).toEqual([
    'key_conflict',
    'key_conflict',
  ]);
  expect(await post('plain', '', false)).toEqual(await post('plain', '', undefined));
  expect(fieldsOf(await post('long', 'x'.repeat(5_001)))).toBe('invalid options[0].preview');
});
