import { inboxHandler } from 'askuser/inbox';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, useChromium } from './support/browser.ts';
import { pickLanguage, startInbox, tab } from './support/inbox.ts';
import { text } from './support/site.ts';

describeWithChromium("an inbox with a host's title, styles and words", () => {
  const newProfile = useChromium();
  const title = 'Acme "Desk" </title><b>&amp;';
  const fallback = inboxHandler({
    title,
    css: 'body { --askuser-accent: rgb(10, 108, 91) } h1::after { content: "</style>" }',
    labels: {
      fr: { submit: 'Valider', inbox: { views: { waiting: 'À traiter' } } },
      fr_CA: { skip: 'Sauter' },
      it: { submit: 'Invia', inbox: { title: 'Posta' } },
    },
  });

  it("lays them over the browser's language, and offers the host's languages too", async () => {
    const site = await startInbox({ fallback });
    await site.post(text);
    const page = await site.open(await newProfile({ locale: 'fr-CA' }));
    await button(page, 'Sauter').waitFor();
    await tab(page, 'À traiter').waitFor();
    await tab(page, 'Historique').waitFor();
    expect([await page.title(), await page.locator('h1').textContent()]).toEqual([title, title]);
    const colour = await button(page, 'Valider').evaluate((node) => getComputedStyle(node).backgroundColor);
    expect(colour).toBe('rgb(10, 108, 91)');

    await pickLanguage(page, 'Italiano');
    await button(page, 'Invia').waitFor();
    await see(page, 'Your answer');
    expect([await page.title(), await page.locator('html').getAttribute('lang')]).toEqual(['Posta', 'it']);
    await expectAccessible(page);
  });
});
