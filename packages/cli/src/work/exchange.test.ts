import { expect, it } from 'vitest';
import { usageLimitOf } from './exchange.ts';

const now = Date.parse('2030-01-01T00:00:00Z');
const reset = new Date('2030-01-01T05:00:00Z');

it.each([
  '2030-01-01T05:00:00Z',
  '2030-01-01 07:00:00+02:00',
  'Limit reached\r\n1893474000\r\n\r\n',
  '1893474000000',
  '5h',
  '{"retryAt": 1893474000}',
  '{"retryAt": "5 hours"}',
])('reads the reset time in %j', (output) => expect(usageLimitOf(output, now).retryAt).toEqual(reset));

it.each([
  '',
  'Failed at step 2031',
  '42',
  '5h\nlater',
  '2030-13-45T05:00:00Z',
  '{broken',
  '{"retryAt": {"toString": 1}}',
])('finds no reset time in %j', (output) => expect(usageLimitOf(output, now).retryAt).toBeUndefined());
