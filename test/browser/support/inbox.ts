import { inboxResponse } from '../../../packages/ui/src/inbox/index.ts';
import { button } from './browser.ts';
import { startSite } from './site.ts';

export const minute = 60_000;
export const day = 86_400_000;

/** A site that serves the inbox. `as` gives a person's client, for what they do somewhere else. */
export async function startInbox({ limits, ...options } = {}) {
  const generous = { maxTimeoutMs: 7 * day, leaseMs: day, ...limits };
  const site = await startSite({ fallback: inboxResponse, limits: generous, ...options });
  return { ...site, as: site.userNamed };
}

export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name });
export const row = (scope, hasText) => scope.locator('.row').filter({ hasText });
export const pane = (page) => page.locator('.pane');
/** Those of the view's own list, without what has just ended. */
export const titles = (page) => page.locator(':is(.list, .results) > .rows .name').allInnerTexts();
export const formFor = (page, name) => page.getByRole('group', { name, exact: true }).locator('form').waitFor();

export async function pickSetting(page, name) {
  await page.locator('[popovertarget=settings]').first().click();
  await button(page, name).click();
}

export async function pickLanguage(page, label) {
  await page.locator('[popovertarget=settings]').first().click();
  await page.locator('#settings select').selectOption({ label });
  await page.keyboard.press('Escape');
}
