import type { Browser } from 'playwright-core';
import { launchChromium } from '../../test/support/chromium-launch.ts';
import { Account } from '../everyday/account.ts';
import { commonWord, histories, rareWord } from '../everyday/history.ts';
import { runsOf, Timings } from '../everyday/timings.ts';
import type { Lab } from '../lab.ts';
import { figure } from '../report.ts';

/** The inbox of `askuser serve`, in a Chromium with an empty cache. */
export async function inbox(lab: Lab): Promise<void> {
  const timings = new Timings();
  const sides = (await histories(lab)).map(({ answered, pending, path }) => ({
    column: `${figure(pending)} waiting, ${figure(answered)} answered`,
    account: new Account(path),
  }));
  const browser = await launchChromium();
  try {
    for (const { account } of sides) await account.serve();
    for (let turn = 0; turn < runsOf(lab); turn++)
      for (const { account, column } of sides)
        await visit(browser, account, (row, ms) => timings.note(row, column, ms));
  } finally {
    await browser.close();
    for (const { account } of sides) await account.close();
  }
  timings.print('The inbox');
}

async function visit(
  browser: Browser,
  { url, token }: Account,
  note: (row: string, ms: number) => void,
): Promise<void> {
  const page = await browser.newPage({ locale: 'en-US' });
  await page.goto(`${url}/#token=${token}`, { waitUntil: 'commit' });
  note('first paint of the questions', await page.evaluate(untilPainted, { shown: '.row' }));
  note('opening the history', await page.evaluate(untilPainted, { shown: '.results .row', view: 'history' }));
  for (const [row, search] of [
    ['searching for a common word', commonWord],
    ['searching for a word of the oldest question', rareWord],
  ] as const)
    note(row, await page.evaluate(untilPainted, { shown: '.results .row', search }));
  await page.close();
}

/** Runs in the page. It times from the move to `view`, from Enter in the search, or else from the start of the page's load. */
async function untilPainted({
  shown,
  view,
  search,
}: {
  shown: string;
  view?: string;
  search?: string;
}): Promise<number> {
  const start = view || search ? performance.now() : 0;
  const field = document.querySelector<HTMLInputElement>('#search');
  if (view) location.hash = `view=${view}`;
  if (search && field) {
    field.value = search;
    field.form?.requestSubmit();
  }
  const isThere = (): boolean => {
    const rows = [...document.querySelectorAll(shown)];
    return rows.length > 0 && rows.every(({ textContent }) => textContent?.includes(search ?? ''));
  };
  while (!isThere()) {
    if (performance.now() - start > 60_000) throw new Error(`The page shows: ${document.body.textContent}`);
    // A long search stops, and asks whether to go on.
    if (document.querySelector('.results[aria-busy=false] .unfinished'))
      document.querySelector<HTMLElement>('.pages > :last-child')?.click();
    await new Promise(requestAnimationFrame);
  }
  // A frame's callbacks run before it is painted, and this timer after.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
