import { join } from 'node:path';
import { expect, it } from 'vitest';
import { defaultDataFolder } from './data-folder.ts';

it.each([
  ['linux', {}, '/home/.local/share/askuser'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/askuser'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/home/.local/share/askuser'],
  ['darwin', {}, '/home/Library/Application Support/askuser'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/askuser'],
  ['win32', {}, '/home/AppData/Local/askuser'],
])('on %s with %j is %s', (platform, env, folder) => {
  expect(defaultDataFolder(platform, env, '/home')).toBe(join(folder));
});
