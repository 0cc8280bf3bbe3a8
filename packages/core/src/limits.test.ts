import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { checkAnswer } from './questions/answer.ts';
import { checkQuestion } from './questions/check.ts';
import { checkTask, checkTaskValue } from './tasks/check.ts';

const choice = { type: 'choice', question: 'Which?', options: [{ id: 'a', label: 'A' }] };
const withField = (field) => (text) => checkQuestion({ ...choice, [field]: text });
const withOption = (field) => (text) => checkQuestion({ ...choice, options: [{ id: 'a', label: 'A', [field]: text }] });

describe.each([
  ['question', 2000, withField('question')],
  ['context', 5000, withField('context')],
  ['placeholder', 256, withField('placeholder')],
  ['key', 256, withField('key')],
  ['user', 256, withField('user')],
  ['workflow', 256, withField('workflow')],
  ['options[0].id', 64, withOption('id')],
  ['options[0].label', 256, withOption('label')],
  ['options[0].description', 1000, withOption('description')],
  ['text', 10_000, (text) => checkAnswer({ type: 'text', question: 'Why?' }, { text })],
  ['to', 256, (to) => checkTask({ to, instruction: 'Do it' })],
])('%s', (field, limit, check) => {
  it.each(['x', '😀'])(`takes ${limit} of %s, and refuses one more with the field, limit and size`, (character) => {
    expect(check(character.repeat(limit))).toEqual([]);
    const issues = check(character.repeat(limit + 1));
    expect(issues).toMatchObject([{ field, limit, actual: limit + 1 }]);
    for (const part of [field, limit, limit + 1]) expect(issues[0].message).toContain(String(part));
  });

  it.each(['a\ud83d', '\ude00a', '\ude00\ud83d'])('refuses half a surrogate pair', (text) => {
    expect(check(text)).toMatchObject([{ field, message: expect.stringContaining('surrogate') }]);
  });
});

describe('a question', () => {
  const options = (count) => Array.from({ length: count }, (_, index) => ({ id: `o${index}`, label: 'L' }));

  it('takes 20 options and refuses 21', () => {
    expect(checkQuestion({ ...choice, options: options(20) })).toEqual([]);
    expect(checkQuestion({ ...choice, options: options(21) })).toMatchObject([
      { field: 'options', limit: 20, actual: 21 },
    ]);
  });

  it.each([
    ['question', { question: '' }],
    ['question', { question: ' \n\t\u00a0\u200b' }],
    ['options', { options: [] }],
    ['options', { type: 'mixed', options: undefined }],
    ['options', { type: 'text' }],
    ['options[1].id', { options: [...options(1), ...options(1)] }],
    ['options[0].label', { options: [{ id: 'a', label: ' ' }] }],
    ['textRequired', { textRequired: true }],
    ['textRequired', { type: 'text', options: undefined, textRequired: false }],
    ['key', { key: '' }],
    ...[0, -1, Number.NaN, Number.POSITIVE_INFINITY, '300'].map((timeoutMs) => ['timeoutMs', { timeoutMs }]),
  ])('has a bad %s with %o', (field, change) => {
    expect(checkQuestion({ ...choice, ...change })).toMatchObject([{ field }]);
  });

  it('counts metadata in bytes of JSON', () => {
    const metadata = (bytes) => ({ a: 'é'.repeat(8000) + 'x'.repeat(bytes - 16_000 - '{"a":""}'.length) });
    expect(checkQuestion({ ...choice, metadata: metadata(16_384) })).toEqual([]);
    expect(checkQuestion({ ...choice, metadata: metadata(16_385) })).toMatchObject([
      { field: 'metadata', limit: 16_384, actual: 16_385 },
    ]);
  });
});

describe('a task value', () => {
  const limit = 256 * 1024;

  it.each(['instruction', 'input', 'result', 'checkpoint'])('%s takes 256 KiB and refuses a byte more', (field) => {
    expect(checkTaskValue(field, 'x'.repeat(limit))).toEqual([]);
    expect(checkTaskValue(field, 'x'.repeat(limit + 1))).toMatchObject([{ field, limit, actual: limit + 1 }]);
  });

  const cycle = { list: [] };
  cycle.list.push(cycle);
  it.each([
    ['input.at', { at: new Date() }],
    ['input[1]', [1, undefined]],
    ['input.a.b', { a: { b: Number.NaN } }],
    ['input', new Map()],
    ['input.f', { f() {} }],
    ['input', 1n],
    ['input.list[0]', cycle],
  ])('names %s when JSON would lose or change it', (field, value) => {
    expect(checkTaskValue('input', value)).toMatchObject([{ field, message: expect.stringContaining('JSON') }]);
  });

  it('takes all that JSON keeps', () => {
    const shared = { a: 1 };
    const odd = JSON.parse('{"__proto__":1,"constructor":2}');
    const values = [
      null,
      { gone: undefined },
      [shared, shared],
      odd,
      Object.create(null),
      runInNewContext('({ a: [1] })'),
    ];
    expect(values.flatMap((value) => checkTaskValue('input', value))).toEqual([]);
  });

  it('refuses deep nesting without overflowing the stack', () => {
    const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
    expect(checkTaskValue('input', nested(100), 100)).toEqual([]);
    expect(checkTaskValue('input', nested(101), 100)).toMatchObject([{ field: 'input', limit: 100 }]);
    expect(checkTaskValue('input', nested(100_000))).toMatchObject([{ field: 'input', limit: 500 }]);
  });

  it('refuses a small graph that stands for endless JSON', () => {
    let graph = [];
    for (let level = 0; level < 60; level++) graph = [graph, graph];
    expect(checkTaskValue('input', graph)).toMatchObject([{ field: 'input', limit }]);
  });
});
