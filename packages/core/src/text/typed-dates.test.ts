import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { readDate, readDatetime } from './typed-dates.ts';

beforeAll(() => void vi.stubEnv('TZ', 'Europe/Paris'));
afterAll(() => void vi.unstubAllEnvs());
const now = new Date('2027-01-30T12:00:00Z');

it.each([
  ...[
    '2027-01-31',
    ' 2027/1/31 ',
    '20270131',
    '31/01/2027',
    '1/31/2027',
    '31.1.2027',
    '２０２７-０１-３１',
    'Tomorrow',
  ],
  ...['31 Jan 2027', '31st of January 2027', 'January 31st, 2027', 'Jan. 31 2027', '31 janvier 2027', '31-Jan-2027'],
])('reads %j', (typed) => {
  expect(readDate(typed, now)).toBe('2027-01-31');
});

it.each([
  ['01/02/2027', 'could be 2027-02-01 or 2027-01-02'],
  ['30 février 2027', 'cannot be 2027-02-30'],
  ['31/01/27', 'with its year'],
  ['1 jui 2027', 'with its year'],
  ['constructor', 'with its year'],
])('does not guess at %j', (typed, message) => {
  expect(() => readDate(typed, now)).toThrow(message);
});

it.each([
  ['2027-01-31 9:30', '2027-01-31T09:30:00+01:00'],
  ['14 juillet 2027 à 9h30', '2027-07-14T09:30:00+02:00'],
  ['tomorrow 2pm', '2027-01-31T14:00:00+01:00'],
  ['Jan 31, 2027, 12:05 AM UTC', '2027-01-31T00:05:00Z'],
  ['2027-01-31T09:30:15.5-0530', '2027-01-31T09:30:15.5-05:30'],
  ['2027-01-31 09:30 GMT+2', '2027-01-31T09:30:00+02:00'],
])('reads %j as %s', (typed, instant) => {
  expect(readDatetime(typed, now)).toBe(instant);
});

it.each(['2027-01-31', '2027-01-31 25:00', '2027-01-31 9:30 PST', '2027-03-28 02:30'])('refuses %j', (typed) => {
  expect(() => readDatetime(typed, now)).toThrow(/a date and a time|clocks skip/);
});
