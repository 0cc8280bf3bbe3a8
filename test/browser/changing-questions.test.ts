import { inboxHandler } from 'askuser/inbox';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, button, closed, expectAccessible, see, useChromium } from './support/browser.ts';
import { section, startInbox } from './support/inbox.ts';
import { startSite } from './support/site.ts';

const refund = {
  type: 'approval',
  question: 'Refund order 42?',
  action: { name: 'refund', input: { amount: 120 } },
  fields: [{ id: 'amount', label: 'Amount', type: 'number' }],
};
const users = ['fay', 'fred', 'flo'];
const edit = (amount, inputVersion) => ({ approved: true, values: { amount }, inputVersion });
const changed = 'The input was changed. Look at it again.';
const links = { url: 'http://127.0.0.1/', secret: 'a secret that is only for these tests' };
const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();

/** The code for both comes later than the form's, and moves its buttons. */
const drawn = (page) => Promise.all([page.getByLabel('Amount').waitFor(), page.locator('[part=team]').waitFor()]);

describeWithChromium('a question that changes while it waits', () => {
  const newProfile = useChromium();
  const linkTo = async (site, id, user) =>
    site.open(await newProfile(), `/${new URL(await site.server.linkTo(id, { user })).hash}`);

  it('shows an edit in the open form, ignores a press that comes with it, and then approves what it shows', async () => {
    const site = await startSite();
    const { id } = await site.post(refund, { users, quorum: 2 });
    const page = await site.open(await newProfile(), '/?user=fay');
    await asked(page, refund.question);
    await drawn(page);
    // A form that has only just come takes no press either.
    await button(page, 'Approve').click({ trial: true });
    // Presses Approve in the very turn in which the warning is drawn.
    await page.locator('ask-user').evaluate(({ shadowRoot }, warning) => {
      const observer = new MutationObserver(() => {
        if (!shadowRoot.textContent.includes(warning)) return;
        observer.disconnect();
        shadowRoot.querySelector('[part~=approve]').click();
        document.title = 'Pressed';
      });
      observer.observe(shadowRoot, { subtree: true, childList: true });
    }, changed);
    await site.userNamed('fred').respond(id, edit(80));
    await expect.poll(() => page.title()).toBe('Pressed');
    await see(page, 'Changed by fred. amount: 120 → 80');
    expect(await page.getByLabel('Amount').inputValue()).toBe('80');
    await expectAccessible(page);
    expect(await site.statusOf({ id })).toBe('pending');

    await button(page, 'Approve').click();
    expect((await site.answerTo({ id })).input).toEqual({ amount: 80 });
  });

  it('asks again in the inbox, without the edit that the person had made before', async () => {
    const site = await startInbox();
    const { id } = await site.post(refund, { users, quorum: 2 });
    const page = await site.open(await newProfile(), '/?user=fay');
    await drawn(page);
    await page.getByLabel('Amount').fill('100');
    await button(page, 'Approve').click();
    await see(section(page, 'Waiting for others'), 'You approved');
    await site.as('fred').respond(id, edit(80, 1));
    await see(page, changed);
    await button(page, 'Approve').click();
    expect((await site.answerTo({ id })).input).toEqual({ amount: 80 });
  });

  it("opens a link's form again after an edit, and lets its person deny the new input after approving it", async () => {
    const site = await startSite({ fallback: inboxHandler(), links });
    const { id } = await site.post(refund, { users, quorum: 3 });
    const page = await linkTo(site, id, 'fay');
    await drawn(page);
    await button(page, 'Approve').click();
    await heading(page, 'Your response is recorded');
    await site.userNamed('fred').respond(id, edit(80));
    await see(page, changed);
    await button(page, 'Approve').click();
    await closed(page);
    await button(page, 'Deny instead').click();
    await button(page, 'Deny for everyone').click();
    await expect.poll(() => site.statusOf({ id })).toBe('denied');
  });

  it('lets a watcher read and not answer, in the inbox and by a link, until they are asked', async () => {
    const site = await startInbox({ links });
    const escalate = [
      { afterMs: 1_000, watchers: ['meg'] },
      { afterMs: 2_000, users: ['meg'] },
    ];
    const { id } = await site.post(refund, { users, escalate });
    await site.clock.advance(1_000);
    const [inbox, link] = [await site.open(await newProfile(), `/?user=meg`), await linkTo(site, id, 'meg')];
    await see(section(inbox, 'Waiting for others'), 'For you to read');
    await heading(link, 'You can read this, but not answer it');
    await see(link, '"amount": 120');
    for (const page of [inbox, link]) expect(await page.getByRole('button', { name: /Approve|Deny/ }).count()).toBe(0);

    await site.clock.advance(1_000);
    await drawn(link);
    await button(link, 'Approve').click();
    await expect.poll(() => site.statusOf({ id })).toBe('answered');
  });

  it("closes a link's page when its person leaves the group", async () => {
    let members = users;
    const site = await startSite({ fallback: inboxHandler(), links, groups: () => members });
    const { id } = await site.post(refund, { group: 'finance' });
    const page = await linkTo(site, id, 'fay');
    await asked(page, refund.question);
    members = ['fred'];
    await site.server.groupChanged({ group: 'finance' });
    await page.getByRole('link', { name: /inbox/ }).waitFor();
    expect(await page.getByText(refund.question).count()).toBe(0);
  });
});
