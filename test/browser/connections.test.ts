import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, button, closed, see, useChromium } from './support/browser.ts';
import { choice, startSite, text } from './support/site.ts';

describeWithChromium('what a person sees of connections', () => {
  const newProfile = useChromium();

  it('shows a question once, with the true time left, on opening, reloading and reconnecting', async () => {
    const site = await startSite();
    await site.post(text);
    const context = await newProfile({ isFresh: true });
    await context.clock.setFixedTime(Date.now());
    await site.clock.advance(60_000);
    const page = await site.open(context);
    await see(page, '4:00 left');
    await site.clock.advance(60_000);
    await page.reload();
    await see(page, '3:00 left');
    for (const left of ['2:30', '2:00', '1:30']) {
      site.goOffline();
      await see(page.getByRole('dialog'), 'Offline. Reconnecting…');
      await site.clock.advance(30_000);
      site.goOnline();
      await see(page, `${left} left`);
      expect(await page.getByText(text.question).count()).toBe(1);
      expect(await page.getByText(/Offline|\d of \d/).count()).toBe(0);
    }
  });

  it('delivers an answer that was given offline', async () => {
    const site = await startSite();
    const question = await site.post(text);
    const page = await site.open(await newProfile());
    await page.getByRole('dialog').getByRole('textbox').fill('Apollo');
    await site.takeOffline(page);
    await button(page, 'Submit').click();
    await see(page, 'This will be sent when the connection is back');
    site.goOnline();
    expect((await site.answerTo(question)).text).toBe('Apollo');
    await closed(page);
    site.goOffline();
    await see(page, 'Offline. Reconnecting…');
  });

  it('says so when an answer given offline came too late', async () => {
    const site = await startSite();
    await site.post(text);
    const page = await site.open(await newProfile());
    const field = page.getByRole('dialog').getByRole('textbox');
    await field.fill('Apollo');
    await site.takeOffline(page);
    await button(page, 'Submit').click();
    await site.clock.advance(300_000);
    site.goOnline();
    await see(page, 'The agent did not get an answer.');
    expect(await field.inputValue()).toBe('Apollo');
  });

  it('says why a question ended while the page was offline', async () => {
    const site = await startSite();
    const { id } = await site.post(text);
    const page = await site.open(await newProfile());
    await asked(page, text.question);
    site.goOffline();
    await site.agent.questions.cancel(id);
    site.goOnline();
    await see(page, 'The agent cancelled this question.');
    await closed(page);
  });

  it('says that a question which the server has forgotten is no longer known, and keeps what was typed', async () => {
    const site = await startSite();
    const { id } = await site.post(text);
    const page = await site.open(await newProfile());
    const field = page.getByRole('dialog').getByRole('textbox');
    await field.fill('Apollo');
    await site.takeOffline(page);
    await site.agent.questions.cancel(id);
    await site.server.prune({ before: site.clock.now() + 1 });
    site.goOnline();
    await see(page, 'This question is no longer known.');
    expect(await field.inputValue()).toBe('Apollo');
  });

  it.each(['/', '/?http'])('recovers from a connection that dies without closing, at %s', async (path) => {
    const site = await startSite({ limits: { heartbeatMs: 400 } });
    const context = await newProfile();
    const page = await site.open(context, path);
    await page.waitForFunction(() => window.client.getState().connection === 'open');
    site.proxy.blackhole();
    site.proxy.isRefusing = true;
    await site.post(text);
    await see(page, 'Offline');
    site.goOnline();
    await asked(page, text.question);
  });

  it('closes the modal in every tab when the agent aborts, and says why', async () => {
    const site = await startSite();
    const context = await newProfile();
    const tabs = [await site.open(context), await site.open(context, '/?http')];
    const abort = new AbortController();
    const asking = site.agent.askUser(choice, { signal: abort.signal });
    for (const tab of tabs) await asked(tab, choice.question);
    abort.abort(new Error('No longer needed'));
    await expect(asking).rejects.toThrow('No longer needed');
    for (const tab of tabs) {
      await see(tab, 'The agent cancelled this question.');
      await closed(tab);
    }
  });

  it('leaves no modal when the abort comes before the create has replied', async () => {
    const site = await startSite();
    const page = await site.open(await newProfile());
    await page.waitForFunction(() => window.client.getState().connection === 'open');
    const abort = new AbortController();
    const asking = site.agent.askUser(choice, { signal: abort.signal, key: 'early' });
    abort.abort(new Error('No longer needed'));
    await expect(asking).rejects.toThrow('No longer needed');
    await site.post(text);
    await asked(page, text.question);
    expect(await page.getByText('1 of 2').count()).toBe(0);
  });

  it('lets seven tabs on httpTransport over HTTP/1.1 load and answer', async () => {
    const site = await startSite();
    const context = await newProfile();
    const tabs = [];
    for (let tab = 0; tab < 7; tab++) tabs.push(await site.open(context, `/?http&workflow=tab-${tab}`));
    const protocol = await tabs[6].evaluate(() => performance.getEntriesByType('navigation')[0].nextHopProtocol);
    expect(protocol).toBe('http/1.1');
    const questions = await Promise.all(tabs.map((_, tab) => site.post(text, { workflow: `tab-${tab}` })));
    const answer = async (tab, index) => {
      await tab.getByRole('dialog').getByRole('textbox').fill(`From ${index}`);
      await tab.keyboard.press('Control+Enter');
      expect((await site.answerTo(questions[index])).text).toBe(`From ${index}`);
    };
    await Promise.all(tabs.map(answer));
  });

  it('connects by its attributes, says when the token is refused, and disconnects when removed', async () => {
    const site = await startSite({
      authenticate: ({ token }) => (token === 'right' ? { role: 'user', name: 'alice' } : null),
    });
    await site.post(text, { user: 'alice' });
    const page = await site.open(await newProfile(), '/?bare');
    await page.evaluate(() => {
      window.element = document.body.appendChild(document.createElement('ask-user'));
      for (const [name, value] of Object.entries({ url: '/', token: 'wrong', user: 'alice' }))
        element.setAttribute(name, value);
    });
    await see(page, 'You are signed out.');
    await page.evaluate(() => window.element.setAttribute('token', 'right'));
    await asked(page, text.question);
    await page.evaluate(() => window.element.remove());
    await expect.poll(async () => (await site.server.stats()).connections).toBe(0);
  });

  it('can be registered by two copies of the library', async () => {
    const site = await startSite();
    await site.post(text);
    const page = await site.open(await newProfile());
    await page.evaluate("import('/page.js?again').then(() => document.querySelector('ask-user').remove())");
    await asked(page, text.question);
  });
});
