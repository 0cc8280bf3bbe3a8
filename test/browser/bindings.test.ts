import { createTestKit } from 'askuser/testing';
import { useAskUser, useQuestionForm } from 'askuser/vue';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { describeWithChromium } from '../support/chromium.ts';
import { bindings } from './bindings/index.ts';
import { firstProps } from './bindings/props.js';
import { asked, button, closed, drain, hasFocus, see, useChromium } from './support/browser.ts';
import { choice, refund, text } from './support/site.ts';
import { touchScreenOf } from './support/touch.ts';

const attachments = [{ type: 'code', text: 'refund(42)' }];

describe('on a server', () => {
  it('every entry point loads with no DOM', async () => {
    await import('askuser/ui/element');
    expect(globalThis.customElements?.get('ask-user')).toBeUndefined();
    expect((await import('askuser/ui')).formOf(text).isValid).toBe(false);
  });

  it.each(bindings.slice(1))(
    '$name renders empty tags with no warning, and subscribes to nothing',
    async ({ name, load }) => {
      const { renderOnServer, version } = await load();
      if (version) expect(`React ${version}`).toMatch(`${name}.`);
      await using kit = createTestKit();
      await kit.agent.questions.post(text);
      const { id } = await kit.nextQuestion();
      using subscribe = vi.spyOn(kit.user, 'subscribe');
      using error = vi.spyOn(console, 'error');
      const html = await renderOnServer({ ...firstProps, client: kit.user, own: id, workflow: 'a"b' });
      expect(html.replaceAll('<!---->', '')).toMatch(
        /^<main><p>0 pending in a&quot;b<\/p><ask-user-inline( tool-call="call_1"| class="bubble"){2}><i>Thinking…<\/i><\/ask-user-inline><ask-user workflow="a&quot;b"><\/ask-user><\/main>$/,
      );
      expect([...subscribe.mock.calls, ...error.mock.calls]).toEqual([]);
    },
  );
});

describe("Vue's useAskUser in an effect scope", () => {
  it('follows a client that comes later, answers through it, and stops with the scope', async () => {
    await using kit = createTestKit();
    const client = shallowRef();
    const scope = effectScope();
    const { pending, connection, respond, skip } = scope.run(() => useAskUser(client));
    await expect(skip('any')).rejects.toMatchObject({ code: 'unavailable' });
    client.value = kit.user;
    const asking = kit.agent.askUser(text);
    const { id } = await kit.nextQuestion();
    await nextTick();
    expect([connection.value, pending.value.map((question) => question.id)]).toEqual(['open', [id]]);
    await respond(id, { text: 'Apollo' });
    expect((await asking).text).toBe('Apollo');

    scope.stop();
    await kit.agent.questions.post(text);
    await kit.nextQuestion();
    expect(pending.value).toEqual([]);
  });
});

describe("Vue's hooks, talking both ways", () => {
  it('give notices, and send a message that is no part of the answer', async () => {
    await using kit = createTestKit();
    const { id } = await kit.agent.questions.post(text, { discuss: true });
    await kit.agent.notify({ text: 'Done.' });
    const scope = effectScope();
    onTestFinished(() => scope.stop());
    const { pending, notices } = scope.run(() => useAskUser(kit.user));
    const { state, edit, typeMessage, sendMessage } = scope.run(() => useQuestionForm(kit.user, id));
    await expect.poll(() => [pending.value.length, notices.value[0]?.question]).toEqual([1, 'Done.']);

    edit((form) => form.type('Apollo'));
    for (const unfit of [' ', 'x'.repeat(2_001)]) {
      typeMessage(unfit);
      expect(sendMessage()).toBe(false);
    }
    typeMessage('Why?');
    expect([sendMessage(), sendMessage()]).toEqual([true, false]);
    await expect
      .poll(() => state.value.conversation)
      .toMatchObject({ messages: [{ text: 'Why?' }], text: '', isAwaitingReply: true });
    expect(state.value.form.answer).toEqual({ selected: [], text: 'Apollo' });
  });
});

