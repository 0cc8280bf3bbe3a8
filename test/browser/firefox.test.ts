import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeWithFirefox, launchFirefox } from '../support/firefox.ts';
import { bindings } from './bindings/index.ts';
import { endPause, isAtRest } from './support/browser.ts';
import { mixed, refund } from './support/site.ts';

const inModal = (selector) => `ask-user >>> ${selector}`;
const inInline = (selector) => `ask-user-inline >>> ${selector}`;

// Without `visible`, Puppeteer looks again only when the document changes, and misses a change in a shadow root.
const shown = (page, selector) => page.waitForSelector(selector, { visible: true });

/** Puppeteer does not wait by itself for the moment in which a new or moved button takes no pointer. */
async function click(page, selector) {
  const element = await shown(page, selector);
  await element.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await page.waitForFunction(isAtRest, {}, element);
  await element.click();
}

describeWithFirefox('in Firefox', () => {
  let home: string;
  let browser: Browser;
  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), 'askuser-firefox-'));
    browser = await launchFirefox(home);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  it.each(bindings)('$name answers in the modal, and approves inside the page', async ({ serve }) => {
    const site = await serve();
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(site.url);
    await page.type('textarea', 'Please');

    const question = await site.post(mixed);
    await click(page, inModal('[part~=option]:last-child input'));
    await page.type(inModal('textarea'), 'It is cheaper');
    await click(page, inModal('[part~=submit]'));
    expect(await site.answerTo(question)).toEqual({ selected: ['gcp'], text: 'It is cheaper' });
    await shown(page, 'textarea:focus');

    const attachments = [{ type: 'markdown', title: 'Why', text: 'It came **broken**.' }];
    const approval = await site.post({ ...refund, attachments }, { toolCallId: 'call_1' });
    await shown(page, inInline('strong'));
    await page.keyboard.type(' do');
    expect(await page.$eval('textarea', ({ value }) => value)).toBe('Please do');
    await endPause(page);
    await click(page, inInline('[part~=input]'));
    await page.keyboard.press('End');
    await page.keyboard.press('Backspace');
    await click(page, inInline('[part~=approve][aria-disabled=false]'));
    expect((await site.answerTo(approval)).input).toEqual({ orderId: '42', amount: 12 });

    await page.reload();
    const outcome = await shown(page, inInline('[part~=outcome]'));
    expect(await outcome.evaluate(({ textContent }) => textContent)).toMatch(/Approved.*amount: 120 → 12/s);
    expect(errors).toEqual([]);
  });
});
