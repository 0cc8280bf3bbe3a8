import { once } from 'node:events';
import { createServer } from 'node:net';
import { createAgentClient, httpTransport } from 'askuser/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { approveNext, asked, atRest, button, closed, expectAccessible, see, useChromium } from './support/browser.ts';
import { runDemo, startDemo, tempFolder } from './support/demo.ts';
import { phone, touchScreenOf } from './support/touch.ts';

const regions = 'Which regions should get release 2.4 first?';
const headline = 'What should the release notes lead with?';
const timing = 'When should the rollout start?';

describeWithChromium('the examples', () => {
  const newProfile = useChromium();

  async function visit(example, env, profile) {
    const demo = await startDemo(example, env);
    const page = await (await newProfile(profile)).newPage();
    await page.goto(demo.url);
    await asked(page, regions);
    const did = async (line) => {
      await see(page.getByRole('log'), line);
      await expect.poll(() => demo.output).toContain(line);
    };
    return { demo, page, did, dialog: page.getByRole('dialog') };
  }

  async function answerThenSkip({ page, dialog, did }) {
    await expectAccessible(page);
    await dialog.getByRole('checkbox', { name: 'Europe' }).check();
    await button(page, 'Submit').click();
    await asked(page, headline);
    await dialog.getByRole('textbox').fill('Checkout is <b>one</b> page');
    await expectAccessible(page);
    await button(page, 'Submit').click();
    await dialog.getByRole('radio', { name: 'Tomorrow' }).check();
    await dialog.getByRole('textbox').fill('Watch refunds');
    await expectAccessible(page);
    await button(page, 'Submit').click();
    await did('Rolling out first to: Europe.');
    await did('The release notes now begin: “Checkout is <b>one</b> page”');
    await did('The rollout starts: Tomorrow at 09:00. Note for on-call: “Watch refunds”');

    await page.getByRole('button', { name: 'Plan the release' }).click();
    for (const question of [regions, headline, timing]) {
      await asked(page, question);
      await button(page, 'Skip').click();
    }
    await did('You skipped the timing, so nothing ships');
  }

  async function switchThenWalkAway({ page, dialog, did }) {
    await page.getByRole('button', { name: 'Ask from elsewhere' }).click();
    const notification = page.getByRole('button', { name: 'Question in db-cleanup' });
    await notification.waitFor();
    await closed(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await notification.click();
    await dialog.getByRole('radio', { name: 'Archive it' }).check();
    await button(page, 'Submit').click();
    await page.getByRole('heading', { name: 'Database cleanup' }).waitFor();
    await did('sessions_2023: archived, then dropped.');

    await page.getByRole('button', { name: 'Walk away' }).click();
    await did('emails_old: the question expired');
    await did('The breaker is open');
    await see(page, 'This question expired.');
    await expectAccessible(page);
  }

  async function approveThenFill({ page, dialog, did }) {
    await page.getByRole('button', { name: 'Ship a fix' }).click();
    await see(dialog, 'Math.min(cents');
    await dialog.getByRole('textbox', { name: 'Share of traffic' }).fill('10');
    await expectAccessible(page);
    await approveNext(page);
    await did('for 10% of the traffic.');
    await dialog.getByRole('textbox', { name: 'Goodwill' }).fill('2.5');
    await dialog.getByRole('radio', { name: 'As store credit' }).check();
    await dialog.getByLabel('On', { exact: true }).fill('2027-01-31');
    await button(page, 'Submit').click();
    await did('Each gets €2.50 as store credit on 2027-01-31. Replies go to support.');
  }

  // One test for each, because starting an example costs more than using it.
  it.each(['dom', 'vue'])(
    '%s shows every type, a skip, a notification, expiries and the breaker',
    { timeout: 120_000 },
    async (example) => {
      const visited = await visit(example, { DEMO_TIMEOUT_MS: '150' });
      await answerThenSkip(visited);
      await approveThenFill(visited);
      await switchThenWalkAway(visited);
    },
  );

  it.each([
    ['the modal', 'dom'],
    ["the Vue example's own page", 'vue'],
  ])(
    'in %s, asks why, keeps the draft, answers with a pasted image, and replies to a notice',
    async (_, example) => {
      const { page } = await visit(example);
      const did = (line) => see(page.getByRole('log', { name: 'What the agent did' }), line);
      const messages = page.getByRole('log', { name: 'Messages' }).last();
      const askWhy = async () => {
        await page.getByRole('textbox', { name: 'Message to shipmate' }).fill('why?');
        await button(page, 'Ask').click();
      };
      for (const question of [regions, headline, timing]) {
        await asked(page, question);
        await button(page, 'Skip').click();
      }
      await did('The plan is done.');
      if (example === 'vue') await page.getByRole('checkbox', { name: 'Answer in the page' }).check();
      await page.getByRole('button', { name: 'Talk it over' }).click();

      const answer = page.getByRole('textbox', { name: 'Your answer' });
      await answer.fill('The button is cut off');
      await page.getByRole('button', { name: 'Ask shipmate first' }).click();
      await askWhy();
      await see(messages, 'I need to see it on a real screen.');
      expect(await answer.inputValue()).toBe('The button is cut off');
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await answer.focus();
      await page.evaluate(async () => {
        const canvas = new OffscreenCanvas(40, 30);
        canvas.getContext('2d').fillRect(5, 5, 20, 10);
        await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
      });
      await page.keyboard.press('ControlOrMeta+V');
      await see(page, 'image.png');
      await expectAccessible(page);
      await button(page, 'Submit').click();
      await did('You wrote: “The button is cut off”');
      await did(/I got image\.png: image\/png, [1-9]\d+ bytes/);

      await see(page, /If you do not answer by .*, the agent goes on with Roll back the style sheet\./);
      await page.getByRole('radio', { name: 'Patch it' }).check();
      if (example === 'vue') {
        await askWhy();
        await see(messages, 'a rollback loses nothing else.');
        await expectAccessible(page);
      }
      await button(page, 'Submit').click();
      await did('As you chose, I patched it.');
      await see(page, 'The checkout is fixed. What next?');
      await closed(page);
      if (example === 'dom') await page.getByRole('button', { name: 'Read and reply' }).click();
      await page.getByRole('textbox', { name: 'Your reply' }).fill('Add a test');
      await button(page, 'Reply').click();
      await did('Next on my list: “Add a test”');
    },
    120_000,
  );

  it('answers with a form of its own in the Vue example', async () => {
    const { page, did } = await visit('vue');
    await button(page, 'Later').click();
    await page.getByRole('checkbox', { name: 'Answer in the page' }).check();
    const form = page.getByRole('form', { name: regions });
    await button(form, 'Submit').click();
    await see(form, 'Choose at least one option.');
    await expectAccessible(page);
    await form.getByRole('checkbox', { name: 'Asia' }).check();
    await form.getByRole('textbox').fill('Brazil');
    await button(form, 'Submit').click();
    await did('Rolling out first to: Asia Pacific, Brazil.');
    await see(page, 'you answered 1.');
    await button(page.getByRole('form', { name: headline }), 'Skip').click();
    await did('You skipped the headline');
    await closed(page);
  });

  it("leaves nothing out, and loses no text, beside the Vue example's own form", async () => {
    const { demo, page } = await visit('vue');
    await button(page, 'Later').click();
    await page.getByRole('checkbox', { name: 'Answer in the page' }).check();
    await see(page.getByRole('form', { name: regions }), 'Night there now');
    const agent = createAgentClient({ transport: httpTransport({ url: demo.url }) });
    onTestFinished(() => agent.close());
    const post = (question, workflow = 'release-2.4') => agent.questions.post(question, { workflow });

    const { id } = await post({ type: 'approval', question: 'Drop it?', action: { name: 'drop', input: {} } });
    await post({ type: 'text', question: 'Is this right?', attachments: [{ type: 'code', text: 'SELECT 42' }] });
    await post({ type: 'text', question: 'And here?' }, 'db-cleanup');
    await see(page, 'SELECT 42');
    await see(page.getByRole('button', { name: 'Database cleanup' }), '1 waiting');
    const approval = page.getByRole('group', { name: 'Drop it?' });
    await approval.getByRole('textbox').fill('Only after the backup');
    await expectAccessible(page);
    await agent.questions.cancel(id);
    await button(approval, 'Close').waitFor();
    expect(await approval.getByRole('textbox').inputValue()).toBe('Only after the backup');
  });

  it("takes no second tap on the next question in the Vue example's own form", async () => {
    const { page, did } = await visit('vue', {}, phone);
    await button(page, 'Later').tap();
    await page.getByRole('checkbox', { name: 'Answer in the page' }).check();
    const [first, second] = [regions, headline].map((name) => page.getByRole('form', { name }));
    // Not a trial tap, after which the browser would count the real one as a double.
    await atRest(button(first, 'Skip'));
    const screen = await touchScreenOf(page);
    await screen.holdTime();
    await screen.tap(button(first, 'Skip'), -18);
    await button(second, 'Skip').evaluate((skip) => skip.scrollIntoView({ block: 'center' }));
    await screen.tap(button(second, 'Skip'), 17);
    await screen.releaseTime();
    await second.getByRole('textbox').fill('Seen');
    await atRest(button(second, 'Submit'));
    await button(second, 'Submit').tap();
    await did('The release notes now begin: “Seen”');
  });

  it("keeps a draft, and holds an answer given offline as it was sent, in the Vue example's own form", async () => {
    const DEMO_DATA = tempFolder();
    const { demo, page } = await visit('vue', { DEMO_DATA }, { locale: 'fr-FR' });
    await button(page, 'Plus tard').click();
    const mode = page.getByRole('checkbox', { name: 'Answer in the page' });
    const form = page.getByRole('form', { name: regions });
    const asia = form.getByRole('checkbox', { name: 'Asia' });
    await mode.check();
    await asia.check();
    await page.reload();
    await mode.check();
    expect(await asia.isChecked()).toBe(true);
    await demo.stop('SIGKILL');
    await see(form, 'Hors ligne.');
    await button(form, 'Envoyer').click();
    await see(form, 'Vous êtes hors ligne.');
    await mode.uncheck();
    await mode.check();
    expect(await asia.isDisabled()).toBe(true);
    // The page is knocking already, so its answer lands as the demo starts.
    const again = await startDemo('vue', { DEMO_DATA, PORT: new URL(demo.url).port });
    await expect.poll(() => again.output, { timeout: 30_000 }).toContain('Rolling out first to: Asia Pacific.');
  }, 120_000);

  it('carries on with the same question and draft after being killed, and stops cleanly on Ctrl+C', async () => {
    const DEMO_DATA = tempFolder();
    const { demo, page, dialog } = await visit('dom', { DEMO_DATA });
    await button(page, 'Skip').click();
    await asked(page, headline);
    await dialog.getByRole('textbox').fill('Still here');
    const pending = () => page.evaluate(() => document.querySelector('ask-user').client.history({ status: 'pending' }));
    const before = await pending();
    await demo.stop('SIGKILL');
    await see(dialog, 'Offline');

    const again = await startDemo('dom', { DEMO_DATA, PORT: new URL(demo.url).port });
    expect(again.url).toBe(demo.url);
    expect(await pending()).toEqual(before);
    await dialog.getByText('Offline').waitFor({ state: 'hidden' });
    await button(page, 'Submit').click();
    await asked(page, timing);
    await expect.poll(() => again.output).toContain('The release notes now begin: “Still here”');
    expect(await again.stop('SIGINT')).toBe(0);
    expect(again.output).not.toMatch(/error|had to stop/i);
  });
});

describe('starting the demo', () => {
  it('asks nothing until a page opens, and starts beside another copy', async () => {
    const DEMO_DATA = tempFolder();
    const first = await startDemo('dom', { DEMO_DATA });
    const second = await startDemo('onUsualPort', { DEMO_DATA, PORT: '', USUAL_PORT: new URL(first.url).port });
    expect(second.url).not.toBe(first.url);
    expect(second.output).toContain('keeps its questions in memory');
    expect(await (await fetch(`${first.url}/demo/activity`)).json()).toEqual({ lines: [], running: [] });
  });

  it('says so in one line when the PORT that was asked for is busy', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => taken.close());
    await once(taken, 'listening');
    const demo = runDemo('dom', { DEMO_DATA: tempFolder(), PORT: String(taken.address().port) });
    expect(await demo.exited).toBe(1);
    expect(demo.output).toMatch(/^The demo could not start: .*in use.*$/m);
  });
});
