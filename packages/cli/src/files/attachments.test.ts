import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readAttachments } from './attachments.ts';

const folder = mkdtempSync(join(tmpdir(), 'askuser-attach-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(name, content, prefix = '') {
  writeFileSync(join(folder, name), content);
  return (await readAttachments([prefix + join(folder, name)]))[0];
}

it.each([
  ['PLAN.MD', 'Do it', 'markdown'],
  ['a.patch', 'anything', 'diff'],
  ['changes', 'commit 1\n\ndiff --git a/x b/x\n', 'diff'],
  ['coloured', '\x1b[1mdiff --git a/x b/x\x1b[m\n', 'diff'],
  ['changes.txt', '--- a\r\n+++ b\r\n', 'diff'],
  ['readme-change', 'diff --git a/x b/x\n@@ -1 +1 @@\n ```\n', 'diff'],
  ['plan', '# Plan\n\n- one\n- two\n', 'markdown'],
  ['plan', '# Plan\n\n```diff\n@@ -1 +1 @@\n```\n', 'markdown'],
  ['script', '# Cleans up\nrm *.a *.b\n', 'code'],
  ['steps', '# Steps\n- name: one\n', 'code'],
  ['a.constructor', '@@ -1 +1 @@\n', 'code'],
])('takes %s holding %j for %s', async (name, text, type) => {
  expect(await read(name, text)).toMatchObject({ type, title: name, text });
});

it('takes a type that is given, a language from the name, and an image by its bytes', async () => {
  expect((await read('a.md', '# A', 'code:')).type).toBe('code');
  expect((await read('a.sql', 'SELECT 1')).language).toBe('sql');
  const base64 = '/9j/4AAQ';
  expect(await read('a.png', Buffer.from(base64, 'base64'))).toEqual({
    type: 'image',
    title: 'a.png',
    mediaType: 'image/jpeg',
    base64,
  });
});

it('shows a bad byte as one, and the rest as it is', async () => {
  const bytes = Buffer.concat([Buffer.from('+café au lait\n', 'latin1'), Buffer.from('+thé\n')]);
  expect((await read('a.diff', bytes)).text).toBe('+caf\ufffd au lait\n+thé\n');
});

it('reads what PowerShell writes', async () => {
  expect((await read('a.diff', Buffer.from('\ufeff+é\r\n', 'utf16le'))).text).toBe('+é\r\n');
});

it.each([
  ['\n', 'is empty'],
  [Buffer.from('GIF89a\x01\x00\x01\x00\x80', 'latin1'), 'must be PNG, JPEG or WebP'],
])('refuses %j', async (content, message) => {
  await expect(read('a.txt', content)).rejects.toThrow(message);
});