describeWithChromium('in Chromium', () => {
  const newProfile = useChromium();
  const set = (page, changes) => page.evaluate((changes) => window.set(changes), changes);

  /** A warning, such as one of hydration, fails the test. */
  async function open(site) {
    const page = await (await newProfile()).newPage();
    const warnings = [];
    page.on('console', (message) => {
      const isWarning = /warning|error/.test(message.type()) && !message.text().startsWith('Lit is in dev mode');
      if (isWarning) warnings.push(message.text());
    });
    onTestFinished(() => expect(warnings).toEqual([]));
    await page.goto(site.url);
    await page.waitForFunction(() => window.set);
    return page;
  }

  describe.each(bindings)('$name', ({ serve }) => {
    it('hydrates, and has a modal that follows its props and tells of a switch', async () => {
      const site = await serve();
      const question = await site.post(text, { workflow: 'billing' });
      const page = await open(site);
      await see(page, '1 pending in release-42');
      await page.getByRole('button', { name: 'Question in billing' }).click();
      await see(page, '1 pending in billing');
      await button(page, 'Pass').waitFor();
      await set(page, { workflow: 'other' });
      await closed(page);
      await set(page, { workflow: undefined, labels: undefined, lang: 'fr' });
      await page.getByLabel('Votre réponse').fill('Apollo');
      await set(page, { lang: undefined });
      await button(page, 'Skip').waitFor();
      expect(await page.locator('ask-user').evaluate((node) => node.lang)).toBe('');
      await button(page, 'Submit').click();
      expect((await site.answerTo(question)).text).toBe('Apollo');
      await see(page, '0 pending');
    });

    it('asks inside the page while the person types, and leaves other questions to the modal', async () => {
      const site = await serve();
      const page = await open(site);
      await page.locator('.bubble').getByText('Thinking…').waitFor();
      await page.getByLabel('Chat').fill('Please');
      const approval = await site.post({ ...refund, attachments }, { toolCallId: 'call_1' });
      const amount = page.getByRole('textbox', { name: 'Amount' });
      await amount.waitFor();
      expect(await hasFocus(page.getByLabel('Chat'))).toBe(true);
      await amount.fill('80');
      await button(page, 'Approve').click();
      expect((await site.answerTo(approval)).input).toEqual({ orderId: '42', amount: 80 });
      await see(page, 'amount: 120 → 80');

      const { id } = await site.post(choice);
      await asked(page, choice.question);
      await set(page, { toolCall: undefined, question: id });
      await closed(page);
      await button(page.locator('.bubble'), 'Pass').click();
      await see(page, /^\s*Skipped\s*$/);
    });

    it('approves nothing by a click on a form of its own that the page has just moved', async () => {
      const site = await serve();
      const page = await open(site);
      await set(page, { hasModal: false });
      const question = await site.post(refund);
      await set(page, { own: question.id });
      const { holdTime, releaseTime } = await touchScreenOf(page);
      await button(page, 'Allow').click({ trial: true });
      await holdTime();
      await page.getByLabel('Chat').evaluate((chat) => (chat.rows = 10));
      await button(page, 'Allow').click({ force: true });
      await drain(page);
      expect(await site.statusOf(question)).toBe('pending');
      await releaseTime();
      await button(page, 'Allow').click();
      expect(await site.answerTo(question)).toMatchObject({ approved: true });
    });

    it('has a guarded form of its own, with a draft for each question, and leaves no listener after unmounting', async () => {
      const site = await serve();
      const page = await open(site);
      await set(page, { hasModal: false });
      const [first, second] = [await site.post(text), await site.post({ ...text, question: 'Why?' })];
      const field = page.getByLabel('Own answer');
      await set(page, { own: first.id });
      await field.pressSequentially('Apollo');
      await set(page, { own: second.id });
      await see(page, 'Why? editing');
      expect(await field.inputValue()).toBe('');
      await set(page, { own: first.id });
      await see(page, `${text.question} editing`);
      // The guard keeps Enter in a field from sending, and has Ctrl+Enter do so.
      await field.press('Enter');
      await field.fill(`${await field.inputValue()} 11`);
      await field.press('Control+Enter');
      expect((await site.answerTo(first)).text).toBe('Apollo 11');
      await see(page, `${text.question} sent`);

      await set(page, { hasModal: true });
      await asked(page, 'Why?');
      await set(page, { client: undefined });
      await closed(page);
      await expect.poll(() => page.evaluate(() => window.listeners)).toBe(0);
      await page.evaluate(() => window.set({ client: window.client }));
      await asked(page, 'Why?');
      expect(await page.evaluate(() => window.listeners)).toBeGreaterThan(0);
      await page.evaluate(() => window.app.unmount());
      expect(await page.evaluate(() => window.listeners)).toBe(0);
      expect(await page.getByRole('dialog').count()).toBe(0);
    });
  });

  describe.each(bindings.slice(1))('$name', ({ serve }) => {
    it("sends each item of a list with its own file, from a form of the host's", async () => {
      const site = await serve();
      const fields = [
        { id: 'name', type: 'text', label: 'Name' },
        { id: 'sheet', type: 'file', label: 'Sheet', accept: 'text/csv' },
      ];
      const list = { id: 'items', type: 'list', label: 'Items', item: { type: 'object', fields } };
      const page = await open(site);
      await set(page, { hasModal: false });
      const question = await site.post({ type: 'form', question: 'Which?', fields: [list] });
      await set(page, { own: question.id });
      for (const [index, name] of ['a', 'bb', 'ccc'].entries()) {
        if (index > 0) await button(page, 'One more').click();
        await page.getByLabel('Own name').nth(index).fill(name);
        // As Windows types it.
        const file = { name: `${name}.csv`, mimeType: 'application/vnd.ms-excel', buffer: Buffer.from(name) };
        await page.getByLabel('Own file').nth(index).setInputFiles(file);
      }
      await button(page, 'Take out').nth(1).click();
      await button(page, 'Send').click();
      expect((await site.answerTo(question)).values.items).toEqual([
        { name: 'a', sheet: [{ name: 'a.csv', mediaType: 'text/csv', bytes: 1, index: 0 }] },
        { name: 'ccc', sheet: [{ name: 'ccc.csv', mediaType: 'text/csv', bytes: 3, index: 1 }] },
      ]);
    });
  });
});
