import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { approveNext, atRest, button, endPause, see, showInline, useChromium } from './support/browser.ts';
import { startInbox } from './support/inbox.ts';
import { startSite } from './support/site.ts';
import { phone, touchScreenOf } from './support/touch.ts';

const approvalOf = (question) => ({ type: 'approval', question, action: { name: 'run', input: { command: 'ls' } } });
const ignored = 'This is another action, and is not approved yet.';

describeWithChromium('a second press on Approve, after the next action has taken its place', () => {
  const newProfile = useChromium();

  /** `pass` lets time go by for the guard, which is held still from the first press on. */
  async function start(startAt = startSite, profile = undefined) {
    const site = await startAt();
    const [first, second] = [await site.post(approvalOf('First?')), await site.post(approvalOf('Second?'))];
    const page = await site.open(await newProfile(profile));
    await atRest(button(page, 'Approve'));
    const pass = (ms) =>
      button(page, 'Approve').evaluate((node, ms) => {
        dispatchEvent(new Event('pointermove'));
        for (const animation of new Set([...document.getAnimations(), ...node.getRootNode().getAnimations()]))
          animation.currentTime += ms;
      }, ms);
    const secondShown = () => page.getByRole('heading', { name: 'Second?' }).waitFor();
    return { site, page, first, second, pass, secondShown, screen: await touchScreenOf(page) };
  }

  it.each([
    ['the modal', startSite],
    ['the inbox', startInbox],
  ])('is ignored in %s for as long as the mouse rests', async (_, startAt) => {
    const { site, page, first, second, secondShown } = await start(startAt);
    const { x, y, width, height } = await button(page, 'Approve').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await secondShown();
    // Whatever has shifted the form, its button is under the mouse.
    await button(page, 'Approve').evaluate((node, y) => {
      node.style.translate = `0 ${y - node.getBoundingClientRect().y}px`;
    }, y);
    await atRest(button(page, 'Approve'));
    await endPause(page);
    await page.mouse.click(x + width / 2 + 3, y + height / 2);
    await see(page, ignored);
    // The inbox's receipt for the first would seem to be for this one.
    for (const receipt of await page.locator('.receipt').all()) expect((await receipt.boundingBox()).height).toBe(1);
    expect([await site.statusOf(first), await site.statusOf(second)]).toEqual(['answered', 'pending']);
    await approveNext(page);
    expect((await site.answerTo(second)).approved).toBe(true);
  });

  it.each([
    ['a mouse that has moved', ({ page }, x) => button(page, 'Approve').click({ position: { x, y: 20 }, force: true })],
    ['a finger', ({ page, screen }, x) => screen.tap(button(page, 'Approve'), x - 40), phone],
    ['a key', ({ page }) => button(page, 'Approve').press('Enter')],
  ])('is ignored from %s until a second has passed with no press', async (_, press, profile) => {
    const app = await start(startSite, profile);
    const { site, page, second, pass, screen, secondShown } = app;
    await screen.holdTime();
    await press(app, 10);
    await secondShown();
    for (const x of [70, 10]) {
      await pass(600);
      await press(app, x);
      await see(page, ignored);
    }
    await pass(1000);
    expect(await site.statusOf(second)).toBe('pending');
    await press(app, 70);
    expect((await site.answerTo(second)).approved).toBe(true);
  });

  it('is ignored in the inline form below, which still takes a denial', async () => {
    const { site, page, first, second, screen } = await start();
    await showInline(page, [first.id, second.id]);
    const [above, below] = ['First?', 'Second?'].map((name) => page.getByRole('group', { name }));
    await button(below, 'Approve').click({ trial: true });
    await atRest(button(above, 'Approve'));
    await screen.holdTime();
    await button(above, 'Approve').press('Enter');
    await see(above, 'Approved');
    await button(below, 'Approve').press('Enter');
    await see(below, ignored);
    await button(below, 'Deny').press('Enter');
    await expect(site.answerTo(second)).rejects.toMatchObject({ code: 'denied' });
  });
});
