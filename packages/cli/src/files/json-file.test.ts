import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readJsonFile } from './json-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'askuser-json-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content: string | Buffer) {
  writeFileSync(join(folder, 'question.json'), content);
  return readJsonFile(join(folder, 'question.json'));
}

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16 LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s', (_, encode) => {
  it.each(['\ufeff', '\ufeff\ufeff', '\ufeff\r\n'])('is read when it starts with %j', async (start) => {
    expect(await read(encode(`${start}{\r\n  "question": "Größe 一🙂?"\r\n}\r\n`))).toEqual({
      question: 'Größe 一🙂?',
    });
  });

  it('has its mistakes placed by line and character', async () => {
    await expect(read(encode('\ufeff{\r\n  "🙂": 1 "b": 2}'))).rejects.toThrow('line 2, column 10: expected a comma');
  });
});

it.each([
  ['{\n  "a": 1,\n}', 'line 3, column 1: expected a name'],
  ['{"a": [1,]}', 'line 1, column 10: expected a value'],
  ["{'a': 1}", 'line 1, column 2: this is not a JSON value'],
  ['{“a”: 1}', 'straight double quotes'],
  ['{"a": True}', 'line 1, column 7'],
  ['{\n// why\n}', 'line 2, column 1: JSON has no comments'],
  ['{"a": "C:\\dir"}', 'write a backslash as'],
  ['{"a": "one\ntwo"}', 'no closing quote'],
  ['{"a": 1', 'line 1, column 8: expected "}"'],
  ['{}\n{}', 'line 2, column 1: there is more'],
  ['```json\n{}\n```', 'line 1, column 1: this is a Markdown fence'],
  [' \n', 'is empty'],
  [Buffer.from('{\n"a": "café"}', 'latin1'), 'not valid UTF-8 at line 2, column 10'],
  [Buffer.from('{}', 'utf16le'), 'UTF-16 with no byte order mark. Save it as UTF-8.'],
  [Buffer.from('{}', 'utf16le').swap16(), 'UTF-16 with no byte order mark. Save it as UTF-8.'],
  [Buffer.from('fffe00007b000000', 'hex'), 'UTF-32'],
])('says what is wrong with %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

it('reads UTF-8 with no byte order mark, and a replacement character that is really in it', async () => {
  expect(await read('"é \ufffd"')).toBe('é \ufffd');
});

it('refuses what is too large, too deep, absent or a folder', async () => {
  await expect(read(' '.repeat(1024 * 1024 + 1))).rejects.toThrow('limit of 1 MiB');
  await expect(read('['.repeat(100_000))).rejects.toThrow('is not valid JSON');
  await expect(readJsonFile(join(folder, 'absent'))).rejects.toThrow('no such file');
  await expect(readJsonFile(folder)).rejects.toThrow('it is a folder');
});

it('refuses an integer that it would round, and takes it in quotes', async () => {
  await expect(read('{"metadata":{"id":1234567890123456789}}')).rejects.toThrow('Send it as a string');
  expect(await read('{"id":"1234567890123456789"}')).toEqual({ id: '1234567890123456789' });
});
