import { expect, it } from 'vitest';
import { browserNamed } from './browser.ts';

it.each([
  [undefined, undefined],
  [' ', undefined],
  ['firefox --new-tab', { name: 'firefox', arguments: ['--new-tab'] }],
  ['firefox %s --kiosk', { name: 'firefox', arguments: ['--kiosk'] }],
])('with BROWSER=%s opens %j', (variable, app) => {
  expect(browserNamed(variable)).toEqual(app);
});
