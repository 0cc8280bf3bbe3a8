import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, hasFocus, see, useChromium } from './support/browser.ts';
import { startSite } from './support/site.ts';
import { phone } from './support/touch.ts';

const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const countries = letters
  .flatMap((first) => letters.map((second) => first + second))
  .flatMap((id) => (names.of(id) ? [{ id, label: names.of(id) }] : []));
const street = { id: 'street', type: 'text', label: 'Street' };
const item = {
  type: 'object',
  label: 'Item',
  fields: [
    { id: 'name', type: 'text', label: 'Name' },
    { id: 'count', type: 'number', label: 'How many', min: 1, initial: 1 },
  ],
};
const returns = [
  {
    id: 'address',
    type: 'object',
    label: 'Pick-up address',
    fields: [street, { id: 'country', type: 'select', label: 'Country', options: countries }],
  },
  { id: 'billing', type: 'object', label: 'Billing address', optional: true, fields: [street] },
  { id: 'items', type: 'list', label: 'Items', maxItems: 3, item },
  { id: 'day', type: 'date', label: 'Day', min: '2027-01-05', max: '2027-01-09' },
];

describeWithChromium('a form with objects and lists', () => {
  const newProfile = useChromium();

  async function show(fields, profile) {
    const site = await startSite();
    const question = await site.post({ type: 'form', question: 'What are you sending back?', fields });
    const page = await site.open(await newProfile(profile));
    const group = (name) => page.getByRole('group', { name: new RegExp(`^${name}( \\(optional\\))?$`) });
    return { site, question, page, group, values: async () => (await site.answerTo(question)).values };
  }

  it('takes items that are added and removed, finds an option, and keeps it all through a reload', async () => {
    const { site, question, page, group, values } = await show(returns, phone);
    const nameOf = (number) => group(`Item ${number}`).getByLabel('Name');
    await group('Pick-up address').getByLabel('Street').fill('1 Rue Haute');
    await page.getByLabel(/^Search \d+ options$/).fill('reunion');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await page.getByLabel(/^Search/).fill('atlantis');
    await see(page, 'No option matches.');
    expect(await page.getByRole('radio').count()).toBe(1);
    expect(await page.getByRole('radio', { name: 'Réunion' }).isChecked()).toBe(true);

    expect(await button(group('Item 1'), 'Remove').count()).toBe(0);
    await nameOf(1).fill('Lamp');
    for (const [number, name] of [
      [2, 'Shade'],
      [3, 'Bulb'],
    ]) {
      await button(page, 'Add another').click();
      await expect.poll(() => hasFocus(nameOf(number))).toBe(true);
      await page.keyboard.type(name);
    }
    expect(await button(page, 'Add another').count()).toBe(0);
    await button(group('Items'), 'Remove').nth(1).dblclick();
    await group('Item 2').getByLabel('How many').fill('0');
    await button(group('Billing address'), 'Add').click();
    await page.getByLabel('Day').fill('2027-01-10');
    await page.reload();

    await button(page, 'Submit').click();
    await see(group('Billing address'), 'Fill this in.');
    await see(group('Item 2'), 'This must be at least 1.');
    await see(page, 'This must be Jan 9, 2027 or earlier.');
    expect(await page.getByRole('alert').allInnerTexts()).toEqual(['Fill this in.']);
    expect(await page.locator('[part=body]').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    await expectAccessible(page);
    expect(await site.statusOf(question)).toBe('pending');

    await button(group('Billing address'), 'Remove').click();
    await group('Item 2').getByLabel('How many').fill('6');
    await page.getByLabel('Day').fill('2027-01-09');
    await button(page, 'Submit').click();
    expect(await values()).toEqual({
      address: { street: '1 Rue Haute', country: 'RE' },
      items: [
        { name: 'Lamp', count: 1 },
        { name: 'Bulb', count: 6 },
      ],
      day: '2027-01-09',
    });
  });

  it('never brings back a first item that was removed, and adds nothing past the limit of values', async () => {
    const initial = Array.from({ length: 200 }, (_, index) => index);
    const { page, values } = await show([
      { id: 'all', type: 'list', label: 'All', item: { type: 'number' }, initial: initial.slice(1) },
      { ...street, optional: true },
    ]);
    const last = page.getByLabel('All 199', { exact: true });
    await last.waitFor();
    expect(await page.locator('.add').count()).toBe(0);
    await page.locator('.remove').last().click();
    await page.locator('.add').click();
    expect(await last.inputValue()).toBe('');
    await last.fill('7');
    await last.press('Control+Enter');
    expect(await values()).toEqual({ all: [...initial.slice(1, -1), 7] });
  });
});
