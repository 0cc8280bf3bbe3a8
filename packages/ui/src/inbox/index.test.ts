import { expect, it } from 'vitest';
import { inboxResponse } from './index.ts';

const fetchInbox = (path, method) => inboxResponse(new Request(`http://127.0.0.1${path}`, { method }));

it('serves the page and every file that it names, with a strict policy', async () => {
  const page = await fetchInbox('/?user=alice');
  const files = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  expect(files).toEqual(['inbox.svg', 'inbox.js']);
  for (const { headers } of [page, ...(await Promise.all(files.map((path) => fetchInbox(`/${path}`))))]) {
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
    expect(headers.get('x-frame-options')).toBe('DENY');
  }
});

it('answers HEAD with no body, and leaves other requests alone', async () => {
  expect(await (await fetchInbox('/', 'HEAD')).text()).toBe('');
  expect([await fetchInbox('/', 'POST'), await fetchInbox('/constructor')]).toEqual([undefined, undefined]);
});
