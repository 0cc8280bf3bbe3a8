import { homedir } from 'node:os';
import { relative } from 'node:path';
import { requireNames } from '@askuser/core';
import { statusOf } from '../background/control.ts';
import { ensureServer, requireKnownPort } from '../background/ensure.ts';
import { isDefaultServer } from '../connect.ts';
import { dataFolderPath, isSameFolder, openDataFolder } from '../data/data-folder.ts';
import { offerSignIn } from '../devices/sign-in.ts';
import { UsageError } from '../failure.ts';
import type { Host } from '../hook/host.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { findMismatch } from '../hosted/mismatch.ts';
import { print } from '../output.ts';
import { printable } from '../printable.ts';
import { checkHost, installedFlagsOf } from './check.ts';
import { make } from './edit/changes.ts';
import { Document } from './edit/document.ts';
import type { HostFile } from './host-setup.ts';
import { setups } from './hosts.ts';
import { install } from './install.ts';
import { launchOf } from './launch.ts';

export interface SetupFlags extends HostedFlags {
  install?: boolean;
  remove?: boolean;
}

export async function setup(given: Host[], flags: SetupFlags): Promise<void> {
  const hosts = [...new Set(given)];
  if (flags.remove) return removeFrom(hosts);
  check(flags);
  if (flags.install) return installInto(hosts, flags);
  if (hosts.length > 1) throw new UsageError("Give --install, or one host to print that one's configuration.");
  return printFor(hosts[0] as Host, flags);
}

async function installInto(hosts: Host[], flags: HostedFlags): Promise<void> {
  const earlierFlags = new Map(hosts.map((host) => [host, installedFlagsOf(host)]));
  const changed = install(hosts.map((host) => [host, launchOf(host, flags)]));
  for (const host of hosts) {
    const paths = changedOf(host, changed);
    // Left unsaid, a forgotten --user or --url would send the prompts where nobody looks.
    const dropped = earlierFlags.get(host)?.filter((flag) => !launchOf(host, flags).hookArgs.includes(flag)) ?? [];
    say([
      `${setups[host].title}: ${paths ? `installed in ${paths}. It takes effect at the next start.` : 'installed already.'}`,
      ...(dropped.length > 0
        ? [`  - It no longer has ${dropped.join(' ')}. To keep that, install again with it.`]
        : []),
      ...checkHost(host).problems.map((problem) => `  - ${problem}`),
    ]);
  }
  if (isDefaultServer(flags)) await startServer(flags);
  say(await warningsFor(hosts, flags));
  if (isDefaultServer(flags)) await offerSignIn({ port: flags.port, user: flags.user });
}

async function startServer(flags: HostedFlags): Promise<void> {
  await ensureServer(flags);
  const running = await statusOf(flags.port);
  if (running && !isSameFolder(running.dataDir, openDataFolder(flags.dataDir))) {
    throw new Error(
      `The hooks will not use the server on port ${flags.port}, whose data folder is ${running.dataDir}. Install again with that --data-dir, or with another --port.`,
    );
  }
}

function removeFrom(hosts: Host[]): void {
  const changed = install(hosts.map((host) => [host, undefined]));
  for (const host of hosts) {
    const paths = changedOf(host, changed);
    say([`${setups[host].title}: ${paths ? `removed from ${paths}.` : 'askuser was not installed.'}`]);
  }
}

/** All of a host's files as one. Claude Code takes that as both `--settings` and `--mcp-config`. */
async function printFor(host: Host, flags: HostedFlags): Promise<void> {
  const launch = launchOf(host, flags);
  const files = setups[host].files();
  const { path, syntax } = files[0] as HostFile;
  const document = new Document(path, syntax);
  for (const { server, settingsFor } of files) {
    if (server) make(document, { path: server.path, value: server.entryFor(launch) });
    for (const setting of settingsFor(launch, document)) make(document, setting);
  }
  const steps = [...setups[host].stepsByHand(launch), ...(await warningsFor([host], flags))];
  // The line break is for adding it to a file that does not end with one.
  await print(`${host === 'codex' ? '\n' : ''}${document.text.trimEnd()}`);
  say(['', ...steps]);
}

async function warningsFor(hosts: Host[], flags: HostedFlags): Promise<string[]> {
  const mismatch = await findMismatch(flags);
  const ofToken = `The token is left out. Start ${hosts.join(' and ')} with it in ASKUSER_TOKEN.`;
  return [...(flags.token === undefined ? [] : [ofToken]), ...(mismatch ? [`Warning: ${mismatch}`] : [])];
}

function changedOf(host: Host, changed: string[]): string {
  return changed.filter((path) => setups[host].files().some((file) => file.path === path)).join(' and ');
}

function say(lines: string[]): void {
  process.stderr.write(printable(lines.map((line) => `${line}\n`).join('')));
}

/** Later, a mistake would show only in the host's log. */
function check(flags: HostedFlags): void {
  const { name: agent, user, workflow, url, dataDir } = flags;
  if (isDefaultServer(flags)) requireKnownPort(flags);
  if (/^(?!\.\.)[^:]*$/.test(relative(dataFolderPath(dataDir), homedir()))) {
    throw new UsageError('--data-dir must be a folder of its own, since the host is denied all that is in it.');
  }
  if (url !== undefined && !/^(http|ws)s?:\/\/\S+$/.test(url)) {
    throw new UsageError('--url must start with http:// or https://.');
  }
  requireNames({ agent, user, workflow });
}
