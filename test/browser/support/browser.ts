import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, BrowserContext } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';

/**
 * Call it in a `describe`. Gives a function that gives a profile, in which any error in a page fails the test.
 * A new profile costs a window, so tests share one unless they give options, such as `isFresh`. Each test has tabs and an
 * origin of its own.
 */
export function useChromium() {
  const defaults = { locale: 'en-US', reducedMotion: 'reduce' };
  let browser: Browser;
  let shared: BrowserContext | undefined;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function sharedProfile() {
    shared ??= await browser.newContext(defaults);
    // The first tab holds the window open.
    if (shared.pages().length === 0) await shared.newPage();
    return shared;
  }

  return async function newProfile(given) {
    const { expectsViolation, isFresh: _, ...options } = given ?? {};
    const context = await (given ? browser.newContext({ ...defaults, ...options }) : sharedProfile());
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      if (!expectsViolation && /Content.Security.Policy|Trusted|listener failed|drawing failed/i.test(message.text()))
        errors.push(message.text());
    });
    onTestFinished(async () => {
      await Promise.all((given ? [context] : context.pages().slice(1)).map((each) => each.close()));
      expect(errors).toEqual([]);
    });
    return context;
  };
}

/** What a bundler would make of this module for a browser. */
export async function bundle(contents, options = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    conditions: ['askuser-source'],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    metafile: true,
    ...options,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs), outputFiles, metafile };
}

/** The same with what is imported on demand in files of its own. `atOnce` is the code that a page gets in any case. */
export async function bundleSplit(contents, options = {}) {
  const { outputFiles, metafile, inputs } = await bundle(contents, { splitting: true, outdir: '.', ...options });
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  const needed = new Set(['stdin.js']);
  for (const name of needed)
    for (const { path, kind } of metafile.outputs[name].imports) if (kind !== 'dynamic-import') needed.add(path);
  return { files, inputs, atOnce: [...needed].map((name) => files[name]).join('') };
}

/** Bundles a page's script in this folder. As an import, it would be dropped for having no side effects. */
export function bundlePage(name, options = {}) {
  return bundle(readFileSync(new URL(name, import.meta.url), 'utf8'), options);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.failureSummary + node.html)}`)).toEqual(
    [],
  );
  expect(passes.length).toBeGreaterThan(5);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const see = (scope, text) => scope.getByText(text).first().waitFor();
export const asked = (page, name) => page.getByRole('dialog', { name, exact: true }).waitFor();
export const closed = (page) => page.getByRole('dialog').waitFor({ state: 'hidden' });
export const hasFocus = (locator) => locator.evaluate((node) => node.matches(':focus'));

/** Brings a button into view and waits until it takes input. A click waits for that by itself, but a tap does not. */
export async function atRest(target) {
  await target.scrollIntoViewIfNeeded();
  await target.page().waitForFunction(isAtRest, await target.elementHandle());
}

/** Runs in the page. */
export function isAtRest(node) {
  // The guard looks for moves at this event, so none is left for it to find later.
  dispatchEvent(new Event('pointermove'));
  return getComputedStyle(node).pointerEvents !== 'none';
}

/** Ends the second in which no approval follows a press in another form. */
export const endPause = (page) =>
  page.evaluate(() => {
    for (const animation of document.body.getAnimations()) animation.finish();
  });

/** Approves as someone does who has taken the time to read, after a press in another form. */
export async function approveNext(page, scope = page) {
  await button(scope, 'Approve').hover({ position: { x: 5, y: 20 } });
  await endPause(page);
  await button(scope, 'Approve').click();
}

/** A call goes after anything that the page has sent, so once it is back the server has seen all of that. */
export const drain = (page) => page.evaluate(() => window.client.history().then(() => {}));

/** Takes the modal away, and shows each of these questions in an inline element. */
export const showInline = (page, ids) =>
  page.evaluate((ids) => {
    document.querySelector('ask-user').remove();
    for (const question of ids)
      document.body.append(
        Object.assign(document.createElement('ask-user-inline'), { client: window.client, question }),
      );
  }, ids);
