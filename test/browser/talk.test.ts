import { inboxHandler } from 'askuser/inbox';
import { signedTokens } from 'askuser/server';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, button, closed, drain, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { formFor, link, minute, pane, row, section, startInbox, tab } from './support/inbox.ts';
import { choice, refund, startSite, text } from './support/site.ts';

const finished = { text: 'Tests pass. Open a PR?', context: 'All 412, in 3 minutes.', reply: true };
const askBack = (page) => page.getByRole('button', { name: 'Ask deployer first' });
const messageBox = (page) => page.getByRole('textbox', { name: 'Message to deployer' });

describeWithChromium('talking both ways', () => {
  const newProfile = useChromium();

  it('asks back beside an approval, and neither decides, loses the draft nor moves Approve', async () => {
    const site = await startSite();
    const question = await site.post(refund, { discuss: true });
    const page = await site.open(await newProfile({ viewport: { width: 900, height: 620 } }));
    const [amount, comment] = ['Amount', 'Comment'].map((name) => page.getByRole('textbox', { name }));
    await amount.fill('80');
    await comment.fill('Part of it');
    await askBack(page).click();
    await expect.poll(() => hasFocus(messageBox(page))).toBe(true);
    await page.keyboard.type('Why 120?');
    await button(page, 'Approve').click();
    await see(page, 'This message is not part of your answer.');

    const place = await button(page, 'Approve').boundingBox();
    await messageBox(page).press('Control+Enter');
    await see(page.getByRole('log'), 'Waiting for deployer to reply…');
    await site.agent.questions.sendMessage(question.id, `100, and <b>20</b> for shipping.${'\nMore.'.repeat(30)}`);
    await see(page.getByRole('log'), '100, and <b>20</b> for shipping.');
    expect(await button(page, 'Approve').boundingBox()).toEqual(place);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Messages with deployer' }).click();
    await page.getByRole('log').waitFor({ state: 'detached' });
    const foldedPlace = await button(page, 'Approve').boundingBox();
    await site.agent.questions.sendMessage(question.id, 'Shipping was express.');
    await page.getByRole('button', { name: 'New message from deployer' }).waitFor();
    expect(await button(page, 'Approve').boundingBox()).toEqual(foldedPlace);

    await page.reload();
    await see(page.getByRole('log'), 'Why 120?');
    await expect.poll(() => amount.inputValue()).toBe('80');
    expect(await messageBox(page).inputValue()).toBe('');
    await button(page, 'Approve').click();
    expect(await site.answerTo(question)).toMatchObject({ input: { amount: 80 }, text: 'Part of it' });
  });

  it.each([
    ['with room', { width: 900, height: 900 }],
    ['with none', { width: 900, height: 500 }],
    ['on a phone', { width: 360, height: 740 }],
  ])('moves no button for a message that the person did not ask for, %s', async (_, viewport) => {
    const site = await startSite();
    const question = await site.post({
      type: 'approval',
      question: 'Drop it?',
      context: 'Old.\n'.repeat(4),
      action: refund.action,
    });
    const page = await site.open(await newProfile());
    await page.setViewportSize(viewport);
    await asked(page, 'Drop it?');
    const place = await button(page, 'Approve').boundingBox();
    await site.agent.questions.sendMessage(question.id, 'The backup is ready.');
    const bar = page.getByRole('button', { name: 'New message from deployer' });
    await bar.waitFor();
    expect((await button(page, 'Approve').boundingBox()).y).toBeCloseTo(place.y, 0);
    await bar.click();
    await see(page.getByRole('log'), 'The backup is ready.');
    await see(page, 'deployer takes no messages about this question.');
    expect(await messageBox(page).count()).toBe(0);
  });

  it('keeps a message that was being typed when the question ended', async () => {
    const site = await startSite();
    const question = await site.post(choice, { discuss: true });
    const page = await site.open(await newProfile());
    await askBack(page).click();
    await messageBox(page).fill('Which is cheaper?');
    await site.agent.questions.cancel(question.id);
    await button(page, 'Copy my text').waitFor();
    expect(await messageBox(page).inputValue()).toBe('Which is cheaper?');
  });

  it('says beforehand what the agent assumes, picks nothing for the person, and says how it ended', async () => {
    const site = await startSite();
    await site.post(choice, { assume: { selected: ['aws'] }, timeoutMs: 5 * minute });
    const page = await site.open(await newProfile());
    await see(page, /If you do not answer by .*\d:\d\d.*, the agent goes on with AWS\./);
    expect(await page.getByRole('checkbox', { name: 'AWS' }).isChecked()).toBe(false);
    await page.getByRole('checkbox', { name: 'GCP' }).check();
    await expectAccessible(page);
    await site.clock.advance(5 * minute);
    await see(page, 'The agent went on with AWS. The agent did not get what you entered here.');
  });

  it('shows notices in the corner with no modal, to be dismissed or replied to', async () => {
    const site = await startSite();
    const page = await site.open(await newProfile());
    const notes = page.getByRole('textbox', { name: 'Notes' });
    await notes.focus();
    const plain = await site.agent.notify({ text: 'The backup is done.' });
    const notice = await site.agent.notify(finished);
    await see(page, finished.text);
    expect(await hasFocus(notes)).toBe(true);
    await expectAccessible(page);
    await button(page, 'Dismiss').first().click();
    await expect.poll(() => site.statusOf(plain)).toBe('skipped');

    const unfold = () => page.getByRole('button', { name: 'Read and reply' }).click();
    await unfold();
    await page.getByRole('textbox', { name: 'Your reply' }).fill('Yes, as a draft');
    expect(await page.getByRole('timer').count()).toBe(0);
    await expectAccessible(page);
    // A saved reply must not bring the notice into the modal.
    await page.reload();
    await unfold();
    await drain(page);
    await closed(page);
    await button(page, 'Reply').click();
    expect(await site.answerTo(notice)).toMatchObject({ text: 'Yes, as a draft' });
    await page.locator('[part=agent-notice]').waitFor({ state: 'detached' });
    await drain(page);
    expect(await page.locator('[part=notice]').count()).toBe(0);
  });

  it('keeps a reply that was folded away, when a newer notice takes the place of its own', async () => {
    const site = await startSite();
    await site.agent.notify(finished, { topic: 'run' });
    const page = await site.open(await newProfile());
    const reply = page.getByRole('textbox', { name: 'Your reply' });
    await page.getByRole('button', { name: 'Read and reply' }).click();
    await reply.fill('Half a thought');
    await button(page, 'Fold away').click();
    await reply.waitFor({ state: 'detached' });
    await site.agent.notify({ text: 'I opened one.' }, { topic: 'run' });
    await see(page, 'This notice is no longer open.');
    expect(await reply.inputValue()).toBe('Half a thought');
    await button(page, 'Close').click();
    await see(page, 'I opened one.');
  });

  it('lists notices in the inbox, and keeps them, messages and assumptions in its history', async () => {
    const site = await startInbox();
    const question = await site.post(choice, { discuss: true, assume: { selected: ['aws'] }, timeoutMs: 10 * minute });
    const notice = await site.agent.notify(finished);
    const others = await Promise.all(['One', 'Two'].map((text) => site.agent.notify({ text })));
    const page = await site.open(await newProfile());
    await formFor(page, choice.question);
    await see(tab(page, 'Waiting'), '4');
    await askBack(page).click();
    await messageBox(page).fill('Why AWS?');
    await button(page, 'Ask').click();
    await see(row(page, choice.question), 'Why AWS?');
    await site.agent.questions.sendMessage(question.id, 'Production is there.');
    await see(row(page, choice.question), 'Production is there.');
    await row(page, choice.question).getByText('Draft').waitFor({ state: 'detached' });

    await link(section(page, 'Notices'), finished.text).click();
    await page.getByRole('textbox', { name: 'Your reply' }).fill('Yes');
    await expectAccessible(page);
    await button(page, 'Dismiss all').click();
    await button(page, 'Dismiss them').click();
    await expect.poll(() => Promise.all(others.map(site.statusOf))).toEqual(['skipped', 'skipped']);
    await button(page, 'Reply').click();
    expect(await site.answerTo(notice)).toMatchObject({ text: 'Yes' });
    await formFor(page, choice.question);

    await site.clock.advance(10 * minute);
    await tab(page, 'History').click();
    await see(row(page, finished.text), 'Replied');
    await see(row(page, 'Two'), 'Dismissed');
    await see(row(page, choice.question), 'The agent went on with AWS.');
    await link(page, choice.question).click();
    await see(pane(page), 'Assumed');
    await see(pane(page), 'Production is there.');
    await expectAccessible(page);
  });

  it.each(['modal', 'inbox', 'link'])('lets someone who has approved short of a quorum ask back: %s', async (where) => {
    const secret = 'a secret that is only for these tests';
    const links = { url: 'http://127.0.0.1', secret };
    const forLinks = { fallback: inboxHandler(), links, authenticate: signedTokens({ secret }).authenticate };
    const site = await (where === 'inbox' ? startInbox() : startSite(where === 'link' ? forLinks : undefined));
    const { id } = await site.post(refund, { users: ['fay', 'fred'], quorum: 2, discuss: true });
    const paths = { modal: '/?user=fay', inbox: '/?user=fay' };
    const path = paths[where] ?? `/${new URL(await site.server.linkTo(id, { user: 'fay' })).hash}`;
    const page = await site.open(await newProfile(), path);
    // Their code comes later than the form's, and they move its buttons.
    await Promise.all([page.locator('[part=team]').waitFor(), askBack(page).waitFor()]);
    await button(page, 'Approve').click();
    if (where === 'modal') await page.getByText('Messages with deployer').click();
    if (where === 'inbox') await section(page, 'Waiting for others').getByRole('link').click();
    const box = page.locator('.late').getByRole('textbox', { name: 'Message to deployer' });
    await box.fill('Why <b>120</b>?');
    await box.press('Enter');
    await see(page.locator('.talk'), 'Why <b>120</b>?');
    await expect.poll(() => box.inputValue()).toBe('');
    await box.fill('And the tax?');
    await site.agent.questions.sendMessage(id, '100, and 20 for shipping');
    await see(page.locator('.talk'), '100, and 20 for shipping');
    await expectAccessible(page);
    expect(await site.agent.questions.get(id)).toMatchObject({ status: 'pending', responses: [{ by: 'fay' }] });

    await site.agent.questions.cancel(id);
    await see(page.locator('.late'), 'The agent did not get what you entered here.');
    expect(await box.inputValue()).toBe('And the tax?');
  });

  it("takes a message and a notice's reply on a link's page", async () => {
    const secret = 'a secret that is only for these tests';
    const links = { url: 'http://127.0.0.1', secret };
    const site = await startSite({
      fallback: inboxHandler(),
      links,
      authenticate: signedTokens({ secret }).authenticate,
    });
    const fragmentOf = async ({ id }) => `/${new URL(await site.server.linkTo(id)).hash}`;
    const question = await site.post(text, { discuss: true });
    const page = await site.open(await newProfile(), await fragmentOf(question));
    await asked(page, text.question);
    await askBack(page).click();
    await messageBox(page).fill('What is it for?');
    await messageBox(page).press('Enter');
    await see(page.getByRole('log'), 'Waiting for deployer');
    expect((await site.agent.questions.get(question.id)).messages).toMatchObject([{ text: 'What is it for?' }]);

    const notice = await site.agent.notify(finished);
    const next = await site.open(page.context(), await fragmentOf(notice));
    await next.getByRole('textbox', { name: 'Your reply' }).fill('Go ahead');
    await expectAccessible(next);
    await button(next, 'Reply').click();
    await next.getByRole('heading', { name: 'Your reply was sent' }).waitFor();
    expect(await site.answerTo(notice)).toMatchObject({ text: 'Go ahead' });
  });
});
