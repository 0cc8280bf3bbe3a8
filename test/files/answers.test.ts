import { memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { bytesOf, counting, KIB, MIB, photoForm, png, pngBytes, watchingParts, withFiles } from './support.ts';

const html = '<html><script>alert(1)</script>';
const info = (index, name = 'photo.png') => ({ name, mediaType: 'image/png', bytes: pngBytes.length, index });

describe('an answer with files', () => {
  it('lists them, and gives each to the agent, the person and the host', async () => {
    const { agent, user, server, nextQuestion } = startApp();
    const asked = agent.askUser(withFiles);
    const { id } = await nextQuestion();
    await user.respond(id, { text: 'See', files: [png(), new File([], 'empty.txt')] });
    const empty = { name: 'empty.txt', mediaType: 'text/plain', bytes: 0, index: 1 };
    expect(await asked).toEqual({ selected: [], text: 'See', files: [info(0), empty] });
    for (const file of [await agent.questions.file(id, 0), await user.file(id, 0), await server.file(id, 0)])
      expect([file.name, file.type, await bytesOf(file)]).toEqual(['photo.png', 'image/png', pngBytes]);
    expect((await agent.questions.file(id, 1)).size).toBe(0);
    await expect(agent.questions.file(id, 2)).rejects.toMatchObject({ code: 'not_found' });
    await expect(server.file(id, 0, { tenant: 'other' })).rejects.toMatchObject({ code: 'not_found' });
    expect(JSON.stringify(await server.audit())).not.toContain('file/');
  });

  it('is found by a name, and a webhook lists its files', async () => {
    const receiver = await startReceiver();
    const { agent, user, server } = startApp({ webhooks: [receiver.webhook] });
    const { id } = await user.respond((await agent.questions.post(withFiles)).id, { files: [png('parcel.png')] });
    expect((await user.history({ search: 'parcel' })).items).toMatchObject([{ id }]);
    await server.flush();
    const { data } = receiver.requests
      .map(({ body }) => JSON.parse(body))
      .find(({ type }) => type === 'question.settled');
    expect([data.answer.files, data.uploads]).toEqual([[info(0, 'parcel.png')], undefined]);
  });

  it('numbers them through objects and lists, and leaves alone JSON that looks like one', async () => {
    const { agent, user } = startApp();
    const photo = { id: 'photo', type: 'file', label: 'Photo', optional: true };
    const { id } = await agent.questions.post({
      type: 'form',
      question: 'Which items?',
      fields: [
        { id: 'items', type: 'list', label: 'Items', item: { type: 'object', label: 'Item', fields: [photo] } },
        { id: 'data', type: 'json', label: 'Data' },
        { id: 'token', type: 'secret', label: 'Token' },
        { ...photo, id: 'receipt' },
      ],
    });
    const data = [{ upload: 'x' }];
    const values = {
      receipt: png('c.png'),
      data,
      token: 's',
      items: [{ photo: [png('a.png')] }, { photo: [png('b.png')] }],
    };
    await user.respond(id, { values });
    expect((await agent.questions.wait(id)).values).toEqual({
      items: [{ photo: [info(0, 'a.png')] }, { photo: [info(1, 'b.png')] }],
      data,
      token: 's',
      receipt: [info(2, 'c.png')],
    });
    expect((await agent.questions.file(id, 1)).name).toBe('b.png');
  });

  it("reaches a task's handler", async () => {
    const { agent, user, newAgent, nextQuestion } = startApp();
    newAgent({ name: 'reader' }).serve(async (task) => {
      await task.askUser(withFiles);
      const [{ id }] = await task.questions();
      return (await task.file(id, 0)).text();
    });
    const result = agent.askAgent({ to: 'reader', instruction: 'Read it' });
    await user.respond((await nextQuestion()).id, { files: [new File(['Hello'], 'a.txt')] });
    expect(await result).toBe('Hello');
  });

  it('can be sent again, and another is too late', async () => {
    const { agent, user } = startApp();
    const { id } = await agent.questions.post(withFiles);
    const answer = { files: [png()] };
    const first = await user.respond(id, answer);
    expect(await user.respond(id, answer)).toEqual(first);
    await expect(user.respond(id, { files: [png()] })).rejects.toMatchObject({ code: 'already_settled' });
  });

  it.each([
    ['../../etc/passwd', 'passwd'],
    ['C:\\Users\\ann\\a:b?.txt', 'a_b_.txt'],
    ['..', 'file'],
    ['folder/', 'file'],
    ['nul.txt', '_nul.txt'],
    ['invoice\u202efdp.exe', 'invoicefdp.exe'],
    [' a\n\0\x1b[31m\ud800.txt. ', 'a[31m.txt'],
    ['re\u0301sume\u0301 (1).PDF', 'résumé (1).PDF'],
    [`${'語'.repeat(300)}.jpeg`, `${'語'.repeat(65)}.jpeg`],
  ])('makes a plain name of %j', async (given, name) => {
    const { agent, user } = startApp();
    const { id } = await agent.questions.post(withFiles);
    const { answer } = await user.respond(id, { files: [Object.assign(new Blob(['x']), { name: given })] });
    expect(answer.files[0].name).toBe(name);
  });

  it.each([
    ['HTML as a PNG', html, 'a.png', 'image/png', 'application/octet-stream'],
    ['HTML as an image of a rare type', html, 'a.heic', 'image/heic', 'application/octet-stream'],
    ['a PNG as a JPEG', pngBytes, 'a.jpg', 'image/jpeg', 'image/png'],
    ['a PNG with no type', pngBytes, 'a', '', 'image/png'],
    ['text that starts as a GIF does', 'GIF89a is old', 'a.txt', 'Text/Plain; charset=utf-8', 'text/plain'],
    ["Windows's CSV", 'a;b', 'a.CSV', 'application/vnd.ms-excel', 'text/csv'],
    ['nonsense for a type', 'x', 'a', 'text/html"><b', 'application/octet-stream'],
  ])('finds the type of %s', async (_, content, name, type, mediaType) => {
    const { agent, user } = startApp();
    const { id } = await agent.questions.post(withFiles);
    const { answer } = await user.respond(id, { files: [new File([content], name, { type })] });
    expect(answer.files[0].mediaType).toBe(mediaType);
  });

  const sized = (bytes) => new File([new Uint8Array(bytes)], 'big.bin');
  const photos = (...photo) => ({ values: { photo } });
  it.each([
    ['no allowFiles', { type: 'text', question: 'Why?' }, () => ({ text: 'x', files: [png()] }), 'allowFiles'],
    ['two for one', photoForm(), () => photos(png(), png()), 'is 2 files long; the limit is 1'],
    ['none for one', photoForm(), () => photos(), 'must be filled in'],
    [
      'a fake image',
      photoForm({ accept: 'image/*' }),
      () => photos(new File([html], 'a.png', { type: 'image/png' })),
      '"a.png"',
    ],
    ['a fake ending', photoForm({ accept: ['.pdf', '.png'] }), () => photos(new File([html], 'a.png')), '.pdf, .png'],
    [
      'an SVG',
      photoForm({ accept: 'image/*' }),
      () => photos(new File(['<svg/>'], 'a.svg', { type: 'image/svg+xml' })),
      '"a.svg"',
    ],
    ['eleven', withFiles, () => ({ files: Array.from({ length: 11 }, () => png()) }), 'the limit is 10'],
    ['a byte too many', withFiles, () => ({ files: [sized(10 * MIB + 1)] }), 'is 10.1 MB; the limit is 10 MB'],
    ['too much in all', withFiles, () => ({ files: [9, 9, 8].map((each) => sized(each * MIB)) }), `${25 * MIB}`],
    ['a file for JSON', photoForm({ type: 'json' }), () => photos(png()), 'an instance of File'],
    ['a made-up listing', photoForm(), () => photos(info(0)), 'uploaded whole'],
  ])('is refused for %s, before anything is stored', async (_, question, answer, words) => {
    const { store, given } = watchingParts();
    const { agent, user } = startApp({ store });
    const { id } = await agent.questions.post(question);
    expect(await failureOf(user.respond(id, answer()))).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(words),
    });
    expect([given, (await user.getQuestion(id)).status]).toEqual([[], 'pending']);
  });

  it.each([
    [photoForm({ accept: 'png' }), 'fields[0].accept'],
    [photoForm({ initial: [info(0)] }), 'fields[0].initial'],
    [{ ...photoForm(), type: 'approval', action: { name: 'a', input: { photo: [] } } }, 'fields[0].type'],
    [{ type: 'choice', question: 'Which?', options: [{ id: 'a', label: 'A' }], allowFiles: true }, 'allowFiles'],
  ])('cannot be asked for by %j', async (question, field) => {
    await expect(startApp().agent.questions.post(question)).rejects.toMatchObject({ issues: [{ field }] });
  });

  it('tells of its progress, can be stopped, and then goes on from what has arrived', async () => {
    const { store, given } = watchingParts();
    const { agent, user } = startApp({ store });
    const { id } = await agent.questions.post(withFiles);
    const content = counting(2 * MIB);
    const answer = { files: [new File([content], 'a.bin')] };
    const stop = new AbortController();
    const onProgress = ({ sentBytes }) => sentBytes > 64 * KIB && stop.abort();
    await expect(user.respond(id, answer, { signal: stop.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect((await user.getQuestion(id)).status).toBe('pending');

    const heard = [];
    await user.respond(id, answer, { onProgress: (progress) => heard.push(progress) });
    expect(heard[1].sentBytes).toBeGreaterThan(64 * KIB);
    expect(heard.at(-1)).toEqual({ sentBytes: 2 * MIB, totalBytes: 2 * MIB });
    expect(given.reduce((sum, { body }) => sum + Buffer.from(body, 'base64').length, 0)).toBe(2 * MIB);
    expect((await bytesOf(await user.file(id, 0))).equals(content)).toBe(true);
  });

  it('leaves a full memory store only with its question', async () => {
    const { agent, user } = startApp({ store: memoryStore({ maxBlobBytes: 100 * KIB }) });
    const [first, second] = [await agent.questions.post(withFiles), await agent.questions.post(withFiles)];
    for (const { id } of [first, second]) await user.respond(id, { files: [sized(60 * KIB)] });
    await expect(user.getQuestion(first.id)).rejects.toMatchObject({ code: 'not_found' });
    expect((await user.file(second.id, 0)).size).toBe(60 * KIB);
  });
});
