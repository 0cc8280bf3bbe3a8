import { expect, it } from 'vitest';
import { inboxResponse } from '../../packages/ui/src/inbox/index.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, useChromium } from './support/browser.ts';
import { startSite } from './support/site.ts';

const secret = 'made-up-4f9a1c77';
const login = {
  type: 'form',
  question: 'Which account?',
  fields: [
    { id: 'name', type: 'text', label: 'Name' },
    { id: 'key', type: 'secret', label: 'Key' },
  ],
};

describeWithChromium('a secret', () => {
  const newProfile = useChromium();

  async function start(profile, options) {
    const site = await startSite(options);
    const asking = site.agent.askUser(login);
    asking.catch(() => {});
    const page = await site.open(await newProfile(profile));
    const key = page.getByLabel('Key', { exact: true });
    await key.fill(secret);
    await page.getByLabel('Name', { exact: true }).fill('Lovelace');
    const stored = () => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
    return { site, asking, page, key, stored };
  }

  it('is masked, and in neither local nor session storage while it is typed, sent or over', async () => {
    const { site, asking, page, key, stored } = await start();
    expect(await key.getAttribute('type')).toBe('password');
    await expectAccessible(page);
    expect(await stored()).toContain('Lovelace');
    expect(await stored()).not.toContain(secret);
    await page.reload();
    expect(await key.inputValue()).toBe('');
    await key.fill(secret);
    await site.takeOffline(page);
    await button(page, 'Submit').click();
    await button(page, 'Later').click();
    await see(page, 'Name: Lovelace');
    expect(await stored()).not.toContain(secret);
    expect(await page.getByText(secret).count()).toBe(0);
    site.goOnline();
    expect((await asking).values).toEqual({ name: 'Lovelace', key: secret });
    await expect.poll(stored).toBe('[{},{}]');
  });

  it('is masked in the inbox once it has been sent', async () => {
    const { page, stored } = await start(undefined, { fallback: inboxResponse });
    await button(page, 'Submit').click();
    await page.getByRole('listitem').getByRole('link').click();
    await see(page.getByRole('article'), 'Key: ••••••');
    expect((await page.content()) + (await stored())).not.toContain(secret);
  });

  it('is wiped when its question expires, and is not in the text to copy', async () => {
    const { site, page, key, stored } = await start({ permissions: ['clipboard-read', 'clipboard-write'] });
    await site.clock.advance(300_000);
    await button(page, 'Copy my text').click();
    await button(page, 'Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Name: Lovelace');
    expect(await key.inputValue()).toBe('');
    expect(await stored()).not.toContain(secret);
  });

  it('keeps the lines of one that is pasted', async () => {
    const { asking, page, key } = await start({ permissions: ['clipboard-read', 'clipboard-write'] });
    const lines = `BEGIN\n${secret}\nEND\n`;
    await page.evaluate((text) => navigator.clipboard.writeText(text), lines);
    await key.clear();
    await key.press('ControlOrMeta+v');
    await button(page, 'Submit').click();
    expect((await asking).values.key).toBe(lines);
  });

  it.each([
    ['typed again', (page) => page.getByLabel('Key').first().fill(secret), { key: secret }],
    ['cleared', (page) => button(page, 'Clear').click(), {}],
  ])('holds back a retry after a reload, even if optional, until it is %s', async (_, mend, values) => {
    const site = await startSite();
    const asking = site.agent.askUser({ ...login, fields: [login.fields[0], { ...login.fields[1], optional: true }] });
    const page = await site.open(await newProfile());
    await page.getByLabel('Name').fill('Lovelace');
    await page.getByLabel('Key').fill(secret);
    await site.takeOffline(page);
    await button(page, 'Submit').click();
    await page.goto('about:blank');
    site.goOnline();
    await page.goto(site.url);
    await see(page, 'This was not sent. Try again.');
    await button(page, 'Submit').click();
    await see(page, 'What you typed here was not kept.');
    await mend(page);
    await button(page, 'Submit').click();
    expect((await asking).values).toEqual({ name: 'Lovelace', ...values });
  });
});
