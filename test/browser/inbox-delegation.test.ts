import { UnansweredError, UsageLimitError } from 'askuser/client';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, useChromium } from './support/browser.ts';
import { day, link, pane, row, section, startInbox } from './support/inbox.ts';

const untilStopped = (task) => new Promise((resolve) => task.signal.addEventListener('abort', () => resolve(null)));
const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

describeWithChromium('delegating from the inbox', () => {
  const newProfile = useChromium();
  async function serve(site, name, handler, options = {}) {
    site.agentNamed(name).serve(handler, options);
    await expect.poll(async () => (await site.agent.workers()).map((worker) => worker.name)).toContain(name);
  }

  it('adds a task on a phone, shows its steps and its result as markdown, and continues it', async () => {
    const site = await startInbox();
    const taken = [];
    let finish = () => {};
    await serve(site, 'claude', () => 'Not mine');
    await serve(site, 'codex', async (task) => {
      taken.push(task);
      if (task.previous) return 'Pushed';
      task.progress('Running <b>the tests</b>');
      await new Promise((resolve) => (finish = resolve));
      return '## Done\n\n- `cart.ts` <img src=x>';
    });
    const page = await site.open(await newProfile(phone), '/#view=tasks');
    await link(page, 'New task').click();
    await page.getByLabel('What should it do?').fill('Fix the cart');
    await page.getByRole('combobox', { name: 'Agent' }).selectOption('codex');
    await page.getByLabel('At its limit').selectOption('claude');
    await page.getByLabel('Folder').fill(' /srv/shop ');
    await page.getByLabel('Folder').press('Enter');
    await page.reload();
    await page.getByLabel('Folder').waitFor();
    await expectAccessible(page);
    expect(await site.as('default').taskHistory()).toMatchObject({ items: [] });

    await button(page, 'Add the task').click();
    await see(pane(page), 'Running <b>the tests</b>');
    expect(await site.as('default').getTask(taken[0].id)).toMatchObject({
      ...{ to: 'codex', instruction: 'Fix the cart', folder: '/srv/shop', fallback: ['claude'] },
    });
    finish();
    await pane(page).getByRole('heading', { name: 'Done' }).waitFor();
    await see(pane(page).getByRole('listitem'), 'cart.ts <img src=x>');
    await expectAccessible(page);

    await page.getByLabel('Next step for codex').fill('Push it');
    await page.keyboard.press('Control+Enter');
    await see(pane(page), 'Pushed');
    expect(taken).toMatchObject([{}, { instruction: 'Push it', folder: '/srv/shop', previous: { id: taken[0].id } }]);
    await link(pane(page), 'The earlier task').click();
    await pane(page).getByRole('heading', { name: 'Fix the cart' }).waitFor();
    expect(await page.getByLabel('Next step for codex').inputValue()).toBe('');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await link(page, 'Back to the list').click();
    expect(await row(page, 'Fix the cart').locator('.reply').innerText()).toBe('Done\n- `cart.ts` <img src=x>');
  });

  it('makes one task of a draft that is sent again after its reply was lost', async () => {
    const site = await startInbox();
    await serve(site, 'codex', untilStopped);
    const page = await site.open(await newProfile(), '/#task=new');
    await page.getByLabel('What should it do?').fill('Fix the cart');
    site.proxy.losing = 'down';
    await button(page, 'Add the task').click();
    const user = site.as('default');
    await expect.poll(() => user.getState().tasks).toHaveLength(1);
    await page.goto('about:blank');
    site.proxy.cut();
    await page.goto(`${site.url}/#task=new`);
    await button(page, 'Add the task').click();
    await pane(page).getByRole('heading', { name: 'Fix the cart' }).waitFor();
    expect((await user.taskHistory()).items).toHaveLength(1);
  });

  it('keeps what was typed when the server refuses it, and says why', async () => {
    const site = await startInbox();
    await serve(site, 'codex', untilStopped);
    const page = await site.open(await newProfile(), '/#task=new');
    await page.getByLabel('What should it do?').fill('Fix the cart');
    await page.getByLabel('Folder').fill('x'.repeat(5000));
    await button(page, 'Add the task').click();
    await see(page, /The task was not added.*folder/);
    expect(await page.getByLabel('What should it do?').inputValue()).toBe('Fix the cart');
  });

  it('lists the workers with their limits, and moves a parked task in two clicks', async () => {
    const site = await startInbox();
    const retryAt = site.clock.now() + 3 * day;
    await serve(site, 'codex', () => Promise.reject(new UsageLimitError({ retryAt })), { description: 'Writes code' });
    await serve(site, 'claude', untilStopped);
    const task = await site.agent.tasks.post({ to: 'codex', instruction: 'Fix the cart' });
    await expect.poll(async () => (await site.agent.tasks.get(task.id)).status).toBe('parked');
    const page = await site.open(await newProfile(), `/#task=${task.id}`);
    const codex = section(page, 'Workers').getByRole('listitem').filter({ hasText: 'Writes code' });
    await see(codex, 'codex has reached its usage limit. Resumes in 3 days');
    await see(codex, '1 queued');

    await button(pane(page), 'Move').click();
    await expectAccessible(page);
    expect((await site.agent.tasks.get(task.id)).doneBy).toBe('codex');
    await button(pane(page), 'Move to claude').click();
    await see(pane(page), 'claude took this over from codex.');
    await see(row(page, 'Fix the cart'), 'Running');
    await see(row(page, 'Fix the cart'), 'to claude');
    await button(pane(page), 'Move').click();
    await see(pane(page), 'Move to codex (paused)');
  });

  it('says that a task has no worker, or failed for want of an answer', async () => {
    const site = await startInbox();
    await site.agent.tasks.post({ to: 'codxe', instruction: 'Fix the cart' });
    const page = await site.open(await newProfile(), '/#view=tasks');
    await see(row(page, 'Fix the cart'), 'codxe has no worker.');
    expect(await link(page, 'New task').count()).toBe(0);

    await serve(site, 'codxe', () => Promise.reject(new UnansweredError()));
    await see(row(page, 'Fix the cart'), 'Failed');
    await see(row(page, 'Fix the cart'), /nobody answered/i);
  });
});
