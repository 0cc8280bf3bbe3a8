import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { runsOf } from '../text/runs.ts';
import { bundleSplit, button, expectAccessible, see, useChromium } from './support/browser.ts';
import { diff, plan } from './support/content.ts';
import { startSite } from './support/site.ts';

const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Host</title><script type="module" src="/stdin.js"></script><main><h1>Host</h1></main>`;
const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
const { files } = await bundleSplit(readFileSync(new URL('support/content-page.js', import.meta.url), 'utf8'));

function fallback({ url }) {
  const script = files[new URL(url).pathname.slice(1)];
  return new Response(script ?? html, {
    headers: { 'content-type': script ? 'text/javascript' : 'text/html', 'content-security-policy': policy },
  });
}

describeWithChromium('content', () => {
  const newProfile = useChromium();
  async function open(options) {
    const page = await (await startSite({ fallback })).open(await newProfile(options));
    const show = (content, more) => page.evaluate((given) => window.show(...given), [content, more]);
    const texts = (selector) => page.locator(selector).allTextContents();
    return { page, show, texts, markdown: (text) => show({ type: 'markdown', text }, { isBare: true }) };
  }
  const picture = (page, mediaType) =>
    page.evaluate((mediaType) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 300 });
      Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 900, 300);
      return { type: 'image', title: 'The new header', mediaType, base64: canvas.toDataURL(mediaType).split(',')[1] };
    }, mediaType);

  it('draws lists, tables and code, decodes entities, and keeps names and raw HTML as they are', async () => {
    const { page, markdown, texts } = await open();
    await markdown(
      `${plan}\n\nmy_file_name 2*3 &amp; &eacute;&#33; \`&amp;\` <b onclick="x()">raw</b>\n\n<script>x()</script>`,
    );
    expect(await texts('h3')).toEqual(['Move the orders table']);
    expect(await texts('ol > li > strong')).toEqual(['Copy', 'Switch']);
    expect(await texts('th')).toEqual(['Table', 'Rows', 'Locked for']);
    expect(await texts('pre code')).toEqual(['ALTER TABLE orders\n  ADD COLUMN region text;']);
    expect(await page.getByRole('img', { name: 'Done', exact: true }).count()).toBe(1);
    expect((await texts('p')).slice(-2)).toEqual([
      'my_file_name 2*3 & é! &amp; <b onclick="x()">raw</b>',
      '<script>x()</script>',
    ]);
  });

  it('links only to http, https and mailto, shows where each leads, and loads nothing', async () => {
    const { page, markdown, texts } = await open();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const lines = {
      '[bank.example](https://thief.example/a)': 'bank.example (https://thief.example/a)',
      'https://plain.example': 'https://plain.example',
      '<https://\u0430pple.example/>': 'https://\u0430pple.example/ (https://xn--pple-43d.example/)',
      '[Ann](mailto:ann@a.example "Write")': 'Ann (mailto:ann@a.example) Write',
      '![Chart](http://pixel.example/p.png)': 'Image Chart (http://pixel.example/p.png)',
      '[run](JaVa&#83;cript:x)': 'run (JaVaScript:x)',
      '[data](data:text/html,x) [near](//a.example) setup.py': 'data (data:text/html,x) near (//a.example) setup.py',
      '[in](https://bank.example@thief.example)': 'in (https://bank.example@thief.example)',
    };
    await markdown(Object.keys(lines).join('\n\n'));
    expect(await texts('p')).toEqual(Object.values(lines));
    expect(await page.locator('a').evaluateAll((links) => links.map(({ href, rel }) => `${href} ${rel}`))).toEqual(
      [
        'https://thief.example/a',
        'https://plain.example/',
        'https://xn--pple-43d.example/',
        'mailto:ann@a.example',
        'http://pixel.example/p.png',
      ].map((href) => `${href} noopener noreferrer`),
    );
    expect(requests.filter((url) => !url.endsWith('.js') && !url.endsWith('.ico'))).toEqual([]);
  });

  it.each([
    ['a surplus cell', '| a |\n|---|\n| 1 | NEEDLE |'],
    ['a definition that nothing uses', '[//]: # (NEEDLE)'],
    ['a comment', '<!-- NEEDLE -->'],
    ['the rest of a fence’s first line', '```sh NEEDLE\nls\n```'],
    ['deep quotes', `${'>'.repeat(200)} NEEDLE`],
    ['deep lists', `${'- '.repeat(200)} NEEDLE`],
    ['deep emphasis', `${'*a '.repeat(2000)}NEEDLE${' a*'.repeat(2000)}`],
  ])('shows %s, which markdown would leave out', async (_, text) => {
    const { page, markdown } = await open();
    await markdown(text);
    await see(page, 'NEEDLE');
  });

  it('draws a diff with its files, numbers and marks, in the page’s language', async () => {
    const { page, show, texts } = await open();
    await show({ type: 'diff', text: diff });
    expect(await texts('h3')).toEqual([
      'src/refund.ts +3 −2',
      'docs/old.md → docs/refunds.md renamed ',
      '.env.example new +1 −0',
    ]);
    expect((await texts('.row')).slice(1, 4)).toEqual([
      '1313  const order = await orders.get(id);',
      "14−  if (amount > 100) throw new Error('Too much');",
      "14+  if (amount > order.total) throw new Error('Too much');",
    ]);
    expect(await texts('ins .changed')).toContain('order.total');
    await show({ type: 'diff', text: '@@\n-send(alice, amount, EUR)\n+send(bob, amount, USD)\n' });
    expect(await texts('.changed')).toEqual(['alice', 'EUR', 'bob', 'USD']);
    await show({ type: 'diff', text: '@@\n-deploy --all \\\n+deploy --all \\ \n   --dry-run\n' });
    expect(await texts('ins')).toEqual(['deploy --all \\⟨U+0020⟩']);
    await show({ type: 'diff', text: diff }, { language: 'fr-CA' });
    const group = page.getByRole('group', { name: 'Modifications' });
    expect(await group.getByRole('img', { name: 'Supprimé', exact: true }).count()).toBe(2);
    await show({ type: 'diff', text: '1c1\n< a\n---\n> b\n' });
    await see(page, 'cannot be read as a diff');
    expect(await texts('.line')).toEqual(['1c1', '< a', '---', '> b']);
  });

  it.each([
    ['code', 'a\u202eb\u200b\r\nc\n'],
    ['diff', '@@ -0,0 +1 @@\n+a\u202eb\u200b\r\n'],
    ['diff', '\x1b[36m@@ -0,0 +1 @@\x1b[m\n\x1b[32m+\x1b[m\x1b[32ma\u202eb\u200b\x1b[m\n'],
    ['markdown', '```\na\u202eb\u200b\n```'],
    ['markdown', 'a&#x202e;b\u200b'],
  ])('spells out the invisible characters in %s', async (type, text) => {
    const { show, texts } = await open();
    await show({ type, text });
    expect(await texts('.invisible')).toEqual(['⟨U+202E⟩', '⟨U+200B⟩', ...(text.includes('\r') ? ['⟨U+000D⟩'] : [])]);
  });

  it('paints each kind of image under the policy, and says when one is damaged', async () => {
    const { page, show } = await open();
    const image = page.getByRole('img', { name: 'The new header' });
    for (const mediaType of ['image/png', 'image/jpeg', 'image/webp']) {
      expect(await show(await picture(page, mediaType))).toBe(true);
      expect(
        await image.evaluate((canvas) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data[0]),
      ).toBeGreaterThan(240);
    }
    const whole = await picture(page, 'image/png');
    expect(await show({ ...whole, base64: whole.base64.slice(0, 24) })).toBe(false);
    await see(page, 'cannot be shown');
  });

  it.each(['light', 'dark'])('is accessible, and scrolls within a 320 px phone, in the %s', async (colorScheme) => {
    const { page, show } = await open({ colorScheme, viewport: { width: 320, height: 640 } });
    const texts = [
      { type: 'markdown', text: plan },
      { type: 'code', language: 'ts', text: plan },
      { type: 'diff', text: diff },
    ];
    for (const content of [await picture(page, 'image/png'), ...texts]) {
      await show(content);
      if (content.type === 'image') await button(page, 'Actual size').click();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    const group = page.getByRole('group', { name: 'Changes' });
    await group.press('ArrowRight');
    await expect.poll(() => group.evaluate((node) => node.scrollLeft)).toBeGreaterThan(0);
  });

  const megabyte = (unit) => unit.repeat(Math.floor(1_000_000 / unit.length));
  it.each([
    ['markdown', 'stars', megabyte('*a \n')],
    ['markdown', 'brackets', megabyte(`${'!['.repeat(5000)}\n`)],
    ['markdown', 'one line', megabyte('[')],
    ['markdown', 'nesting', megabyte(`${'> '.repeat(500)}a\n`)],
    ['markdown', 'a long table', `|a|b|\n|-|-|\n${megabyte('|1|2|\n')}`],
    ['markdown', 'wide tables', megabyte(`${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'x\n'.repeat(250)}\n`)],
    [
      'markdown',
      'one address used often',
      `[a]: https://a.example/${'a'.repeat(9000)}\n\n${megabyte('[a] [a] [a]\n\n')}`,
    ],
    ['diff', 'short lines', `@@ -0,0 +1,500000 @@\n${megabyte('+\n')}`],
    ['diff', 'files', megabyte('--- a\n+++ b\n')],
    ['diff', 'one line', `@@ -0,0 +1 @@\n+${megabyte('a')}`],
    ['code', 'controls', megabyte('\x01')],
  ])('has the whole of a megabyte of %s (%s) on the page, in few elements', async (type, _, text) => {
    const { page, show } = await open();
    await show({ type, text: `${text}\n\nTHE END` });
    const scroller = page.locator('figure > .scroller');
    const measure = () =>
      scroller.evaluate((node) => [node.querySelectorAll('*').length, node.textContent.endsWith('THE END')]);
    const [elements, isWhole] = await measure();
    expect(isWhole).toBe(true);
    expect(elements).toBeLessThan(20_000);
    const last = scroller.locator('.part').last();
    await last.evaluate((node) => node.scrollIntoView());
    await last.locator('> div').waitFor({ state: 'attached' });
    expect((await measure())[1]).toBe(true);
  });

  // Each is just short enough to be parsed, or compared word by word. What is longer is drawn as plain text.
  it.each([
    ['markdown', 29_000, ['*a', '_', '`', '[a](', '<a', 'http://a.', '&a', '|', '\\'], (run) => `THE START ${run}`],
    ['diff', 990, ['a ', '\\ '], (run) => `@@ -1 +1 @@\n-THE START ${run}\n+${run} a\n`.repeat(20)],
  ])('draws long runs of marks, spaces and repeats as %s', async (type, length, units, textOf) => {
    const { page, show } = await open();
    for (const run of runsOf(length, units)) {
      await show({ type, text: `${textOf(run)}\n\nTHE END` });
      const text = await page.locator('figure > .scroller').textContent();
      expect([text.includes('THE START'), text.endsWith('THE END')]).toEqual([true, true]);
    }
  });

  it('fetches the drawing code on demand, once, and keeps a drawing through later renders', async () => {
    const { page, show } = await open();
    const fetched = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    expect(await fetched()).not.toMatch(/draw|markdown/);
    await show({ type: 'diff', text: diff });
    expect(await fetched()).toMatch(/draw/);
    expect(await fetched()).not.toMatch(/markdown/);
    const figure = await page.locator('figure').elementHandle();
    await page.evaluate(() => window.host.requestUpdate());
    expect(await figure.evaluate((node) => node.isConnected)).toBe(true);
  });

  it('shows the text as it is when the drawing code cannot be fetched', async () => {
    const { page, show, texts } = await open({ expectsViolation: true });
    await page.route(/draw/, (route) => route.abort());
    expect(await show({ type: 'markdown', title: 'Plan', text: '# a\u202e' })).toBe(true);
    expect(await texts('pre')).toEqual(['Plan\n\n# a⟨U+202E⟩']);
    expect(await show(await picture(page, 'image/png'))).toBe(false);
  });

  it('shades the side of a table that hides columns, and no other', async () => {
    const { page, markdown } = await open({ viewport: { width: 360, height: 640 } });
    const table = page.locator('.markdown .scroller');
    async function shadedSides() {
      const bytes = [...(await table.screenshot())];
      return page.evaluate(async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        // In the padding under the last row's text.
        return [4, image.width - 5].map((x) => canvas.getImageData(x, image.height - 5, 1, 1).data[0] < 225);
      }, bytes);
    }
    const tableOf = (columns) => ['|Column', '|-', '|Cell'].map((cell) => `${cell.repeat(columns)}|`).join('\n');
    await markdown(tableOf(12));
    expect(await shadedSides()).toEqual([false, true]);
    await table.evaluate((node) => node.scrollTo(9999, 0));
    expect(await shadedSides()).toEqual([true, false]);
    await markdown(tableOf(2));
    expect(await shadedSides()).toEqual([false, false]);
  });
});
