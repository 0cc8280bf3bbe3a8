import { inboxHandler } from 'askuser/inbox';
import { memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { bytesOf, counting, MIB, photoForm, pngBytes, withFiles } from '../files/support.ts';
import { deferred } from '../support/app.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, button, expectAccessible, hasFocus, see, showInline, useChromium } from './support/browser.ts';
import { startSite } from './support/site.ts';
import { phone } from './support/touch.ts';

const picture = (name = 'photo.png') => ({ name, mimeType: 'image/png', buffer: pngBytes });
const textFile = (name, buffer = Buffer.from('Hello')) => ({ name, mimeType: 'text/plain', buffer });
const names = (scope) => scope.locator('.file-name').allTextContents();

/** Drops or pastes a text file. Resolves with whether the host's page was kept from it. */
const give = (target, type, name, texts = {}) =>
  target.evaluate(
    (node, [type, name, texts]) => {
      const data = new DataTransfer();
      data.items.add(new File(['Hello'], name, { type: 'text/plain' }));
      for (const [format, text] of Object.entries(texts)) data.setData(format, text);
      const how = { bubbles: true, composed: true, cancelable: true, clipboardData: data, dataTransfer: data };
      return !node.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, how));
    },
    [type, name, texts],
  );

describeWithChromium('files on the page', () => {
  const newProfile = useChromium();

  async function show(asking, profile, options) {
    const site = await startSite(options);
    const question = await site.post(asking);
    const page = await site.open(await newProfile(profile));
    await page.locator('.drop').first().waitFor();
    return { site, question, page };
  }

  it('takes an image from the clipboard in the place of text, with a preview', async () => {
    const { site, question, page } = await show(withFiles, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.evaluate(
      (bytes) => {
        const image = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
        return navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
      },
      [...pngBytes],
    );
    await page.locator('#question').focus();
    await page.keyboard.press('ControlOrMeta+V');
    await page.locator('.thumb canvas').waitFor();
    await expectAccessible(page);
    await button(page, 'Submit').click();
    expect(await site.answerTo(question)).toMatchObject({ files: [{ name: 'image.png', mediaType: 'image/png' }] });
  });

  it("takes drops and pastes anywhere in the form, but not the host's, nor the picture of copied text", async () => {
    const { site, question, page } = await show(withFiles);
    await showInline(page, [question.id]);
    const [answer, notes] = [page.getByLabel('Your answer'), page.getByLabel('Notes')];
    await answer.fill('Both logs');
    expect(await give(page.locator('#question'), 'drop', 'a.txt')).toBe(true);
    await see(page, 'a.txt');
    expect(await give(answer, 'paste', 'cells.txt', { 'text/plain': 'a', 'text/html': '<td>a' })).toBe(false);
    expect(await give(answer, 'paste', '../b.txt')).toBe(true);
    await notes.focus();
    expect([await give(notes, 'paste', 'c.txt'), await give(notes, 'drop', 'd.txt')]).toEqual([false, false]);
    await expect.poll(() => names(page)).toEqual(['a.txt', 'b.txt']);
    await button(page, 'Submit').click();
    expect(await site.answerTo(question)).toMatchObject({
      text: 'Both logs',
      files: [{ name: 'a.txt' }, { name: 'b.txt' }],
    });
    await button(page, 'Download b.txt').waitFor();
  });

  it('marks what cannot be sent, also after a reload, and sends nothing until that is mended', async () => {
    const { site, question, page } = await show(photoForm({ accept: 'image/*', multiple: true }), phone);
    const input = page.getByLabel('Photo', { exact: true }).and(page.locator('input'));
    await button(page, 'Submit').click();
    await see(page, 'Add a file.');
    expect(await hasFocus(input)).toBe(true);
    await input.setInputFiles([picture(), { ...picture('page.png'), buffer: Buffer.from('<html>') }]);
    await see(page, 'This kind of file is not accepted here.');
    await expectAccessible(page);
    await button(page, 'Remove page.png').click();
    await page.reload();
    await see(page, 'This cannot be read. Add it again, or remove it.');
    await button(page, 'Submit').click();
    await see(page, 'Remove or replace what is marked below.');
    await input.setInputFiles(Array.from({ length: 11 }, (_, index) => picture(index ? `${index}.png` : undefined)));
    await see(page, 'An answer can have 10 files at most.');
    expect(await site.statusOf(question)).toBe('pending');
    await button(page, 'Remove 10.png').click();
    await button(page, 'Submit').click();
    expect((await site.answerTo(question)).values.photo).toHaveLength(10);
  });

  it("keeps each item's file with its item", async () => {
    const item = { type: 'object', label: 'Item', fields: photoForm({ optional: true }).fields };
    const fields = [{ id: 'items', type: 'list', label: 'Items', item }];
    const { site, question, page } = await show({ ...photoForm(), fields });
    const itemAt = (index) => page.locator('.item').nth(index);
    for (const [index, name] of ['a.png', 'b.png'].entries()) {
      await itemAt(index).locator('input').setInputFiles(picture(name));
      await see(itemAt(index), name);
      await button(page, 'Add another').click();
    }
    await itemAt(1).locator('input').setInputFiles(picture('c.png'));
    await see(page, 'c.png');
    await button(itemAt(0), 'Remove').click();
    await button(page, 'Submit').click();
    const photo = [{ name: 'c.png', mediaType: 'image/png', bytes: pngBytes.length, index: 0 }];
    expect((await site.answerTo(question)).values).toEqual({ items: [{ photo }, {}] });
  });

  it('shows how far an upload has come, can stop it, and carries it through a lost connection', async () => {
    const inner = memoryStore();
    let gate = deferred();
    const commit = async (scope, change) => {
      if (change.blobs?.[0].index > 0) await gate.promise;
      return inner.commit(scope, change);
    };
    const { site, question, page } = await show(withFiles, undefined, {
      store: { ...inner, commit, keepsBlobs: () => true },
    });
    const content = counting(2 * MIB);
    await page.locator('.drop input').setInputFiles(textFile('run.log', content));
    await see(page, 'run.log');
    await button(page, 'Submit').click();
    await see(page, 'Sending 64 kB of 2 MB');
    await button(page, 'Stop').click();
    const first = gate;
    gate = deferred();
    first.resolve();
    await button(page, 'Remove run.log').waitFor();
    expect([await page.getByRole('alert').count(), await site.statusOf(question)]).toEqual([0, 'pending']);

    await button(page, 'Submit').click();
    await page.getByText(/^Sending \d+ kB of 2 MB$/).waitFor();
    site.goOffline();
    await see(page, 'You are offline. This will be sent when the connection is back');
    gate.resolve();
    site.goOnline();
    await site.answerTo(question);
    expect((await bytesOf(await site.agent.questions.file(question.id, 0))).equals(content)).toBe(true);
  });

  it("takes them on a link's page, and the inbox then shows them and saves them as they were", async () => {
    const links = { url: 'http://127.0.0.1/', secret: 'a secret that is only for these tests' };
    const site = await startSite({ fallback: inboxHandler(), links });
    const question = await site.post(withFiles);
    const page = await site.open(await newProfile(), `/${new URL(await site.server.linkTo(question.id)).hash}`);
    await asked(page, withFiles.question);
    const html = { name: 'page.html', mimeType: 'text/html', buffer: Buffer.from('<script>alert(1)</script>') };
    await page.locator('.drop input').setInputFiles([picture(), html]);
    await see(page, 'page.html');
    await button(page, 'Submit').click();
    await site.answerTo(question);

    const inbox = await site.open(page.context(), '/#view=history');
    await inbox.locator('.row').filter({ hasText: 'page.html' }).getByText(withFiles.question).click();
    await inbox.locator('.thumb canvas').waitFor();
    await expectAccessible(inbox);
    const [download] = await Promise.all([inbox.waitForEvent('download'), button(inbox, 'Download page.html').click()]);
    const saved = Buffer.concat(await (await download.createReadStream()).toArray());
    expect([download.suggestedFilename(), saved]).toEqual(['page.html', html.buffer]);
  });
});
