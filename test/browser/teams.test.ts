import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { approveNext, asked, button, closed, expectAccessible, see, useChromium } from './support/browser.ts';
import { section, startInbox } from './support/inbox.ts';
import { startSite, text } from './support/site.ts';

const refund = { type: 'approval', question: 'Refund order 42?', action: { name: 'refund', input: { amount: 120 } } };
const users = ['fay', 'fred', 'flo'];
const yes = { approved: true };
const notice = (page) => page.locator('[part=notice]');

describeWithChromium('a shared question', () => {
  const newProfile = useChromium();

  /** Fay's page, and a client for anyone. */
  async function setUp(question, options, profile = undefined) {
    const site = await startSite();
    const { id } = await site.post(question, { users, ...options });
    const page = await site.open(await newProfile(profile), '/?user=fay');
    await asked(page, question.question);
    // Their code comes later than the form's, and they move its buttons.
    await page.locator('[part=team]').waitFor();
    return { site, as: site.userNamed, id, page, dialog: page.getByRole('dialog') };
  }

  it('says who else was asked and who has approved, and follows the question after an approval that is not the last', async () => {
    const { site, as, id, page, dialog } = await setUp(refund, {
      quorum: 3,
      escalate: [{ afterMs: 60_000, users: ['meg'] }],
    });
    await see(dialog, 'Also asked: fred and flo. Asked later, if need be: meg.');
    await see(dialog, '0 of 3 approvals. One denial ends it.');
    await as('fred').respond(id, yes);
    await as('flo').skip(id);
    await see(dialog, 'Also asked: fred, flo, and meg. Skipped by flo.');
    await see(dialog, '1 of 3 approvals, from fred.');
    await expectAccessible(page);

    await button(page, 'Approve').click();
    await closed(page);
    await see(notice(page), 'You approved the action. 2 of 3 approvals, from fred and you. Waiting for meg.');
    expect(await site.statusOf({ id })).toBe('pending');
    await expectAccessible(page);

    await as('meg').respond(id, { approved: false, text: '<b>Too much</b>' });
    await see(notice(page), 'You approved the action. Denied by meg. <b>Too much</b>');
  });

  /** Fay's inbox, in which she has given the first of two approvals. */
  async function approveInInbox() {
    const site = await startInbox();
    const { id } = await site.post(refund, { users, quorum: 2 });
    const page = await site.open(await newProfile(), '/?user=fay');
    await see(page.getByRole('listitem'), '0 of 2 approvals. Also asked: fred and flo.');
    await page.locator('[part=team]').waitFor();
    await button(page, 'Approve').click();
    await see(section(page, 'Waiting for others'), 'You approved');
    return { site, as: site.as, id, page };
  }

  it('waits for the others in the inbox, which then says who ended it', async () => {
    const { as, id, page } = await approveInInbox();
    await expectAccessible(page);
    await as('fred').respond(id, { approved: false });
    await see(section(page, 'Just ended'), 'Denied by fred. 1 of 2 approvals, from you. Also asked:');
    expect(await section(page, 'Waiting for others').count()).toBe(0);
  });

  it('lets whoever approved deny instead, in two clicks', async () => {
    const { site, id, page } = await approveInInbox();
    await page.reload();
    await button(page, 'Deny instead').click();
    expect(await site.statusOf({ id })).toBe('pending');
    await button(page, 'Deny for everyone').click();
    await see(section(page, 'Just ended'), 'Denied by you. Also asked: fred and flo.');
    expect(await site.statusOf({ id })).toBe('denied');
  });

  it('says so if that denial came too late', async () => {
    const { site, as, id, page } = await approveInInbox();
    await button(page, 'Deny instead').click();
    site.goOffline();
    await see(page, 'Offline');
    await button(page, 'Deny for everyone').click();
    await as('fred').respond(id, yes);
    site.goOnline();
    await see(section(page, 'Just ended'), 'It ended before your denial arrived.');
  });

  it.each([
    ['in time', 'denied', 'Denied by you.'],
    ['too late', 'answered', 'Your denial came too late.'],
  ])("takes a denial from the element's own notice, %s", async (when, status, words) => {
    const { site, as, id, page } = await setUp(refund, { quorum: 2 });
    await button(page, 'Approve').click();
    await notice(page).getByText('Changed your mind?').click();
    await expectAccessible(page);
    site.goOffline();
    await see(page, 'Offline');
    await button(notice(page), 'Deny it for everyone').click();
    await see(notice(page), 'Not sent yet');
    if (when === 'too late') await as('fred').respond(id, yes);
    site.goOnline();
    await see(notice(page), words);
    expect(await site.statusOf({ id })).toBe(status);
  });

  it("keeps one person's unsent text when another answers in the same tab, and tells only its writer", async () => {
    const { site, page, dialog } = await setUp(text);
    await dialog.getByRole('textbox').fill('Fay’s own words');
    await page.goto(`${site.url}/?user=fred`);
    await page.locator('[part=team]').waitFor();
    await dialog.getByRole('textbox').fill('Fred’s');
    await button(page, 'Submit').click();
    await closed(page);
    await page.reload();
    await site.post({ ...text, question: 'And then?' }, { user: 'fred' });
    await asked(page, 'And then?');
    await button(page, 'Later').click();
    expect(await notice(page).count()).toBe(0);
    await page.goto(`${site.url}/?user=fay`);
    expect(await notice(page).getByRole('textbox').inputValue()).toBe('Fay’s own words');
  });

  it('has Skip on an approval, which leaves it to the others; in French, on a phone', async () => {
    const phone = { locale: 'fr-FR', viewport: { width: 360, height: 640 } };
    const { as, id, page, dialog } = await setUp(
      { ...refund, attachments: [{ type: 'code', text: '' }] },
      { quorum: 2 },
      phone,
    );
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await see(dialog, 'Ce contenu est vide.');
    await see(dialog, /Également posée à fred et flo\..*Accords\s: 0 sur 2\. Un seul refus y met fin\./s);
    const [deny, approve] = await Promise.all(['Refuser', 'Approuver'].map((name) => button(page, name).boundingBox()));
    expect(deny.y).toBe(approve.y);
    await button(page, 'Passer').click();
    await see(notice(page), /Vous avez passé la question\..*En attente de fred et flo\./);
    await expectAccessible(page);
    for (const name of ['flo', 'fred']) await as(name).respond(id, yes);
    await see(notice(page), 'Approuvée par flo et fred.');
  });

  it('names whoever answered first, and keeps what was typed', async () => {
    const { as, id, page, dialog } = await setUp(text, { users: [...users, ...'abcdefg'] });
    await see(dialog, 'The first answer counts for everyone.');
    await see(dialog, '9 other people were asked');
    await dialog.getByRole('textbox').fill('Mine');
    await as('fred').respond(id, { text: 'His' });
    await see(dialog, 'Answered by fred. The agent did not get what you entered here.');
    expect(await dialog.getByRole('textbox').inputValue()).toBe('Mine');
    await expectAccessible(page);
  });

  it("does not take someone else's approval for the one that it could not send", async () => {
    const { site, as, id, page, dialog } = await setUp(refund);
    await see(dialog, 'Also asked');
    site.goOffline();
    await see(dialog, 'Offline');
    await button(page, 'Approve').click();
    await see(dialog, 'This will be sent when');
    await page.goto('about:blank');
    await as('fred').respond(id, yes);
    site.goOnline();
    await page.goto(`${site.url}/?user=fay`);
    await see(notice(page), 'Approved by fred. The agent did not get what you entered here.');
  });

  it('can be answered when the code for teams cannot be fetched', async () => {
    const site = await startInbox();
    await site.post(text, { user: 'fay' });
    const page = await site.open(await newProfile(), '/?user=fay');
    await button(page, 'Skip').click();
    await see(page, 'You skipped the question.');
    await page.route('**/*.js', (route) => route.abort());
    const [, { id }] = await Promise.all([page.waitForEvent('requestfailed'), site.post(refund, { users, quorum: 2 })]);
    await approveNext(page);
    await see(page.getByRole('status'), 'You approved the action.');
    expect((await site.agent.questions.get(id)).responses).toMatchObject([{ by: 'fay' }]);
  });

  it('leaves the modal when the person has responded somewhere else', async () => {
    const { as, id, page } = await setUp(refund, { quorum: 2 });
    await as('fay').respond(id, yes);
    await closed(page);
    await see(notice(page), 'You have responded elsewhere. 1 of 2 approvals, from you.');
  });
});
