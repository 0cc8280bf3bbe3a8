import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';

/** Call it in a `describe`. Gives a function that makes a fresh profile, in which any error in a page fails the test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function newProfile({ expectsViolation, ...options } = {}) {
    const context = await browser.newContext({ locale: 'en-US', reducedMotion: 'reduce', ...options });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      if (!expectsViolation && /Content.Security.Policy|Trusted|listener failed/i.test(message.text()))
        errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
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
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** Bundles a page's script in this folder. As an import, it would be dropped for having no side effects. */
export function bundlePage(name, options = {}) {
  return bundle(readFileSync(new URL(name, import.meta.url), 'utf8'), options);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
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
