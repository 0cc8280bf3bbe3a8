import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import {
  approveNext,
  asked,
  bundleSplit,
  button,
  closed,
  expectAccessible,
  hasFocus,
  see,
  useChromium,
} from './support/browser.ts';
import { choice, refund, startSite, text } from './support/site.ts';

const card = (page, { question }) => page.getByRole('group', { name: question, exact: true });
const notes = (page) => page.getByLabel('Notes');

/** Adds an inline element to the host's page, which also has the modal. */
function addInline(page, attributes, count = 1) {
  return page.evaluate(
    ([attributes, count]) => {
      for (let added = 0; added < count; added++) {
        const inline = document.createElement('ask-user-inline');
        for (const [name, value] of Object.entries(attributes)) inline.setAttribute(name, value);
        inline.client = window.client;
        inline.append(Object.assign(document.createElement('p'), { textContent: 'Thinking…' }));
        document.querySelector('main').append(inline);
      }
    },
    [attributes, count],
  );
}

describeWithChromium('<ask-user-inline>', () => {
  const newProfile = useChromium();

  async function openWith(attributes, options) {
    const site = await startSite(options);
    const page = await site.open(await newProfile());
    await addInline(page, attributes);
    return { site, page };
  }

  it('shows its children, then the question of its tool call, then the answer, and takes no key from the host', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    await see(page, 'Thinking…');
    await notes(page).focus();
    await page.keyboard.down('a');
    const question = await site.post(choice, { toolCallId: 'call_1' });
    await card(page, choice).waitFor();
    // The key is still held, so this is a repeat.
    await page.keyboard.down('a');
    await page.keyboard.up('a');
    await page.keyboard.type(' b');
    await page.keyboard.press('Control+Enter');
    expect(await notes(page).inputValue()).toBe('aa b');
    expect(await page.getByText('Thinking…').isVisible()).toBe(false);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await expectAccessible(page);

    await button(page, 'Submit').click();
    await see(page, 'Choose at least one option.');
    await page.getByLabel('GCP').check();
    await button(page, 'Submit').click();
    expect(await site.answerTo(question)).toEqual({ selected: ['gcp'] });
    await see(card(page, choice), 'Answered');
    expect(await page.getByRole('listitem').allInnerTexts()).toEqual(['GCP']);
    expect(await hasFocus(page.getByRole('heading', { name: choice.question }))).toBe(true);
    await expectAccessible(page);
  });

  it('shows how questions ended before the page loaded, by id or by tool call', async () => {
    const site = await startSite();
    const first = await site.open(await newProfile());
    const approval = await site.post(refund, { toolCallId: 'call_1' });
    const cancelled = await site.post(text);
    // A provider may give the same id again, in another conversation.
    await site.post(choice, { toolCallId: 'call_1', workflow: 'another-chat' });
    await first.evaluate((id) => window.client.respond(id, { approved: true, values: { amount: 80 } }), approval.id);
    await site.agent.questions.cancel(cancelled.id);

    const page = await site.open(await newProfile(), '/?workflow=release-42');
    await addInline(page, { 'tool-call': 'call_1', workflow: 'release-42' });
    await addInline(page, { question: cancelled.id, lang: 'fr' });
    await see(card(page, refund), 'Approved');
    await see(card(page, refund), 'amount: 120 → 80');
    await see(card(page, text), 'Annulée');
    await page.getByRole('button', { name: 'Question in another-chat' }).waitFor();
  });

  it("leaves an earlier message its own answer when a model repeats the call's id", async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    const [earlier, later] = [0, 1].map((index) => page.locator('ask-user-inline').nth(index));
    await site.post(choice, { toolCallId: 'call_1' });
    await page.getByLabel('GCP').check();
    await button(page, 'Submit').click();
    await see(card(earlier, choice), 'Answered');

    await addInline(page, { 'tool-call': 'call_1' });
    await site.post(text, { toolCallId: 'call_1' });
    await card(later, text).getByRole('textbox').fill('Ada');
    await button(later, 'Submit').click();
    await see(card(later, text), 'Answered');
    expect([await card(earlier, choice).count(), await card(earlier, text).count()]).toEqual([1, 0]);

    await page.reload();
    await addInline(page, { 'tool-call': 'call_1' }, 2);
    await see(card(later, text), 'Answered');
    await see(earlier, 'Thinking…');
  });

  it('names the workflow, unless it is the default', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    await addInline(page, { 'tool-call': 'call_2' });
    await site.post(text, { toolCallId: 'call_1' });
    await site.post(choice, { toolCallId: 'call_2', workflow: 'default' });
    const asker = async (question) => (await card(page, question).locator('#asker').innerText()).trim();
    expect([await asker(text), await asker(choice)]).toEqual(['deployer asks\nin release-42', 'deployer asks']);
  });

  it('finds a question that was asked and ended while the page was offline', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    await page.waitForFunction(() => window.client.getState().connection === 'open');
    site.goOffline();
    await see(page, 'Offline.');
    await site.agent.questions.cancel((await site.post(text, { toolCallId: 'call_1' })).id);
    site.goOnline();
    await see(card(page, text), 'Cancelled');
  });

  it("shows a tool call's questions in turn, and one that a grant answered at once", async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    await site.post(text, { toolCallId: 'call_1' });
    await site.post(refund, { toolCallId: 'call_1' });
    await button(card(page, text), 'Skip').click();
    await page.getByLabel('Also allow from now on').check();
    await approveNext(page, card(page, refund));
    await see(page, 'Approved');
    await addInline(page, { 'tool-call': 'call_2' });
    await site.post(refund, { toolCallId: 'call_2' });
    await see(page, 'Allowed by a grant');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('takes a question from the modal and gives it back, with its draft, when hidden or removed', async () => {
    const site = await startSite();
    const question = await site.post(text);
    const page = await site.open(await newProfile());
    const inline = page.locator('ask-user-inline');
    const field = (scope) => scope.getByLabel('Your answer');
    await field(page).fill('A');
    await addInline(page, { question: question.id });
    await closed(page);
    expect(await field(inline).inputValue()).toBe('A');
    await field(inline).fill('Ap');
    await inline.evaluate((node) => (node.hidden = true));
    expect(await field(page.getByRole('dialog')).inputValue()).toBe('Ap');
    await field(page.getByRole('dialog')).fill('Apo');
    await inline.evaluate((node) => (node.hidden = false));
    await closed(page);
    expect(await field(inline).inputValue()).toBe('Apo');
    await inline.evaluate((node) => node.remove());
    await asked(page, text.question);
  });

  it('leaves the question to the modal if the code that draws it cannot be fetched', async () => {
    const { files } = await bundleSplit(readFileSync(new URL('support/host-page.js', import.meta.url), 'utf8'));
    const html = '<!doctype html><script type="module" src="/stdin.js"></script><main></main>';
    function fallback({ url }) {
      const name = new URL(url).pathname.slice(1);
      const headers = { 'content-type': name ? 'text/javascript' : 'text/html' };
      return new Response(files[name] ?? html, { headers, status: name.startsWith('inline-') ? 503 : 200 });
    }
    const { site, page } = await openWith({ 'tool-call': 'call_1' }, { fallback });
    await site.post(text, { toolCallId: 'call_1' });
    await asked(page, text.question);
  });

  it('is counted in the dock while it is scrolled out of view, and the dock leads to it', async () => {
    const site = await startSite();
    const page = await site.open(await newProfile());
    await notes(page).evaluate((node) => (node.style.marginBottom = '300vh'));
    await addInline(page, { 'tool-call': 'call_1' });
    await site.post(text, { toolCallId: 'call_1' });
    const dock = page.getByRole('button', { name: '1 question waiting' });
    await dock.click();
    await dock.waitFor({ state: 'hidden' });
    expect(await hasFocus(page.getByRole('heading', { name: text.question }))).toBe(true);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('keeps typed keys from the host, and keeps the text when the question ends over it', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    const question = await site.post(text, { toolCallId: 'call_1' });
    await page.evaluate(() => {
      window.heard = [];
      addEventListener('keydown', ({ key }) => window.heard.push(key));
    });
    await page.getByLabel('Your answer').pressSequentially('Apo');
    await page.keyboard.press('Escape');
    expect(await page.evaluate(() => window.heard)).toEqual(['Escape']);
    await site.agent.questions.cancel(question.id);
    await button(page, 'Copy my text').waitFor();
    expect(await page.getByText('The agent cancelled this question.').count()).toBe(1);
    expect(await page.getByLabel('Your answer').inputValue()).toBe('Apo');
    await button(page, 'Close').click();
    await see(card(page, text), /^\s*Cancelled\s*$/);
  });

  it('takes no tap on a form that has only just come, or that another has just moved', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    // A page that scrolls could keep the lower form in its place on the screen.
    await page.setViewportSize({ width: 900, height: 1400 });
    await addInline(page, { 'tool-call': 'call_2' });
    // Holds the page's animations still, so that the moment of the guard lasts for as long as the test needs.
    const devtools = await page.context().newCDPSession(page);
    const setRate = (playbackRate) => devtools.send('Animation.setPlaybackRate', { playbackRate });
    const other = { ...refund, question: 'Refund order 43?' };
    const approve = button(card(page, other), 'Approve');
    async function expectNoTap() {
      await approve.click({ force: true });
      expect(await approve.count()).toBe(1);
      await page.evaluate(() => window.client.history({ limit: 1 }));
      expect(await site.statusOf(second)).toBe('pending');
    }
    await setRate(0);
    const first = await site.post(refund, { toolCallId: 'call_1' });
    const second = await site.post(other, { toolCallId: 'call_2' });
    await approve.press('Enter');
    await expectNoTap();
    await setRate(1);
    await approve.click({ trial: true });
    await setRate(0);
    await site.agent.questions.cancel(first.id);
    await see(card(page, refund), 'Cancelled');
    await expectNoTap();
    await setRate(1);
    await approve.click();
    expect(await site.answerTo(second)).toMatchObject({ approved: true });
  });

  it('follows a shared question after this person has approved', async () => {
    const { site, page } = await openWith({ 'tool-call': 'call_1' });
    const { remember: _, fields: __, ...shared } = refund;
    const { id } = await site.post(shared, { toolCallId: 'call_1', users: ['default', 'bob'], quorum: 2 });
    await see(page, 'Also asked');
    await button(page, 'Approve').click();
    await see(page, 'Waiting for others');
    await see(page, 'Waiting for bob.');
    await page.reload();
    await addInline(page, { 'tool-call': 'call_1' });
    await see(page, '1 of 2 approvals, from you.');
    await see(page, 'Changed your mind?');
    await site.userNamed('bob').respond(id, { approved: false, text: 'Too much' });
    await see(page, 'Denied by bob.');
    await see(page, 'Too much');
  });
});
