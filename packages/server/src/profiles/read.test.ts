import { expect, it } from 'vitest';
import { readProfile } from './read.ts';

it.each(['\u200b', '\u3164 \u2060', '\u2800'])(
  'takes a display name that cannot be seen for none: %j',
  (displayName) => {
    expect(readProfile({ displayName })).toEqual({});
    expect(readProfile({ displayName: `Fay${displayName}` })).toEqual({ displayName: `Fay${displayName}` });
  },
);
