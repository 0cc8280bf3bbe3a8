import { expect, test } from 'vitest';
import { checkOptions, notKnown } from './known-options.ts';

const known = ['user', 'users', 'quorum', 'authenticate', 'timeoutMs', 'maxTimeoutMs', 'url', 'key', 'secretKey'];

test.each([
  ['quorom', 'quorum'],
  ['auth', 'authenticate'],
  ['timeout', 'timeoutMs'],
  ['timeout_ms', 'timeoutMs'],
  ['URL', 'url'],
  ['usre', 'user'],
  ['userss', 'users'],
  ['secret', 'secretKey'],
])('the nearest name to %s is %s', (given, nearest) => {
  expect(notKnown(given, known)).toBe(`is not a known name. Remove it, or correct it: the nearest is ${nearest}.`);
});

test('every unknown name is an issue at its path, even one that is undefined or that all objects inherit', () => {
  const issues = [{ field: 'links.uri' }, { field: 'links.constructor' }];
  expect(() =>
    checkOptions({ url: 'a', uri: undefined, constructor: 1 } as { url: string }, { url: 1 }, 'links'),
  ).toThrow(
    expect.objectContaining({ code: 'invalid', issues: issues.map((issue) => expect.objectContaining(issue)) }),
  );
});

test('options may be absent, but not something else than an object', () => {
  expect(checkOptions(undefined, {})).toBeUndefined();
  expect(() => checkOptions(7411 as never, { port: 1 } as never)).toThrow('options must be an object: { port }.');
});
