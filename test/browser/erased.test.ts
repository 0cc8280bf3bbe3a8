import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { see, useChromium } from './support/browser.ts';
import { formFor, pane, startInbox, tab } from './support/inbox.ts';

describeWithChromium('the inbox', () => {
  const newProfile = useChromium();

  it('drops the words of an open form that is erased, and shows stubs with no hashes', async () => {
    const site = await startInbox();
    const zoe = { about: ['customer:zoe'], workflow: 'zoe-workflow' };
    const action = { name: 'refund', input: { to: 'zoe-input' } };
    const approval = await site.agent.questions.post({ type: 'approval', question: 'zoe-refund', action }, zoe);
    await site.as('default').respond(approval.id, { approved: true, text: 'zoe-comment' });
    const fields = [{ id: 'street', type: 'text', label: 'zoe-label' }];
    const { id } = await site.agent.questions.post({ type: 'form', question: 'zoe-form', fields }, zoe);
    const page = await site.open(await newProfile(), `/#question=${id}`);
    await formFor(page, 'zoe-form');
    await page.getByRole('textbox').fill('zoe-typed');

    await site.server.erase({ about: 'customer:zoe' });
    await see(pane(page), '[erased]');
    await tab(page, 'History').click();
    await page.locator('.row').filter({ hasText: 'refund' }).getByRole('link').click();
    await see(pane(page), 'Approved');
    expect(await page.locator('body').innerText()).not.toMatch(/zoe-|#[\w-]{43}/);
  });
});
