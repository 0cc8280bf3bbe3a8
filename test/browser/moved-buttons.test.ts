import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { atRest, button, drain, showInline, useChromium } from './support/browser.ts';
import { startInbox } from './support/inbox.ts';
import { refund, startSite } from './support/site.ts';
import { phone, touchScreenOf } from './support/touch.ts';

const approval = { ...refund, fields: undefined, remember: undefined };
const limits = { maxExtensionMs: 500_000 };
const inLastMinute = { timeoutMs: 59_000, ...limits };

describeWithChromium('a second click after More time, whose going moves the buttons', () => {
  const newProfile = useChromium();

  async function expectNoApproval(site, page, form, question) {
    const { holdTime, releaseTime } = await touchScreenOf(page);
    await button(page, 'More time').click({ trial: true });
    await holdTime();
    await button(page, 'More time').click();
    await button(page, 'More time').waitFor({ state: 'detached' });
    await button(form, 'Approve').click({ force: true });
    await releaseTime();
    await button(form, 'Deny').click();
    await expect(site.answerTo(question)).rejects.toMatchObject({ code: 'denied' });
  }

  it.each([
    ['the modal', startSite],
    ['the inbox', startInbox],
  ])('approves nothing in %s', async (_, start) => {
    const site = await start({ limits });
    const question = await site.post(approval, inLastMinute);
    const page = await site.open(await newProfile());
    await expectNoApproval(site, page, page, question);
  });

  it('approves nothing in the inline form below', async () => {
    const site = await startSite({ limits });
    const above = await site.post(approval, inLastMinute);
    const below = await site.post({ ...approval, question: 'Below?' });
    const page = await site.open(await newProfile({ viewport: { width: 900, height: 1400 } }));
    await showInline(page, [above.id, below.id]);
    const form = page.getByRole('group', { name: 'Below?' });
    await button(form, 'Approve').click({ trial: true });
    await expectNoApproval(site, page, form, below);
  });
});

describeWithChromium("an inline form that the host's page moves", () => {
  const newProfile = useChromium();

  /** The form is at rest and in view, in a page that can scroll. From then on, what settles stays so until `releaseTime`. */
  async function start(options) {
    const site = await startSite();
    const question = await site.post({ ...approval, remember: refund.remember });
    const page = await site.open(await newProfile(options), '/?workflow=chat');
    await page.evaluate((question) => {
      document.querySelector('ask-user').remove();
      document.documentElement.style.overflowAnchor = 'none';
      document.body.style.paddingBottom = '100vh';
      document.body.append(
        Object.assign(document.createElement('ask-user-inline'), { client: window.client, question }),
      );
    }, question.id);
    const approve = button(page, 'Approve');
    await atRest(approve);
    const screen = await touchScreenOf(page);
    await screen.holdTime();
    async function status() {
      await drain(page);
      return site.statusOf(question);
    }
    return { page, approve, screen, status };
  }

  const grow = () => (document.querySelector('main').style.paddingTop = '60px');
  const moves = {
    'grows above it': grow,
    scrolls: () => scrollBy(0, 60),
    'slides it sideways': () => (document.body.style.translate = '60px'),
  };

  it.each(Object.keys(moves))('takes no click just after the page %s, and takes the next', async (move) => {
    const { page, approve, screen, status } = await start();
    await page.evaluate(moves[move]);
    await approve.click({ force: true });
    expect(await status()).toBe('pending');
    await screen.releaseTime();
    await atRest(approve);
    await approve.click();
    expect(await status()).toBe('answered');
  });

  it('ticks no grant just after a move', async () => {
    const { page } = await start();
    await page.evaluate(grow);
    await page.getByRole('checkbox').click({ force: true });
    expect(await page.getByRole('checkbox').isChecked()).toBe(false);
  });

  it('takes no tap that came down just after a move, however late it lifts', async () => {
    const { page, approve, screen, status } = await start(phone);
    await page.evaluate(grow);
    await screen.tap(approve, 0, () =>
      approve.evaluate((node) => {
        for (const animation of node.getAnimations()) animation.finish();
      }),
    );
    expect(await status()).toBe('pending');
  });

  it('takes a click after a shift as small as a hover effect makes', async () => {
    const { page, approve, status } = await start();
    await page.evaluate(() => scrollBy(0, 3));
    await approve.click({ force: true });
    expect(await status()).toBe('answered');
  });
});
