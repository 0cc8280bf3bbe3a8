import { once } from 'node:events';
import { UsageLimitError } from 'askuser/client';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { day, formFor, link, pane, pickLanguage, row, section, startInbox, tab } from './support/inbox.ts';
import { refund, text } from './support/site.ts';

const numbered = (word, length) => Array.from({ length }, (_, index) => `${word} ${index + 1}`).join('\n');

describeWithChromium("the inbox's tasks and grants", () => {
  const newProfile = useChromium();
  const delegate = (site, instruction, to = 'writer', more = undefined) =>
    site.agent.tasks.post({ to, instruction }, more);
  async function cancel(page, name) {
    await button(row(page, name), 'Cancel').click();
    await button(page, 'Cancel the task').click();
  }

  it("shows a task's instruction, input, result and error whole, and what it asked", async () => {
    const site = await startInbox();
    const [instruction, traceback] = [numbered('Step', 4), numbered('  File "run.py", line', 60)];
    const input = { notes: numbered('Note', 200), html: '<b>' };
    const result = { report: 'word '.repeat(400), isDone: true };
    site.agentNamed('tester').serve(() => Promise.reject(new Error(traceback)));
    site.agentNamed('writer').serve(async (task) => {
      await task.askAgent({ to: 'tester', instruction: 'Run the suite' }, { show: 'all' }).catch(() => {});
      await task.askUser(text);
      return result;
    });
    const task = await site.agent.tasks.post({ to: 'writer', instruction, input });
    const page = await site.open(await newProfile(), `/#task=${task.id}`);
    await link(pane(page), text.question).click();
    await formFor(page, text.question);
    await page.getByRole('textbox').fill('Kiwi');
    await button(page, 'Submit').click();
    await link(pane(page), 'The task that asked').last().waitFor();
    await page.goBack();
    await see(pane(page), 'Completed');
    await see(row(pane(page), text.question), 'Kiwi');
    expect((await pane(page).locator('pre').allInnerTexts()).map((json) => JSON.parse(json))).toEqual([result, input]);
    expect(await pane(page).innerText()).toContain(instruction);
    expect(await pane(page).locator('dl').innerText()).toMatch(/Attempts\s+1.*Deadline\s+\w+ \d+, \d{4}/s);
    await expectAccessible(page);

    await link(pane(page), 'Run the suite').click();
    await page.reload();
    const error = pane(page).locator('pre');
    expect(await error.innerText()).toBe(traceback);
    expect(await error.evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
  });

  it('names a step of which the person sees only the progress, and offers no way to cancel it', async () => {
    const site = await startInbox();
    site.agentNamed('writer').serve((task) => task.askAgent({ to: 'checker', instruction: 'Check by rule 7' }));
    await delegate(site, 'Write the report');
    const page = await site.open(await newProfile(), '/#view=tasks');
    await row(page, 'A step by checker').getByRole('link').click();
    await see(pane(page), 'Its details stay between the agents.');
    await see(pane(page), 'Queued');
    expect(await button(page, 'Cancel').count()).toBe(1);
    expect(await button(row(page, 'Write the report'), 'Cancel').count()).toBe(1);
    expect(await page.locator('body').innerText()).not.toContain('rule 7');
    await expectAccessible(page);
  });

  it('shows that a task has asked other people, and how that stands, but not whom or what', async () => {
    const site = await startInbox();
    const task = await delegate(site, 'Write');
    site.agentNamed('writer').serve(async (task) => {
      await task.askUser({ ...text, question: 'For Fay?' }, { user: 'fay' });
      await task.askUser({ ...text, question: 'For Flo?' }, { users: ['flo', 'fred'] });
    });
    const page = await site.open(await newProfile(), `/#task=${task.id}`);
    const part = pane(page).locator('.part', { hasText: 'Asked of other people' });
    const fay = site.as('fay');
    await expect.poll(() => fay.getState().pending).toHaveLength(1);
    await fay.respond(fay.getState().pending[0].id, { text: 'Kiwi' });
    await see(part, 'Answered (1)');
    await see(part, 'Pending (1)');
    expect(await pane(page).innerText()).not.toMatch(/\b(fay|flo|fred|kiwi)\b/i);
    await expectAccessible(page);
    await site.agent.tasks.cancel(task.id);
    await see(part, 'Cancelled (1)');
  });

  it('says what is parked, why and until when, and that a task will expire first, in English and French', async () => {
    const site = await startInbox();
    for (const [name, ms] of Object.entries({ reviewer: 5 * 3_600_000, coder: 20 * day })) {
      const retryAt = new Date(site.clock.now() + ms);
      site
        .agentNamed(name)
        .serve(({ attempt }) => (attempt > 1 ? 'Fine' : Promise.reject(new UsageLimitError({ retryAt }))));
    }
    site.agentNamed('writer').serve(({ signal }) => once(signal, 'abort'));
    await site.agentNamed('tester').pause();
    for (const to of ['reviewer', 'coder', 'writer', 'tester'])
      await delegate(site, `For ${to}`, to, { timeoutMs: 8 * day });
    const page = await site.open(await newProfile(), '/#view=tasks');
    await see(row(page, 'For reviewer'), 'reviewer has reached its usage limit. Resumes in 5 hours');
    await see(row(page, 'For coder'), 'That ends in 20 days, so the task will expire first, in 8 days');
    await see(row(page, 'For tester'), 'tester is paused. Waits until it is resumed, or expires in 8 days.');
    await see(row(page, 'For writer'), 'Running');
    await expectAccessible(page);

    await pickLanguage(page, 'Français');
    await see(row(page, 'For reviewer'), 'reviewer a atteint sa limite d’utilisation. Reprise dans 5 heures');
    await site.clock.advance(5 * 3_600_000);
    await see(row(section(page, 'Terminées à l’instant'), 'For reviewer'), 'Fine');
  });

  it('cancels in two presses, shows that the task has ended, and keeps the focus in the list', async () => {
    const site = await startInbox();
    const old = await delegate(site, 'Old');
    for (let count = 0; count < 30; count++) await site.agent.tasks.cancel((await delegate(site, 'Since')).id);
    await delegate(site, 'Next');
    const page = await site.open(await newProfile(), '/#view=tasks');
    await button(row(page, 'Old'), 'Cancel').dblclick();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    expect((await site.agent.tasks.get(old.id)).status).toBe('queued');
    await page.keyboard.press('Enter');
    await see(page.getByRole('status'), 'You cancelled the task.');
    await see(row(section(page, 'Just ended'), 'Old'), 'Cancelled');
    expect(await hasFocus(link(page, 'Next'))).toBe(true);
    await link(page, 'See past tasks').click();
    await see(row(section(section(page, 'History'), 'Just ended'), 'Old'), 'Cancelled');
  });

  it('says that a cancel waits for the connection, and then that it came too late', async () => {
    const site = await startInbox();
    const task = await delegate(site, 'Write');
    const page = await site.open(await newProfile(), '/#view=tasks');
    await row(page, 'Write').waitFor();
    site.goOffline();
    await cancel(page, 'Write');
    await see(row(page, 'Write'), 'You are offline.');
    site.agentNamed('writer').serve(() => 'Done');
    await site.agent.tasks.wait(task.id);
    site.goOnline();
    await see(row(page, 'Completed'), 'It ended before your cancellation arrived.');
    await page.getByText('You are offline.').waitFor({ state: 'hidden' });
  });

  it('says that a cancel failed, for as long as the task is open', async () => {
    const site = await startInbox();
    await delegate(site, 'Write');
    const page = await site.open(await newProfile({ isFresh: true }), '/#view=tasks');
    await row(page, 'Write').waitFor();
    site.goOffline();
    await cancel(page, 'Write');
    await page.clock.setFixedTime(Date.now() + 60_000);
    await see(row(page, 'Write'), 'The task was not cancelled.');
    site.agentNamed('writer').serve(() => 'Done');
    site.goOnline();
    await row(page, 'Completed').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('lists grants, and revokes one so that the agent asks again', async () => {
    const site = await startInbox();
    const page = await site.open(await newProfile(), '/#view=grants');
    await see(page, 'You have no grants.');
    for (const remember of ['Refunds under 200', [{ text: 'Any refund', everywhere: true }]])
      await site.as().respond((await site.post({ ...refund, remember })).id, { approved: true, remember: true });
    await see(row(page, 'Any refund'), 'Ends in 24 hours');
    await see(row(page, 'Any refund'), 'everywhere');
    await button(row(page, 'under 200'), 'Revoke').click();
    await expectAccessible(page);
    expect((await site.post(refund)).status).toBe('answered');
    await button(page, 'Revoke the grant').click();
    await see(page, 'You revoked the grant.');
    expect(await page.locator('.row .name').allInnerTexts()).toEqual(['Any refund']);
    expect((await site.post(refund)).status).toBe('pending');
    await tab(page, 'History').click();
    await see(page, 'Approved by a grant');
  });

  it('drops a grant that was revoked on another device', async () => {
    const site = await startInbox();
    await site.as().respond((await site.post(refund)).id, { approved: true, remember: true });
    const page = await (await newProfile({ isFresh: true })).newPage();
    await page.clock.install();
    await page.goto(`${site.url}/#view=grants`);
    await row(page, 'under 200').waitFor();
    await site.as().revokeGrant((await site.as().grants())[0].id);
    await page.clock.fastForward(6000);
    await see(page, 'You have no grants.');
  });

  it('says that a task waits for its person, also through a task that it asked for', async () => {
    const site = await startInbox();
    site.agentNamed('writer').serve((task) => task.askAgent({ to: 'tester', instruction: 'Test' }, { show: 'all' }));
    site.agentNamed('tester').serve(async (task) => {
      await task.askUser(text);
      await once(task.signal, 'abort');
    });
    await delegate(site, 'Write');
    const page = await site.open(await newProfile(), '/#view=tasks');
    const statuses = () => page.locator('.row .status').allInnerTexts();
    await expect.poll(statuses).toEqual(['Waiting for you', 'Waiting for you']);
    await site.as().respond((await site.as().history()).items[0].id, { text: 'Kiwi' });
    await expect.poll(statuses).toEqual(['Running', 'Running']);
  });
});
