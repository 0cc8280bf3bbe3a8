// Both service managers read these files at the next login, so neither is called.
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { UsageError } from '../failure.ts';
import { DEFAULT_PORT } from '../flags.ts';
import { type Place, pathOf } from './files.ts';
import { ownCommand } from './spawn.ts';

interface Service {
  command: string[];
  log: string;
  /** Node reads this variable only as it starts, so the server cannot take it from a file. */
  certificates: string | undefined;
}

interface LoginItem {
  path: string;
  /** The link that `systemctl --user enable` would make. */
  link?: string;
  textFor(service: Service): string;
}

export function loginItemOn(platform: string, port: number): LoginItem | undefined {
  const name = port === DEFAULT_PORT ? 'askuser' : `askuser-${port}`;
  if (platform === 'darwin') {
    const path = join(homedir(), 'Library', 'LaunchAgents', `local.${name}.plist`);
    return { path, textFor: (service) => launchdAgent(`local.${name}`, service) };
  }
  if (platform !== 'linux') return undefined;
  const { XDG_CONFIG_HOME = '' } = process.env;
  const units = join(isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(homedir(), '.config'), 'systemd', 'user');
  const unit = `${name}.service`;
  return { path: join(units, unit), link: join(units, 'default.target.wants', unit), textFor: systemdUnit };
}

/** Throws where there can be none. */
export function loginItemFor(place: Place): LoginItem {
  const item = loginItemOn(process.platform, place.port);
  if (!item) throw new UsageError('--at-login needs systemd or launchd. Have this system run "askuser up" at login.');
  if (ownCommand('background', place).some((word) => /\p{Cc}/u.test(word)))
    throw new UsageError('--at-login cannot use a folder with a control character in its name.');
  return item;
}

export function installAtLogin(place: Place, { path, link, textFor }: LoginItem): void {
  const command = [...ownCommand('background', place), '--at-login'];
  mkdirSync(dirname(link ?? path), { recursive: true });
  writeFileSync(path, textFor({ command, log: pathOf(place, 'log'), certificates: process.env.NODE_EXTRA_CA_CERTS }));
  if (!link) return;
  rmSync(link, { force: true });
  symlinkSync(path, link);
}

/** Says whether there was one. */
export function removeAtLogin(port: number): boolean {
  const item = loginItemOn(process.platform, port);
  if (!item) return false;
  const wasThere = existsSync(item.path);
  for (const path of [item.link ?? [], item.path].flat()) rmSync(path, { force: true });
  return wasThere;
}

/** `askuser down` ends the server with 0, which is no failure. The colon keeps a `$` in a path as it is. */
function systemdUnit({ command, log, certificates }: Service): string {
  const literal = (text: string): string => text.replaceAll('%', '%%');
  const quoted = (word: string): string => `"${literal(word).replace(/["\\]/g, '\\$&')}"`;
  return `# Written by "askuser up --at-login". "askuser down --at-login" removes it.
[Unit]
Description=askuser server

[Service]
ExecStart=:${command.map(quoted).join(' ')}
${certificates ? `Environment=${quoted(`NODE_EXTRA_CA_CERTS=${certificates}`)}\n` : ''}StandardError=append:${literal(log)}
UMask=0077
Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`;
}

function launchdAgent(label: string, { command, log, certificates }: Service): string {
  const text = (value: string): string =>
    `<string>${value.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</string>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${text(label)}
  <key>ProgramArguments</key><array>${command.map(text).join('')}</array>
  <key>EnvironmentVariables</key><dict>${certificates ? `<key>NODE_EXTRA_CA_CERTS</key>${text(certificates)}` : ''}</dict>
  <key>StandardErrorPath</key>${text(log)}
  <key>Umask</key><integer>63</integer>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict>
</plist>
`;
}
