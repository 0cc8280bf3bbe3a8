import { memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, useChromium } from './support/browser.ts';
import { day, formFor, link, pane, row, section, startInbox, tab, titles } from './support/inbox.ts';
import { refund, shipping, text } from './support/site.ts';

const range = (from, length) => Array.from({ length }, (_, index) => `Q${from - index}?`);

describeWithChromium("the inbox's history", () => {
  const newProfile = useChromium();

  async function askAndCancel(agent, questions) {
    const asked = await Promise.all(questions.map((question) => agent.questions.post({ ...text, question })));
    await Promise.all(asked.map(({ id }) => agent.questions.cancel(id)));
  }

  it('finds one of 300 by a word, an agent, a workflow, a date or an ending; reload and Back keep the place', async () => {
    const site = await startInbox({ store: memoryStore({ keepEndedMs: 7 * day }) });
    const firstDay = new Date(site.clock.now()).toISOString().slice(0, 10);
    await askAndCancel(site.agent, ['Long ago?']);
    await site.clock.advance(2 * day);
    await askAndCancel(site.agent, ['Refund Zoé’s crème brûlée?']);
    await askAndCancel(site.agentNamed('support'), ['From support?']);
    await askAndCancel(site.agentNamed('deployer', { workflow: 'hotfix' }), ['In the hotfix?']);
    await site.as().skip((await site.post({ ...text, question: 'Passed over?' })).id);
    await askAndCancel(site.agent, range(295, 295).reverse());
    const page = await site.open(await newProfile({ timezoneId: 'UTC' }), '/#view=history');
    const shows = (expected) => expect.poll(() => titles(page)).toEqual(expected);
    await shows(range(295, 25));
    await link(page, 'Older').click();
    await shows(range(270, 25));
    await link(page, 'Older').click();
    await shows(range(245, 25));
    await link(page, 'Newer').click();
    await link(page, 'Q260?').click();
    await page.reload();
    await shows(range(270, 25));
    await pane(page).getByRole('heading', { name: 'Q260?' }).waitFor();

    await page.getByRole('searchbox').fill('CREME zoe');
    await shows(['Refund Zoé’s crème brûlée?']);
    await page.reload();
    await shows(['Refund Zoé’s crème brûlée?']);
    expect(await page.getByRole('searchbox').inputValue()).toBe('CREME zoe');
    await page.goBack();
    await shows(range(270, 25));
    expect(await page.getByRole('searchbox').inputValue()).toBe('');

    await page.getByText('Filters').click();
    for (const [label, value, found] of [
      ['Asked by', 'support', 'From support?'],
      ['Workflow', 'hotfix', 'In the hotfix?'],
      ['To', firstDay, 'Long ago?'],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(value);
      await shows([found]);
      await link(page, 'Clear the filters').click();
      await shows(range(295, 25));
    }
    await page.getByLabel('Ending').selectOption('Skipped');
    await shows(['Passed over?']);
    await page.getByLabel('From').fill('2999-01-01');
    await see(page, 'Nothing matches.');
    await expectAccessible(page);
  });

  it('shows that an old question has ended, though it is pages away, through a reload too', async () => {
    const site = await startInbox();
    await site.post({ ...text, question: 'Old?' });
    await askAndCancel(site.agent, range(60, 60));
    const page = await site.open(await newProfile());
    await button(page, 'Skip').click();
    await see(row(section(page, 'Just ended'), 'Old?'), 'Skipped');
    await tab(page, 'History').click();
    await page.reload();
    await see(row(section(page, 'Just ended'), 'Old?'), 'Skipped');
  });

  it('sums up an edit, a denial and a form in their rows, and shows the input that was approved', async () => {
    const site = await startInbox();
    const user = site.as();
    await user.respond((await site.post(refund)).id, { approved: true, values: { amount: 80 } });
    await user.respond((await site.post({ ...refund, question: 'Again?' })).id, { approved: false, text: 'Paid' });
    const values = { name: 'Ada', count: 3, day: '2027-01-31', gift: false, speed: 'std' };
    await user.respond((await site.post(shipping)).id, { values });
    const page = await site.open(await newProfile(), '/#view=history');
    expect(await row(page, refund.question).innerText()).toMatch(/Approved\s+amount: 120 → 80/);
    expect(await row(page, 'Again?').innerText()).toMatch(/Denied\s+Paid/);
    for (const line of ['Day: Jan 31, 2027', 'Gift wrap: No', 'Speed: Standard']) await see(row(page, 'ship'), line);
    await link(page, refund.question).click();
    await see(pane(page), 'Approved, with edits');
    expect((await pane(page).locator('pre').allInnerTexts()).map((json) => JSON.parse(json).amount)).toEqual([80, 120]);
  });

  it('says that Older waits for the connection, and goes on when it is back', async () => {
    const site = await startInbox();
    await askAndCancel(site.agent, range(30, 30).reverse());
    const page = await site.open(await newProfile(), '/#view=history');
    await link(page, 'Older').waitFor();
    site.goOffline();
    await link(page, 'Older').click();
    await see(page.getByRole('alert'), 'You are offline. This will load when the connection is back.');
    site.goOnline();
    await expect.poll(() => titles(page), { timeout: 20_000 }).toEqual(range(5, 5));
    await page.getByRole('alert').waitFor({ state: 'hidden' });
  });

  it('says what is wrong with an address, and passes over what means nothing', async () => {
    const site = await startInbox();
    await askAndCancel(site.agent, ['Q1?']);
    const page = await site.open(await newProfile(), '/#view=history&cursor=nonsense&from=soon&page=-1&task=%22]');
    await see(page.getByRole('alert'), 'The server cannot use this address. cursor');
    await link(page, 'Newest').click();
    await expect.poll(() => titles(page)).toEqual(['Q1?']);
  });

  it('draws and asks for a bounded amount with 1,000 pending and 100,000 in the history', async () => {
    const site = await startInbox({ store: memoryStore({ maxEnded: 200_000 }), limits: { maxPendingPerUser: 1_001 } });
    await askAndCancel(site.agent, ['The needle?']);
    // A question that a grant approves has ended as soon as it is asked.
    const routine = { type: 'approval', question: 'Go?', action: { name: 'go', input: {} }, remember: 'Always' };
    await site.as().respond((await site.post(routine)).id, { approved: true, remember: true });
    for (let count = 0; count < 100; count++)
      await Promise.all(Array.from({ length: 1_000 }, () => site.post(routine)));
    const pending = await Promise.all(range(1_000, 1_000).map((question) => site.post({ ...text, question })));

    const page = await (await newProfile()).newPage();
    let calls = 0;
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => (calls += String(payload).split('"questions.').length - 1)),
    );
    const nodes = () => page.locator('*').count();
    await page.goto(site.url);
    await formFor(page, 'Q1000?');
    await see(page, '1–50 of 1,000');
    await link(page, 'Next').click();
    await expect.poll(() => titles(page)).toEqual(range(950, 50));
    expect([await nodes(), calls]).toEqual([expect.toSatisfy((count) => count < 900), 0]);

    await tab(page, 'History').click();
    await link(page, 'Older').waitFor();
    expect([await nodes(), calls]).toEqual([expect.toSatisfy((count) => count < 900), 1]);
    await page.getByRole('searchbox').fill('needle');
    await see(page, 'The search has not reached the oldest yet.');
    expect(calls).toBe(11);
    await Promise.all(pending.map(({ id }) => site.agent.questions.cancel(id)));
    await tab(page, /^Waiting$/).waitFor();
    expect(calls).toBe(11);
    await link(page, 'Search older').click();
    await page.locator('.results[aria-busy=false]').waitFor();
    await expect.poll(() => calls).toBe(21);

    await tab(page, 'Waiting').click();
    await see(page, 'No agent is waiting for you.');
    expect(await nodes()).toBeLessThan(200);
  }, 120_000);

  it('keeps a letter that is typed as a search starts, and tells of a match among the tasks', async () => {
    const site = await startInbox();
    await site.agent.tasks.cancel((await site.agent.tasks.post({ to: 'writer', instruction: 'Ring the kestrel' })).id);
    const page = await site.open(await newProfile(), '/#view=history');
    const box = page.getByRole('searchbox');
    // The letter comes after the address has changed, and before the page has drawn that.
    await box.evaluate((input) => {
      const typeOn = () => document.execCommand('insertText', false, 'l,');
      navigation.addEventListener('currententrychange', typeOn, { once: true });
      input.focus();
    });
    await page.keyboard.type('kestre');
    await expect.poll(() => page.url()).toContain('search=kestrel%2C');
    expect(await box.inputValue()).toBe('kestrel,');
    await see(page, 'Nothing matches.');
    await link(page, 'See the tasks that match').click();
    await expect.poll(() => titles(page)).toEqual(['Ring the kestrel']);
    expect(await link(page, 'See the questions that match').count()).toBe(0);
  });
});
