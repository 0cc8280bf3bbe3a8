import { expect, it } from 'vitest';
import { z } from 'zod';
import { describeWithChromium } from '../support/chromium.ts';
import { button, closed, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { shipping, startSite } from './support/site.ts';

const formWith = (...fields) => ({ type: 'form', question: 'Details?', fields });

describeWithChromium('a form of fields', () => {
  const newProfile = useChromium();

  async function show(content, profile) {
    const site = await startSite();
    const question = await site.post(content);
    const page = await site.open(await newProfile(profile));
    const field = (name) => page.getByRole('dialog').getByLabel(name, { exact: true });
    return { site, question, page, field, values: async () => (await site.answerTo(question)).values };
  }

  it('fills in nothing by itself, and puts errors beside their fields with the focus on the first', async () => {
    const { site, question, page, field } = await show(shipping, { viewport: { width: 320, height: 568 } });
    await field('Name').fill('Ada');
    await field('How many').fill('12');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    await button(page, 'Submit').click();
    await see(page.locator('[part=field]', { hasText: 'How many' }), 'This must be at most 9.');
    await see(page.getByRole('radiogroup', { name: 'Gift wrap' }), 'Choose an option.');
    expect(await hasFocus(field('How many'))).toBe(true);
    expect(await page.locator('[part=body]').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    await expectAccessible(page);
    expect(await site.statusOf(question)).toBe('pending');
  });

  it('is filled by keyboard alone, and keeps its draft through a reload', async () => {
    const { page, field, values } = await show(shipping);
    await field('Name').waitFor();
    for (const typed of ['Ada\n', '3', '01312027']) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(typed);
    }
    await page.getByRole('radio', { name: 'Yes' }).focus();
    for (const key of ['ArrowDown', 'Tab', 'Space', 'Tab', 'Tab', 'Space']) await page.keyboard.press(key);
    await page.reload();
    await field('Name').press('Control+Enter');
    expect(await values()).toEqual({
      name: 'Ada',
      count: 3,
      day: '2027-01-31',
      gift: false,
      speed: 'std',
      extras: ['insured'],
    });
    await closed(page);
  });

  it("takes numbers and times in the person's locale and zone, and says what it read", async () => {
    const { page, field, values } = await show(
      formWith(
        { id: 'price', type: 'number', label: 'Price', initial: 2.5 },
        { id: 'at', type: 'datetime', label: 'At' },
        { id: 'kept', type: 'datetime', label: 'Kept', initial: '2027-07-01T10:00:00.250Z' },
      ),
      { locale: 'de-DE', timezoneId: 'Europe/Berlin' },
    );
    expect([await field('Price').inputValue(), await field('Kept').inputValue()]).toEqual(['2,5', '2027-07-01T12:00']);
    await field('Price').fill('1.234,5');
    await see(page, 'Read as 1234,5');
    await field('At').fill('2027-03-28T02:30');
    await button(page, 'Submit').click();
    await see(page, 'a time that exists on that day');
    await field('At').fill('2027-01-31T09:30');
    await button(page, 'Submit').click();
    expect(await values()).toEqual({
      price: 1234.5,
      at: '2027-01-31T09:30:00+01:00',
      kept: '2027-07-01T10:00:00.250Z',
    });
  });

  it("shows a schema's objection beside its field, with the values filled in again", async () => {
    const site = await startSite();
    const schema = z.object({ code: z.string().refine((code) => code.startsWith('A'), 'Codes start with A.') });
    const asking = site.agent.askForm({ question: 'Which code?', schema });
    const page = await site.open(await newProfile());
    const code = page.getByRole('dialog').getByRole('textbox');
    await code.fill('B1');
    await button(page, 'Submit').click();
    await see(page.locator('[part=field] .objection'), 'Codes start with A.');
    expect(await code.inputValue()).toBe('B1');
    await code.fill('A1');
    await button(page, 'Submit').click();
    expect(await asking).toEqual({ code: 'A1' });
  });

  it('does not take half a date for an empty one, lets a radio button be cleared, and keeps typed text apart from ids', async () => {
    const options = [{ id: 'a', label: 'A' }];
    const { page, field, values } = await show(
      formWith(
        { id: 'day', type: 'date', label: 'Day', optional: true },
        { id: 'gift', type: 'boolean', label: 'Gift', optional: true },
        { id: 'pick', type: 'select', label: 'Pick', options, allowOther: true },
        { id: 'data', type: 'json', label: 'Data' },
      ),
    );
    await field('Day (optional)').pressSequentially('01');
    await page.getByRole('radio', { name: 'Yes' }).check();
    await button(page, 'Clear').click();
    await field('Your own answer').fill('a');
    await field('Data').fill('null');
    await button(page, 'Submit').click();
    await see(page, 'Enter a whole date,');
    await expectAccessible(page);
    await page.keyboard.press('Backspace');
    await button(page, 'Submit').click();
    expect(await values()).toEqual({ pick: { selected: [], text: 'a' }, data: null });
  });
});
