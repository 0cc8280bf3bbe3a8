import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { atRest, button, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { diff, plan } from './support/content.ts';
import { day, formFor, link, minute, pane, row, section, startInbox, tab, titles } from './support/inbox.ts';
import { choice, mixed, refund, text } from './support/site.ts';
import { phone, touchScreenOf } from './support/touch.ts';

const named = (question) => ({ ...text, question });

describeWithChromium("the inbox's waiting questions", () => {
  const newProfile = useChromium();

  it('puts the one with 4 minutes left first of 40, marks it alone, and has the other tabs a click away', async () => {
    const site = await startInbox();
    for (let number = 1; number <= 40; number++)
      await site.post(named(`Q${number}?`), { timeoutMs: number === 32 ? 4 * minute : day });
    const page = await site.open(await newProfile());
    await formFor(page, 'Q32?');
    expect((await titles(page)).slice(0, 3)).toEqual(['Q32?', 'Q1?', 'Q2?']);
    expect(await page.locator('.row.urgent').allInnerTexts()).toEqual([expect.stringMatching(/Q32.*[34]:\d\d left/s)]);
    await expectAccessible(page);
    for (const name of ['Tasks', 'History', 'Grants']) {
      await tab(page, name).click();
      await section(page, name).waitFor();
    }
    await see(tab(page, 'Waiting'), '40');
  });

  it("has rows that say who asks, in which session, and the command's start", async () => {
    const site = await startInbox();
    const command = `npm test -- \u202e--grep cart\n${'echo more && '.repeat(50)}`;
    const question = `Claude's subagent "Explore" wants to run a command`;
    const session = `Mend the <b>cart</b> ${'and then some '.repeat(8)}`;
    const approval = { type: 'approval', question, action: { name: 'Bash', input: { command } } };
    await site.agentNamed('claude', { workflow: 'shop 5d886077' }).questions.post(approval, { metadata: { session } });
    const page = await site.open(await newProfile());
    await formFor(page, question);
    const shown = page.locator('.row').first();
    expect(await shown.innerText()).toMatch(
      /Explore.*shop 5d886077.*Mend the <b>cart.*Bash: npm test -- ⟨U\+202E⟩--grep cart ↵ echo/s,
    );
    expect(await shown.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  });

  it('is narrowed by agent and workflow, through a reload and Back', async () => {
    const site = await startInbox();
    await site.post(named('Deploy?'));
    await site.agentNamed('support', { workflow: 'tickets' }).questions.post(named('Refund?'));
    await site.agentNamed('support', { workflow: 'chat' }).questions.post(named('Reply?'));
    const page = await site.open(await newProfile());
    await page.getByRole('combobox', { name: 'Agent' }).selectOption('support');
    await expect.poll(() => titles(page)).toEqual(['Refund?', 'Reply?']);
    await page.getByRole('combobox', { name: 'Workflow' }).selectOption('chat');
    await formFor(page, 'Reply?');
    await page.reload();
    await expect.poll(() => titles(page)).toEqual(['Reply?']);
    expect(await page.getByRole('combobox', { name: 'Agent' }).inputValue()).toBe('support');
    await page.goBack();
    await expect.poll(() => titles(page)).toEqual(['Refund?', 'Reply?']);
    expect(await page.getByRole('combobox', { name: 'Workflow' }).inputValue()).toBe('');
  });

  it('is worked through by keyboard alone, and takes no key that is typed in a field', async () => {
    const site = await startInbox();
    const asked = [];
    for (const name of ['One?', 'Two?', 'Three?']) asked.push(await site.post(named(name)));
    const page = await site.open(await newProfile());
    const isAt = (name) => expect.poll(() => hasFocus(page.getByRole('heading', { name }))).toBe(true);
    await formFor(page, 'One?');
    for (const [key, name] of Object.entries({ j: 'Two?', ArrowDown: 'Three?', k: 'Two?' })) {
      await page.keyboard.press(key);
      await formFor(page, name);
    }
    await page.keyboard.press('Enter');
    await isAt('Two?');
    await page.keyboard.press('Escape');
    expect(await hasFocus(link(page, 'Two?'))).toBe(true);
    await page.keyboard.press('Enter');
    for (const name of ['Two?', 'One?', 'Three?']) {
      await isAt(name);
      await page.keyboard.press('Tab');
      await page.keyboard.type(`jk/2 ${name}`);
      await page.keyboard.press('Control+Enter');
    }
    const answers = await Promise.all(asked.map(site.answerTo));
    expect(answers.map((answer) => answer.text)).toEqual(['jk/2 One?', 'jk/2 Two?', 'jk/2 Three?']);
    await see(page, 'No agent is waiting for you.');
    await see(page.getByRole('status').filter({ hasText: 'Three?' }), 'Your answer was sent.');
    await page.keyboard.press('/');
    await expect.poll(() => hasFocus(page.getByRole('searchbox'))).toBe(true);

    await button(page, 'Settings').click();
    await page.getByRole('checkbox', { name: 'Keyboard shortcuts' }).uncheck();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.keyboard.press('2');
    expect(page.url()).toContain('view=history');
  });

  it('lets no new question take the place of the open one, and no double click approve the next', async () => {
    const site = await startInbox();
    const first = await site.post(refund);
    const page = await site.open(await newProfile());
    await formFor(page, refund.question);
    const second = await site.post({ ...refund, question: 'Refund order 43?' }, { timeoutMs: 2 * minute });
    await see(page.locator('[aria-live]'), 'deployer asks: Refund order 43?');
    await button(page, 'Approve').click({ trial: true });
    const { x, y } = await button(page, 'Approve').boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await formFor(page, 'Refund order 43?');
    await button(page, 'Approve').click({ trial: true });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await button(page, 'Deny').click();
    await see(row(page, 'order 43'), 'Denied');
    expect([await site.statusOf(first), await site.statusOf(second)]).toEqual(['answered', 'denied']);
  });

  it('shows how the open question ended elsewhere, until the next one comes', async () => {
    const site = await startInbox();
    const page = await site.open(await newProfile());
    await see(page, 'No agent is waiting for you.');
    const { id } = await site.post(text);
    await formFor(page, text.question);
    await site.agent.questions.cancel(id);
    await see(page.getByRole('article'), 'Cancelled');
    await site.post(choice);
    await formFor(page, choice.question);
    await link(page, text.question).click();
    await site.post(mixed);
    await link(page, mixed.question).waitFor();
    await see(page.getByRole('article'), 'Cancelled');
  });

  it('keeps what was typed in a question that ends, open or not, until the person has seen it', async () => {
    const site = await startInbox();
    const left = await site.post(named('Left?'));
    const open = await site.post(named('Open?'));
    const page = await site.open(await newProfile());
    await page.getByRole('textbox').fill('First thoughts');
    await link(page, 'Open?').click();
    await formFor(page, 'Open?');
    await see(row(page, 'Left?'), 'Draft');
    await page.getByRole('textbox').fill('Second thoughts');
    for (const { id } of [left, open]) await site.agent.questions.cancel(id);
    await see(pane(page), 'The agent cancelled this question.');
    expect(await page.getByRole('textbox').inputValue()).toBe('Second thoughts');
    await button(page, 'Close').click();
    await see(pane(page).getByRole('article'), 'Cancelled');

    await page.reload();
    await see(row(page, 'Left?'), 'The agent did not get what you entered here.');
    await link(page, 'Left?').click();
    expect(await page.getByRole('textbox').inputValue()).toBe('First thoughts');
    await button(page, 'Close').click();
    await page.getByText('The agent did not get').first().waitFor({ state: 'hidden' });
  });

  it('says that agents are being refused while a breaker is open, until an answer closes it', async () => {
    const site = await startInbox();
    const lasting = await site.post(choice, { timeoutMs: day });
    for (const name of ['A?', 'B?', 'C?']) await site.post(named(name));
    const page = await site.open(await newProfile(), '/#view=tasks');
    await see(page, 'Connected');
    const warning = page.getByRole('alert').filter({ hasText: 'Agents cannot ask you in release-42' });
    await site.clock.advance(5 * minute);
    await warning.waitFor();
    await expect(site.post(text)).rejects.toMatchObject({ code: 'breaker_open' });
    await page.reload();
    await warning.waitFor();
    await expectAccessible(page);
    await site.as().skip(lasting.id);
    await warning.waitFor({ state: 'hidden' });
  });

  it('takes no tap for a moment after a warning has moved the form', async () => {
    const site = await startInbox({ breaker: { threshold: 1 } });
    const question = await site.post({ ...refund, fields: undefined, remember: undefined }, { timeoutMs: day });
    await site.post(text);
    const page = await site.open(await newProfile(phone), `/#question=${question.id}`);
    const screen = await touchScreenOf(page);
    await atRest(button(page, 'Approve'));
    await screen.holdTime();
    await site.clock.advance(5 * minute);
    await see(page, 'Agents cannot ask you');
    await screen.tap(button(page, 'Approve'));
    await screen.releaseTime();
    await atRest(button(page, 'Deny'));
    await button(page, 'Deny').tap();
    await expect(site.answerTo(question)).rejects.toMatchObject({ code: 'denied' });
  });

  it('shows all of a question at its own address, before and after it ends, under its strict policy', async () => {
    const site = await startInbox();
    const attachments = [
      { type: 'markdown', text: plan },
      { type: 'diff', text: diff },
    ];
    const { id } = await site.post({ ...mixed, attachments }, { metadata: { ticket: 'T-7' } });
    const page = await site.open(await newProfile(), `/#question=${id}`);
    await page.getByRole('heading', { name: 'src/refund.ts' }).waitFor();
    await page.getByRole('checkbox', { name: 'GCP' }).check();
    await page.getByRole('textbox').fill('<i>Credits</i>');
    await button(page, 'Submit').click();
    await link(section(page, 'Just ended'), mixed.question).click();
    const record = page.getByRole('article');
    for (const name of ['Move the orders table', 'src/refund.ts'])
      await record.getByRole('heading', { name }).waitFor();
    expect(await record.innerText()).toMatch(
      /Answered.*GCP\s+<i>Credits<\/i>.*Terraform.*AWS As production.*"ticket": "T-7".*Answered by you\. .*\(in an app\)/s,
    );
    await expectAccessible(page);
  });

  it('has targets of 44 px on a phone, and nothing wider than it, in every tab, in French and in the dark', async () => {
    const site = await startInbox();
    await site.as().respond((await site.post(refund)).id, { approved: true, remember: true });
    await site.post(named('Long'.repeat(60)), { timeoutMs: day });
    await site.post(choice);
    await site.agent.tasks.post({ to: 'writer', instruction: 'Write the notes', input: 'x'.repeat(200) });
    const small = { ...phone, viewport: { width: 320, height: 568 }, locale: 'fr-FR', colorScheme: 'dark' };
    const page = await site.open(await newProfile(small));
    async function expectFit() {
      const faults = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
        // A row's link covers the row, and a checkbox's label is its target.
        const targets = all('a, button, input, select, summary').map((each) =>
          each.matches('.row > a, [type=checkbox]') ? each.parentElement : each,
        );
        const tooSmall = targets.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44);
        const tooWide = all('html, nav, .list, .pane').filter((each) => each.scrollWidth > 320);
        return [...tooSmall, ...tooWide].map((each) => each.outerHTML.slice(0, 120));
      });
      expect(faults).toEqual([]);
    }

    await link(page, choice.question).tap();
    await formFor(page, choice.question);
    await expectFit();
    await page.goBack();
    await expect.poll(() => hasFocus(link(page, choice.question))).toBe(true);
    await expectFit();
    await expectAccessible(page);
    for (const [name, control] of [
      ['Tâches', button(page, 'Annuler')],
      ['Tâches', link(page, 'Write the notes')],
      ['Historique', page.getByText('Filtres')],
      ['Autorisations', button(page, 'Réglages')],
    ]) {
      await tab(page, name).tap();
      await control.tap();
      await expectAccessible(page);
      await expectFit();
    }
  });

  it('lets no flood of granted approvals push an expired question out of Just ended', async () => {
    const site = await startInbox();
    await site.as().respond((await site.post(refund)).id, { approved: true, remember: true });
    await site.post(text);
    const page = await site.open(await newProfile());
    await formFor(page, text.question);
    await site.clock.advance(5 * minute + 1);
    for (const order of [1, 2, 3, 4, 5, 6]) await site.post({ ...refund, question: `Order ${order}?` });
    await row(page, 'Order 6?').waitFor();
    expect(await row(page, 'Expired').count()).toBe(1);
  });

  it('takes the last receipt away when a new question comes', async () => {
    const site = await startInbox();
    await site.post(text);
    const page = await site.open(await newProfile());
    await button(page, 'Skip').click();
    await see(page.locator('.receipt'), 'You skipped the question.');
    await site.post(choice);
    await formFor(page, choice.question);
    expect(await page.locator('.receipt').innerText()).toBe('');
  });

  it("keeps each person's draft of a shared question apart in one tab", async () => {
    const site = await startInbox();
    await site.post(text, { users: ['fay', 'fred'] });
    const page = await site.open(await newProfile(), '/?user=fay');
    await page.getByRole('textbox').fill('Fay’s own words');
    await page.goto(`${site.url}/?user=fred`);
    expect(await page.getByRole('textbox').inputValue()).toBe('');
    expect(await page.getByText('Draft').count()).toBe(0);
    await page.getByRole('textbox').fill('Fred’s');
    await page.goto(`${site.url}/?user=fay`);
    expect(await page.getByRole('textbox').inputValue()).toBe('Fay’s own words');
    await page.goto(`${site.url}/?user=fred`);
    expect(await page.getByRole('textbox').inputValue()).toBe('Fred’s');
  });
});
