// What a coding agent could use to answer in the person's place, or to switch its hooks off.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { portFilePath } from '@askuser/core/local';
import { claudeFolder, claudeStateFile, codexFolder } from '../hook/host-folders.ts';

export const RECEIPT_NAME = 'askuser-setup.json';

/** Neither to be read nor written. The port's file holds the local token, and a browser's profile holds the credential of a device. */
export function secretFolders(dataFolder: string): string[] {
  return [
    ...new Set([dataFolder, dirname(portFilePath(0)), ...browserFolders().filter((folder) => existsSync(folder))]),
  ];
}

/** Not to be written. Both hosts' are named, since either agent could start the other. */
export function settingsFiles(): string[] {
  return [
    ...['settings.json', RECEIPT_NAME].map((name) => join(claudeFolder(), name)),
    claudeStateFile(),
    ...['config.toml', RECEIPT_NAME].map((name) => join(codexFolder(), name)),
  ];
}

function browserFolders(): string[] {
  const { env, platform } = process;
  const under = (folder: string, ...names: string[]): string[] => names.map((name) => join(folder, name));
  const home = homedir();
  if (platform === 'win32') {
    const chromiums = ['Google/Chrome', 'Chromium', 'Microsoft/Edge', 'BraveSoftware/Brave-Browser', 'Vivaldi'];
    return [
      ...under(env.LOCALAPPDATA || join(home, 'AppData/Local'), ...chromiums.map((name) => `${name}/User Data`)),
      ...under(env.APPDATA || join(home, 'AppData/Roaming'), 'Mozilla/Firefox', 'Opera Software'),
    ];
  }
  if (platform === 'darwin') {
    const browsers = ['Google/Chrome', 'Chromium', 'Microsoft Edge', 'BraveSoftware', 'Vivaldi', 'Arc', 'Firefox'];
    return [
      ...under(join(home, 'Library/Application Support'), ...browsers, 'com.operasoftware.Opera'),
      ...under(join(home, 'Library'), 'Safari', 'Containers/com.apple.Safari'),
    ];
  }
  const browsers = ['google-chrome', 'chromium', 'microsoft-edge', 'BraveSoftware', 'vivaldi', 'opera', 'mozilla'];
  const flatpaks = ['org.mozilla.firefox', 'com.google.Chrome', 'org.chromium.Chromium', 'com.brave.Browser'];
  return [
    ...under(env.XDG_CONFIG_HOME || join(home, '.config'), ...browsers),
    ...under(home, '.mozilla', 'snap/firefox', 'snap/chromium'),
    ...under(join(home, '.var/app'), ...flatpaks),
  ];
}
