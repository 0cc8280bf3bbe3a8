import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, useChromium } from './support/browser.ts';
import { choice, startSite, text } from './support/site.ts';

/** A headless tab is never hidden, and has no desktop or speaker to watch, so the page records what it asks for. */
function watchPage() {
  window.shown = [];
  window.sounds = 0;
  window.setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.Notification = class extends Notification {
    static permission = 'granted';
    constructor(...given) {
      super(...given);
      window.shown.push(this);
    }
    close() {
      this.wasClosed = true;
      super.close();
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start() {
      window.sounds++;
      super.start();
    }
  };
}

describeWithChromium('calling a person back to a hidden tab', () => {
  const newProfile = useChromium();

  async function hide(path) {
    const site = await startSite();
    const context = await newProfile({ permissions: ['notifications'] });
    await context.addInitScript(watchPage);
    const page = await site.open(context, path);
    await page.getByRole('heading').click();
    await page.evaluate(() => window.setHidden(true));
    const state = () =>
      page.evaluate(() => ({
        title: document.title,
        sounds: window.sounds,
        shown: window.shown.filter(({ wasClosed }) => !wasClosed).map(({ title, body }) => `${title}: ${body}`),
      }));
    return { site, page, state };
  }

  it('does nothing unless the host opts in', async () => {
    const { site, page, state } = await hide('/');
    await site.post(text);
    await asked(page, text.question);
    expect(await state()).toEqual({ title: 'Host', sounds: 0, shown: [] });
  });

  it('notifies, sounds and counts, and takes it all back', async () => {
    const { site, page, state } = await hide('/?notify=desktop+sound+title&workflow=elsewhere');
    const first = await site.post(text);
    await expect
      .poll(state)
      .toEqual({ title: '(1) Host', sounds: 1, shown: [`deployer asks in release-42: ${text.question}`] });
    await page.evaluate(() => (document.title = 'Renamed'));
    await site.post(choice);
    await expect.poll(state).toMatchObject({ title: '(2) Renamed', sounds: 2 });
    await site.agent.questions.cancel(first.id);
    await expect.poll(state).toMatchObject({ title: '(1) Renamed', shown: [expect.stringContaining(choice.question)] });

    await page.evaluate(() => window.shown[1].dispatchEvent(new Event('click')));
    await asked(page, choice.question);
    await page.evaluate(() => window.setHidden(false));
    await expect.poll(state).toEqual({ title: 'Renamed', sounds: 2, shown: [] });
  });

  it("also calls for a notice, and for an agent's message", async () => {
    const { site, page, state } = await hide('/?notify=desktop+title&workflow=elsewhere');
    const question = await site.post(text);
    await site.agent.questions.sendMessage(question.id, 'Short, please.');
    await site.agent.notify({ text: 'Done.', reply: true });
    const shown = ['deployer says in release-42: Short, please.', 'deployer says in release-42: Done.'];
    await expect.poll(state).toMatchObject({ title: '(2) Host', shown });
    await page.getByRole('button', { name: 'Read and reply' }).waitFor();
    await page.evaluate(() => window.shown.at(-1).dispatchEvent(new Event('click')));
    await page.getByRole('textbox', { name: 'Your reply' }).waitFor();
  });
});
