import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import {
  asked,
  bundleSplit,
  button,
  closed,
  drain,
  expectAccessible,
  hasFocus,
  see,
  useChromium,
} from './support/browser.ts';
import { refund, startSite } from './support/site.ts';

const withInput = (input, more) => ({ type: 'approval', question: 'Run it?', action: { name: 'run', input }, ...more });

describeWithChromium('an approval', () => {
  const newProfile = useChromium();

  async function show(content, profile) {
    const site = await startSite();
    const question = await site.post(content);
    const page = await site.open(await newProfile(profile));
    await asked(page, content.question);
    return { site, question, page, action: page.getByRole('group', { name: /^Action/ }) };
  }

  it('is edited in place with the original in sight, and gives the input that was shown', async () => {
    const { site, question, page, action } = await show(refund);
    const dialog = page.getByRole('dialog');
    await see(dialog, 'deployer asks for approval');
    expect(await dialog.getByRole('button').allInnerTexts()).toEqual(['Later', 'Deny', 'Approve']);
    const amount = action.getByRole('textbox', { name: 'Amount' });
    await amount.fill('500');
    await button(page, 'Approve').click();
    await see(action, 'This must be at most 120.');
    expect(await hasFocus(amount)).toBe(true);
    expect(await page.getByRole('checkbox', { name: 'Refunds under 200' }).isDisabled()).toBe(true);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await button(page, 'Undo').click();
    expect(await amount.inputValue()).toBe('120');
    await amount.fill('80');
    expect(await page.locator('[part=original]').innerText()).toMatch(/Original\s+120/);
    await button(page, 'Approve').click();
    expect(await site.answerTo(question)).toEqual({
      selected: [],
      approved: true,
      input: { orderId: '42', amount: 80 },
    });
    await see(page, 'You approved the action.');
  });

  it('is denied with a reason, and without the edits or the grant', async () => {
    const { site, question, page } = await show(refund);
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await page.getByRole('checkbox', { name: 'Refunds under 200' }).check();
    await page.getByRole('textbox', { name: 'Amount' }).fill('lots');
    await page.getByRole('textbox', { name: 'motif du refus' }).fill('Déjà remboursé');
    await button(page, 'Refuser').click();
    await expect(site.answerTo(question)).rejects.toMatchObject({ code: 'denied', reason: 'Déjà remboursé' });
    await expectAccessible(page);
  });

  it('invites no comment that cannot arrive', async () => {
    const { site, question, page } = await show({ ...refund, noComment: true });
    await page.getByRole('textbox', { name: 'Reason, if you deny' }).fill('Too much');
    await button(page, 'Deny').click();
    await expect(site.answerTo(question)).rejects.toMatchObject({ code: 'denied', reason: 'Too much' });
  });

  it('shows every value as text that cannot pass for another, whole, at 320 px', async () => {
    const long = `${'x'.repeat(5000)} && the-end`;
    const input = {
      command: 'cat \u202etxt.exe',
      'a\u200bb': '**bold** <b>',
      id: '42',
      count: 42,
      gap: 'a ',
      long,
      list: ['\u2066'],
    };
    const fields = [{ id: 'command', type: 'text', label: 'Command' }];
    const { page, action } = await show(withInput(input, { fields }), { viewport: { width: 320, height: 568 } });
    const shown = ['cat ⟨U+202E⟩txt.exe', '**bold** <b>', '"42"', '42', '"a "', long, '[\n  "⟨U+2066⟩"\n]'];
    expect(await action.locator('pre').allInnerTexts()).toEqual(shown);
    await see(action, 'a⟨U+200B⟩b');
    expect(await page.locator('[part=body]').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    await expectAccessible(page);
    await action.getByText('5,011 characters').click();
    expect(await action.getByText('the-end').isVisible()).toBe(false);
  });

  it('repeats an editable value that its control could hide', async () => {
    const input = { script: `${'echo ok\n'.repeat(30)}the-end`, short: 'ls', plan: 'pro' };
    const fields = [
      { id: 'script', type: 'text', label: 'Script' },
      { id: 'short', type: 'text', label: 'Short' },
      { id: 'plan', type: 'select', label: 'Plan', options: [{ id: 'pro', label: 'Free' }] },
    ];
    const { action } = await show(withInput(input, { fields }));
    expect(await action.locator('pre').allInnerTexts()).toEqual([input.script, 'pro']);
  });

  it('gives a grant when its box is ticked', async () => {
    const { site, question, page } = await show(refund);
    await see(page, 'It lasts up to 24 hours.');
    await page.getByRole('checkbox', { name: 'Refunds under 200' }).check();
    await button(page, 'Approve').click();
    await site.answerTo(question);
    expect((await site.post({ ...refund, question: 'And order 43?' })).status).toBe('answered');
  });

  it('offers a choice of grants, keeps it over a reload, and says how many waiting approvals go with it', async () => {
    const offering = { ...refund, remember: [{ text: 'Refunds under 200' }, { text: 'Any\u202e', everywhere: true }] };
    const { site, question, page } = await show(offering);
    expect(await page.getByRole('radio', { name: 'just this once' }).isChecked()).toBe(true);
    const wide = page.getByRole('radio', { name: 'Any⟨U+202E⟩' });
    await wide.check();
    const covered = await site.post(offering, { workflow: 'other' });
    await see(page, 'This also approves 1 other that is waiting.');
    const uncovered = await site.post(refund);
    await site.post(offering);
    await page.reload();
    await see(page, 'This also approves 2 others that are waiting.');
    await expectAccessible(page);

    await page.getByRole('textbox', { name: 'Amount' }).fill('80');
    await see(page, 'This cannot go with an edit.');
    expect(await page.getByText('This also approves').count()).toBe(0);
    await button(page, 'Undo').click();
    expect(await wide.isChecked()).toBe(true);
    await button(page, 'Approve').click();
    await Promise.all([question, covered].map(site.answerTo));
    expect(await site.statusOf(uncovered)).toBe('pending');
  });

  /** Loads the page again, with this in place of one of the files that the element fetches on demand. */
  async function reloadWith(page, file, replacement) {
    const { files } = await bundleSplit(readFileSync(new URL('support/host-page.js', import.meta.url), 'utf8'));
    await page.route('**/*.js', (route) => {
      const name = basename(route.request().url());
      const body = name.startsWith(`${file}-`) ? replacement : files[name.replace('page.js', 'stdin.js')];
      return route.fulfill({ body, contentType: 'text/javascript' });
    });
    await page.reload();
  }

  it("sends no draft's edit while its field has not been drawn", async () => {
    const { site, question, page, action } = await show(refund);
    await page.getByRole('textbox', { name: 'Amount' }).fill('80');
    await reloadWith(page, 'editable', 'await new Promise(() => {})');
    await see(page, 'Loading…');
    await see(action, '120');
    await button(page, 'Approve').click();
    await button(page, 'Deny').click();
    await expect.poll(() => site.statusOf(question)).toBe('denied');
  });

  it("says that a form's fields could not be loaded, and does not send their first values", async () => {
    const fields = [{ id: 'wipe', type: 'boolean', label: 'Wipe the disk', initial: true }];
    const { site, question, page } = await show({ type: 'form', question: 'How?', fields });
    await reloadWith(page, 'editable', 'await Promise.reject(new Error("Gone"))');
    await see(page, 'The fields could not be loaded.');
    await button(page, 'Submit').click();
    await button(page, 'Skip').click();
    await expect.poll(() => site.statusOf(question)).toBe('skipped');
  });

  it('gives no grant from a draft when the offer cannot be drawn', async () => {
    const { site, question, page } = await show(refund);
    await page.getByRole('checkbox', { name: 'Refunds under 200' }).check();
    await reloadWith(page, 'grant', 'await new Promise(() => {})');
    await asked(page, refund.question);
    expect(await page.getByRole('checkbox').count()).toBe(0);
    await button(page, 'Approve').click();
    await site.answerTo(question);
    expect((await site.post(refund)).status).toBe('pending');
  });

  it.each(['Approve', 'Deny'])(
    'does not take its own %s for one from elsewhere when the reply was lost',
    async (name) => {
      const { site, question, page } = await show(refund);
      await page.getByRole('textbox', { name: 'Amount' }).fill('80');
      site.proxy.losing = 'down';
      await button(page, name).click();
      await expect.poll(() => site.statusOf(question)).not.toBe('pending');
      await page.goto('about:blank');
      site.proxy.cut();
      await page.goto(site.url);
      await see(page, name === 'Deny' ? 'You denied the action.' : 'You approved the action.');
      expect(await page.getByText('elsewhere').count()).toBe(0);
    },
  );

  it('shows an input of thousands of keys whole', async () => {
    const input = Object.fromEntries(Array.from({ length: 15_000 }, (_, index) => [`k${index}`, index]));
    const { action } = await show(withInput(input));
    expect(JSON.parse(await action.locator('pre').innerText())).toEqual(input);
  });

  it('is approved by no key that is pressed by habit, and by Enter on Approve', async () => {
    const site = await startSite();
    const page = await site.open(await newProfile());
    const browser = await page.context().newCDPSession(page);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const question = await site.post(refund);
    await asked(page, refund.question);
    // As keys that were typed for the host's page might.
    await button(page, 'Approve').press('Enter');
    await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await button(page, 'Approve').hover();
    for (const target of [
      page.getByRole('heading', { level: 2 }),
      ...(await page.getByRole('dialog').getByRole('textbox').all()),
    ])
      for (const key of ['Enter', 'Control+Enter', 'Meta+Enter']) await target.press(key);
    await button(page, 'Approve').press('Control+Enter');
    await page.getByRole('textbox', { name: 'Amount' }).focus();
    await page.keyboard.down('Enter');
    await button(page, 'Approve').focus();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await drain(page);
    expect(await site.statusOf(question)).toBe('pending');
    await page.keyboard.press('Enter');
    expect((await site.answerTo(question)).approved).toBe(true);
    await closed(page);
  });

  it('changes only what was edited: no line ending, and no line for Enter in a one-line command', async () => {
    const input = { crlf: 'a\r\nb\r\n', mixed: 'a\r\nb\nc\rd\r\ne', command: 'rm -r build' };
    const fields = Object.keys(input).map((id) => ({ id, type: 'text', label: id }));
    const { site, question, page, action } = await show(withInput(input, { fields }));
    const type = async (name, ...keys) => {
      for (const key of keys) await action.getByRole('textbox', { name }).press(key);
    };
    await type('crlf', 'Control+Home', 'x', 'Enter');
    await type('mixed', 'Control+Home', 'x', 'Enter', 'y', 'Control+End', 'z');
    await type('command', 'End', 'Enter', 'Shift+Enter', '2');
    expect(await action.getByText('Lines end in CRLF').count()).toBe(1);
    const edited = { crlf: 'x\r\na\r\nb\r\n', mixed: 'x\nya\r\nb\nc\rd\r\nez', command: 'rm -r build2' };
    const spelled = [edited.mixed, input.mixed].map((text) => text.replaceAll('\r', '⟨U+000D⟩'));
    expect(await action.locator('pre').allTextContents()).toEqual(['a\nb\n', ...spelled, input.command]);
    await button(page, 'Approve').click();
    expect((await site.answerTo(question)).input).toEqual(edited);
  });
});
