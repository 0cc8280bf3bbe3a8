import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inboxHandler } from './handler.ts';
import { inboxResponse } from './index.ts';

const fetchInbox = (path, method) => inboxResponse(new Request(`http://127.0.0.1${path}`, { method }));

it('serves the page and every file that it names, with a strict policy', async () => {
  const page = await fetchInbox('/?user=alice');
  const files = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  expect(files).toEqual(['?inbox.svg', '?inbox.js']);
  for (const { headers } of [
    page,
    ...(await Promise.all([...files, 'inbox.js'].map((path) => fetchInbox(`/${path}`)))),
  ]) {
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
    expect(headers.get('x-frame-options')).toBe('DENY');
  }
});

it('compresses its scripts for a browser that takes that', async () => {
  const scriptWith = (encodings) =>
    inboxHandler()(new Request('http://127.0.0.1/inbox.js', { headers: { 'accept-encoding': encodings } }));
  const plain = await (await fetchInbox('/inbox.js')).text();
  for (const encodings of ['gzip, deflate, br', 'br;q=1.0, GZIP;q=0.8']) {
    const response = await scriptWith(encodings);
    const bytes = await response.arrayBuffer();
    expect([response.headers.get('content-encoding'), gunzipSync(bytes).toString()]).toEqual(['gzip', plain]);
    expect(bytes.byteLength).toBeLessThan(plain.length * 0.4);
  }
  for (const encodings of ['identity', 'gzip;q=0, br']) expect(await (await scriptWith(encodings)).text()).toBe(plain);
});

it('answers HEAD with no body, and leaves other requests alone', async () => {
  expect(await (await fetchInbox('/', 'HEAD')).text()).toBe('');
  expect([await fetchInbox('/', 'POST'), await fetchInbox('/constructor')]).toEqual([undefined, undefined]);
});

it.each(['/tools/my ask', 'tools/my ask/'])(
  'serves under the prefix %j, with or without the last slash',
  async (basePath) => {
    const inbox = inboxHandler({ basePath });
    for (const address of ['http://127.0.0.1/tools/my%20ask', 'http://127.0.0.1/tools/my%20ask/']) {
      const [, script] = /src="([^"]+)"/.exec(await (await inbox(new Request(address))).text());
      expect((await inbox(new Request(new URL(script, address)))).headers.get('content-type')).toMatch(/javascript/);
    }
    for (const path of ['/', '/inbox.js', '/tools/my%20asking/', '/tools/my%20ask/v1/questions']) {
      expect(await inbox(new Request(`http://127.0.0.1${path}`))).toBe(undefined);
    }
  },
);

it('refuses a whole URL as the prefix', () => {
  expect(() => inboxHandler({ basePath: 'https://ask.example.com' })).toThrow('basePath must be a path');
});

it.each([
  [{ title: ' ' }, 'title must be a text'],
  [{ css: new URL('https://example.com/a.css') }, "css must be a style sheet's text"],
  [{ labels: { submit: 'Senden' } }, 'labels must be by language'],
  [{ labels: { 'not a tag': {} } }, '"not a tag" is no language'],
  [{ labels: { de: { sumbit: 'Senden' } } }, /labels.de.sumbit .* the nearest is submit/],
  [{ labels: { de: { inbox: { views: 'Ansichten' } } } }, 'labels.de.inbox.views must be an object'],
  [{ labels: { de: { inbox: { keys: ['j'] } } } }, 'labels.de.inbox.keys[0] must be a list'],
  [{ labels: { de: { submit: 1 } } }, 'labels.de.submit must be a text'],
])('refuses the options %j', (options, message) => {
  expect(() => inboxHandler(options)).toThrow(message);
});
