import { inboxHandler } from 'askuser/inbox';
import { signedTokens } from 'askuser/server';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, button, closed, expectAccessible, see, useChromium } from './support/browser.ts';
import { diff } from './support/content.ts';
import { choice, mixed, refund, shipping, startSite, text } from './support/site.ts';

const secret = 'a secret that is only for these tests';
const tokens = signedTokens({ secret });
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();

async function startLinks(options) {
  const links = { url: 'http://127.0.0.1/', secret };
  const site = await startSite({ fallback: inboxHandler(), links, authenticate: tokens.authenticate, ...options });
  const pathTo = async ({ id }, user) => `/${new URL(await site.server.linkTo(id, { user })).hash}`;
  return { ...site, pathTo };
}

describeWithChromium("a link's page", () => {
  const newProfile = useChromium();

  it('shows one approval with its diff on a phone, offers no grant, and then says how it ended', async () => {
    const site = await startLinks();
    await site.post(text);
    const question = await site.post({ ...refund, attachments: [{ type: 'diff', text: diff }] });
    const page = await site.open(await newProfile(phone), await site.pathTo(question));
    await asked(page, refund.question);
    await page.locator('[part~=approve][aria-disabled=false]').waitFor();
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
    expect(await page.getByRole('checkbox').count()).toBe(0);
    expect(await button(page, 'Later').count()).toBe(0);
    expect(await page.getByText(text.question).count()).toBe(0);
    await expectAccessible(page);
    expect(await site.statusOf(question)).toBe('pending');

    await page.getByLabel('Amount').fill('80');
    await button(page, 'Approve').click();
    expect((await site.answerTo(question)).input).toEqual({ orderId: '42', amount: 80 });
    await heading(page, 'This action was approved');
    await closed(page);
    await expectAccessible(page);
    await page.reload();
    await see(page, 'amount: 120 → 80');
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  it('takes every other type, and goes from one link to the next in the same tab', async () => {
    const site = await startLinks();
    const page = await (await newProfile()).newPage();
    const fields = [...shipping.fields.slice(0, 1), { id: 'pin', type: 'secret', label: 'PIN' }];
    const pick = () => page.getByRole('checkbox', { name: 'GCP' }).check();
    const fillForm = async () => {
      await page.getByLabel('Name').fill('Ada');
      await page.getByLabel('PIN').first().fill('1234-5678');
    };
    for (const [question, fill, answer] of [
      [choice, pick, { selected: ['gcp'] }],
      [text, () => page.getByRole('textbox').fill('<b>Kiwi</b>'), { selected: [], text: '<b>Kiwi</b>' }],
      [mixed, pick, { selected: ['gcp'] }],
      [{ ...shipping, fields }, fillForm, { selected: [], values: { name: 'Ada', pin: '1234-5678' } }],
    ]) {
      const posted = await site.post(question);
      // As it is when copied from the end of a sentence.
      await page.goto(`${site.url}${await site.pathTo(posted)}).`);
      await asked(page, question.question);
      await fill();
      await button(page, 'Submit').click();
      expect(await site.answerTo(posted)).toEqual(answer);
      await heading(page, 'This question was answered');
    }
    expect(await page.locator('main').innerText()).toMatch(/Name: Ada/);
    expect(await page.content()).not.toContain('1234-5678');
  });

  it('gives more time, and keeps what was typed when it runs out, in French and in the dark', async () => {
    const site = await startLinks({ limits: { maxExtensionMs: 120_000 } });
    const question = await site.post(text);
    await site.clock.advance(270_000);
    const profile = await newProfile({ ...phone, locale: 'fr-FR', colorScheme: 'dark' });
    const page = await site.open(profile, await site.pathTo(question));
    await page.locator('[part~=more-time]').waitFor();
    await expectAccessible(page);
    await page.locator('[part~=more-time]').click();
    await expect
      .poll(async () => (await site.agent.questions.get(question.id)).expiresAt - question.expiresAt)
      .toBe(120_000);
    await page.getByRole('textbox').fill('Kiwi');
    await site.clock.advance(150_000);
    await button(page, 'Copier mon texte').waitFor();
    await button(page, 'Fermer').click();
    await heading(page, 'Cette question a expiré');
    await expectAccessible(page);
  });

  it('says when the agent cancels, and that the link is dead a day later, or if it is cut short', async () => {
    const site = await startLinks();
    const question = await site.post(text);
    const path = await site.pathTo(question);
    const page = await site.open(await newProfile(phone), path);
    await asked(page, text.question);
    // As a phone's back button does.
    await page.getByRole('dialog').evaluate((dialog) => dialog.close());
    await page.locator('[part~=dock]').waitFor();
    await heading(page, 'This question is waiting for you');
    await page.reload();
    await asked(page, text.question);
    await site.agent.questions.cancel(question.id);
    await heading(page, 'The agent cancelled this question');
    expect(await page.locator('[part~=notice]').isVisible()).toBe(false);
    for (const cutShort of [path.slice(0, -5), path.slice(0, 30), '/#link=']) {
      await page.goto('about:blank');
      await page.goto(site.url + cutShort);
      await heading(page, 'This link does not work');
    }
    await expectAccessible(page);

    await page.goto(site.url + path);
    await heading(page, 'The agent cancelled this question');
    await site.clock.advance(24 * 3_600_000);
    await heading(page, 'This link does not work');
    await page.getByRole('link', { name: 'Open the inbox' }).click();
    await see(page, 'This inbox is private.');
  });

  it("leaves another person's session and drafts in the same browser as they were, dead or alive", async () => {
    const site = await startLinks();
    await site.post(text, { user: 'bob' });
    const question = await site.post(choice, { user: 'alice' });
    const profile = await newProfile({ isFresh: true });
    const token = await tokens.sign({ role: 'user', name: 'bob' }, { expiresInMs: 3_600_000 });
    const page = await site.open(profile, `/#token=${token}`);
    await page.getByRole('textbox').fill('Half an answer');
    const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    const before = await stored();

    const path = await site.pathTo(question);
    await page.goto(site.url + path.slice(0, -5));
    await heading(page, 'This link does not work');
    await page.goto(site.url + path);
    await asked(page, choice.question);
    await button(page, 'Skip').click();
    await heading(page, 'This question was skipped');
    expect((await site.agent.questions.get(question.id)).responses).toMatchObject([{ by: 'alice', via: 'link' }]);
    await expect.poll(stored).toBe(before);
    await page.goto(`${site.url}/`);
    expect(await page.getByRole('textbox').inputValue()).toBe('Half an answer');
  });

  it('says that an approval awaits others, lets its person deny after all, and follows the ending', async () => {
    const site = await startLinks();
    const approval = { type: 'approval', question: refund.question, action: refund.action };
    const post = () => site.post(approval, { users: ['fay', 'fred'], quorum: 2 });
    const first = await post();
    const page = await site.open(await newProfile(phone), await site.pathTo(first, 'fred'));
    await page.locator('[part=team]').waitFor();
    await button(page, 'Approve').click();
    await heading(page, 'Your response is recorded');
    await expectAccessible(page);
    await site.userNamed('fay').respond(first.id, { approved: true });
    await heading(page, 'This action was approved');

    const second = await post();
    await site.userNamed('fred').respond(second.id, { approved: true });
    await page.goto(site.url + (await site.pathTo(second, 'fred')));
    await button(page, 'Deny instead').click();
    site.goOffline();
    await button(page, 'Deny for everyone').click();
    await heading(page, 'Not sent yet');
    await see(page, 'You are offline.');
    expect(await page.getByText('recorded').count()).toBe(0);
    site.goOnline();
    await heading(page, 'This action was denied');
    expect(await site.statusOf(second)).toBe('denied');
  });

  it('draws the markdown and the attachments of a question that has ended', async () => {
    const site = await startLinks();
    const shown = { context: 'It is **final**.', markdown: true, attachments: [{ type: 'diff', text: diff }] };
    const question = await site.post({ ...refund, ...shown });
    await site.userNamed().respond(question.id, { approved: false });
    const page = await site.open(await newProfile(phone), await site.pathTo(question));
    await see(page.locator('strong'), 'final');
    await page.getByRole('figure', { name: 'Changes' }).waitFor();
    await expectAccessible(page);
  });

  it('marks a space after a closing backslash, before and after the question has ended', async () => {
    const site = await startLinks();
    const broken = 'deploy \\ \n  --dry-run';
    const action = { name: 'shell', input: { command: broken } };
    const question = await site.post({ type: 'approval', question: `Run ${broken}?`, context: broken, action });
    const page = await site.open(await newProfile(phone), await site.pathTo(question));
    await expect.poll(() => page.locator('ask-user').getByText('⟨U+0020⟩').count()).toBe(3);
    await site.userNamed().respond(question.id, { approved: false });
    await expect.poll(() => page.locator('article > h2').textContent()).toContain('⟨U+0020⟩');
    await see(page.locator('article p.text'), '⟨U+0020⟩');
  });

  it("opens its own page, and signs nobody in, when it or its token is given to the inbox's sign-in", async () => {
    const site = await startLinks();
    const path = await site.pathTo(await site.post(text));
    const page = await (await newProfile()).newPage();
    for (const pasted of [site.url + path, path.split('=')[1]]) {
      await page.goto(`${site.url}/`);
      await page.getByLabel('Token or sign-in link').fill(pasted);
      await button(page, 'Sign in').click();
      await asked(page, text.question);
    }
    await page.goto('about:blank');
    await page.goto(site.url + path.replace('link', 'token'));
    await asked(page, text.question);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});
