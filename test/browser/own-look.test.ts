import { inboxHandler } from 'askuser/inbox';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, showInline, useChromium } from './support/browser.ts';
import { pane, pickLanguage, startInbox, tab } from './support/inbox.ts';
import { startSite, text } from './support/site.ts';

describeWithChromium("a host's own look, and each person's language and name", () => {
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

  it("lays the host's title, styles and words over the browser's language, and offers the host's languages too", async () => {
    const site = await startInbox({ fallback });
    await site.post(text);
    const page = await site.open(await newProfile({ locale: 'fr-CA' }));
    await button(page, 'Sauter').waitFor();
    await tab(page, 'À traiter').waitFor();
    await tab(page, 'Historique').waitFor();
    expect([await page.title(), await page.locator('h1').textContent()]).toEqual([title, title]);
    const colour = await button(page, 'Valider').evaluate((node) => getComputedStyle(node).backgroundColor);
    expect(colour).toBe('rgb(10, 108, 91)');

    for (const [language, history, submit] of [
      ['Deutsch', 'Verlauf', 'Senden'],
      ['Español', 'Historial', 'Enviar'],
    ]) {
      await pickLanguage(page, language);
      await tab(page, history).waitFor();
      await button(page, submit).waitFor();
    }
    await pickLanguage(page, 'Italiano');
    await button(page, 'Invia').waitFor();
    await see(page, 'Your answer');
    expect([await page.title(), await page.locator('html').getAttribute('lang')]).toEqual(['Posta', 'it']);
    await expectAccessible(page);
  });

  const profiles = ({ user }) =>
    ({ ann: { displayName: 'Ann Aubert', locale: 'fr-FR' }, bob: { displayName: 'Bob <b>Brandt</b>' } })[user];

  it("speaks the person's locale before the browser's, and names people as their profiles do", async () => {
    const site = await startInbox({ profiles });
    const question = await site.post(text, { users: ['ann', 'bob', 'cy'], discuss: true });
    await site.as('bob').sendMessage(question.id, 'Which project?');
    const page = await site.open(await newProfile(), '/?user=ann');
    await button(page, 'Envoyer').waitFor();
    await see(page.locator('header'), 'Ann Aubert');
    await see(pane(page), 'Également posée à Bob <b>Brandt</b> et cy.');
    await see(page.getByRole('log'), 'Bob <b>Brandt</b>');
    await site.as('bob').respond(question.id, { text: 'Kiwi' });
    await see(pane(page).locator('dl'), 'Réponse donnée par Bob <b>Brandt</b>.');
  });

  it("has the element go by the person's locale where the page names no language", async () => {
    const site = await startSite({ profiles });
    const question = await site.post(text, { users: ['ann', 'bob'] });
    await site.userNamed('bob').respond(question.id, { text: 'Kiwi' });
    const page = await site.open(await newProfile(), '/?user=ann');
    await showInline(page, [question.id]);
    await see(page, 'Answered by Bob <b>Brandt</b>.');
    await page.evaluate(() => document.documentElement.removeAttribute('lang'));
    await see(page, 'Réponse donnée par Bob <b>Brandt</b>.');
  });
});
