import { describe, expect, it } from 'vitest';
import { AskUserError, isAskUserError, messageOf, toError, toRefusal } from './errors.ts';

describe('isAskUserError', () => {
  const error = new AskUserError('skipped', 'Skipped.');

  it('accepts the right code and rejects another', () => {
    expect([isAskUserError(error), isAskUserError(error, 'skipped'), isAskUserError(error, 'expired')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('knows an error from another copy of the library', async () => {
    const copy = await import('./errors.ts?another-copy');
    const foreign = new copy.AskUserError('expired', 'Expired.');
    expect(foreign.constructor).not.toBe(AskUserError);
    expect([foreign, new Error()].map((each) => each instanceof AskUserError)).toEqual([true, false]);
    expect(foreign instanceof class extends AskUserError {}).toBe(false);
    expect(isAskUserError(foreign, 'expired')).toBe(true);
  });

  it.each([null, undefined, 'skipped', { name: 'AskUserError', code: 'skipped' }, new Error('skipped')])(
    'rejects %o',
    (value) => {
      expect(isAskUserError(value)).toBe(false);
    },
  );
});

it('keeps every field of an error across JSON', () => {
  const fields = { retryAt: new Date(5000), status: 'pending', key: 'k', issues: [{ field: 'a', message: 'b' }] };
  const arrived = toError(JSON.parse(JSON.stringify(toRefusal(new AskUserError('breaker_open', 'Later.', fields)))));
  expect(arrived).toMatchObject({ code: 'breaker_open', message: 'Later.', ...fields });
});

it('finds a message in anything that can be thrown', () => {
  expect([new Error('a'), 'b', null, { message: 'c' }].map(messageOf)).toEqual(['a', 'b', 'null', 'c']);
  const refused = [new Error('connect ECONNREFUSED ::1:5432'), new Error('connect ECONNREFUSED 127.0.0.1:5432')];
  expect(messageOf(new AggregateError(refused))).toBe(refused[0].message);
  expect(messageOf({ status: 500 })).toBe('{"status":500}');
  expect(messageOf(Object.create(null))).toMatch(/cannot be shown/);
});
