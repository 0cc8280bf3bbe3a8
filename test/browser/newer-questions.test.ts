import { createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { useAskUser } from 'askuser/vue';
import { expect, it, onTestFinished } from 'vitest';
import { effectScope } from 'vue';
import { inboxResponse } from '../../packages/ui/src/inbox/index.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { revise } from '../support/revise.ts';
import { asked, button, closed, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { mixed, startSite } from './support/site.ts';

async function start(options) {
  const store = memoryStore();
  const site = await startSite({ store, ...options });
  const question = await site.post(mixed);
  /** From five minutes to fifty-five. */
  const extend = () => revise(store, question.id, { expiresAt: +question.expiresAt + 3_000_000 });
  return { site, question, extend };
}
const extended = /5[345]:\d\d/;

it("gives Vue a pending question's new version", async () => {
  const { site, question, extend } = await start();
  const user = createUserClient({ transport: localTransport(site.server) });
  onTestFinished(() => user.close());
  const { pending } = effectScope().run(() => useAskUser(user));
  await expect.poll(() => pending.value.length).toBe(1);
  await extend();
  await expect.poll(() => pending.value[0].expiresAt - question.expiresAt).toBe(3_000_000);
});

describeWithChromium('a new version of a pending question', () => {
  const newProfile = useChromium();

  it('is shown in the modal, which keeps the draft, the focus and the caret', async () => {
    const { site, question, extend } = await start();
    const page = await site.open(await newProfile());
    const field = page.getByRole('dialog').getByRole('textbox');
    await page.getByRole('checkbox', { name: 'GCP' }).check();
    await field.pressSequentially('Cres');
    await page.keyboard.press('ArrowLeft');
    await site.advance(page, 245_000);
    await see(page, 'Less than a minute left.');
    await extend();
    await see(page.getByRole('timer'), /(49|50):\d\d left/);
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await hasFocus(field)).toBe(true);
    const saved = await page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]).default);
    expect(saved.expiresAt - question.expiresAt).toBe(3_000_000);
    await site.advance(page, 60_000);
    await page.keyboard.type('dit');
    await page.keyboard.press('Control+Enter');
    expect(await site.answerTo(question)).toEqual({ selected: ['gcp'], text: 'Credits' });
  });

  it('is shown in the dock, and opens no modal', async () => {
    const { site, extend } = await start();
    const page = await site.open(await newProfile());
    await button(page, 'Later').click();
    await extend();
    await see(page.getByRole('button', { name: '1 question waiting' }), extended);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it("moves down the inbox's list, and keeps the focus", async () => {
    const { site, extend } = await start({ fallback: inboxResponse });
    await site.post({ ...mixed, question: 'Sooner now?' });
    const page = await site.open(await newProfile());
    const name = page.getByRole('link', { name: mixed.question });
    await name.focus();
    await extend();
    await see(page.getByRole('listitem').last(), extended);
    expect(await hasFocus(name)).toBe(true);
  });
});

describeWithChromium('a question of a type that the page does not know', () => {
  const newProfile = useChromium();

  it('cannot be answered as the type that its fields suggest, and can be put off or skipped', async () => {
    const { site, question } = await start();
    const page = await (await newProfile()).newPage();
    await page.routeWebSocket(/./, (socket) => {
      const server = socket.connectToServer();
      server.onMessage((frame) => socket.send(String(frame).replaceAll('"type":"mixed"', '"type":"ranking"')));
    });
    await page.goto(site.url);
    await asked(page, mixed.question);
    const dialog = page.getByRole('dialog');
    await see(dialog.getByRole('alert'), 'This question cannot be shown here.');
    expect(await dialog.locator('input, textarea').count()).toBe(0);
    expect(await dialog.getByRole('button').allInnerTexts()).toEqual(['Later', 'Skip']);
    await expectAccessible(page);
    await button(page, 'Later').focus();
    await page.keyboard.press('Control+Enter');
    await button(page, 'Later').click();
    await page.getByRole('button', { name: '1 question waiting' }).click();
    expect(await site.statusOf(question)).toBe('pending');
    await button(page, 'Skip').click();
    await closed(page);
    expect(await site.statusOf(question)).toBe('skipped');
  });
});
