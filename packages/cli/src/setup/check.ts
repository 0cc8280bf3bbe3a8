import { existsSync } from 'node:fs';
import { isRecord } from '@askuser/core';
import { messageOf } from '../failure.ts';
import { DEFAULT_PORT } from '../flags.ts';
import { HOSTS, type Host } from '../hook/host.ts';
import { isMade, type Setting } from './edit/changes.ts';
import { Document } from './edit/document.ts';
import { readTextFile } from './edit/files.ts';
import type { HostFile } from './host-setup.ts';
import { setups } from './hosts.ts';
import { launchOf } from './launch.ts';
import { commandOf, ownHooksIn } from './own-entries.ts';

export interface HostReport {
  host: Host;
  installed: boolean;
  /** What keeps its questions from the inbox, or leaves the inbox unguarded. Each says what to do. */
  problems: string[];
}

/** For each host that this account has used. Only its own settings are read, and not those of a project. */
export function checkHosts(): HostReport[] {
  return HOSTS.filter((host) => existsSync(setups[host].folder())).map(checkHost);
}

export function checkHost(host: Host): HostReport {
  try {
    return reportOn(host);
  } catch (error) {
    return { host, installed: false, problems: [messageOf(error).replace(' Nothing was changed.', '')] };
  }
}

/** Those that the host's hook is run with now. */
export function installedFlagsOf(host: Host): string[] {
  const { path, syntax } = setups[host].files()[0] as HostFile;
  const [found] = ownHooksIn(new Document(path, syntax, readTextFile(path).text), host);
  const words = found ? commandOf(found.hook) : [];
  return words
    .slice(words.indexOf('hook') + 2)
    .filter((word) => /^--[\w-]+=/.test(word) && !word.startsWith('--token'));
}

function reportOn(host: Host): HostReport {
  const remedy = `Run "askuser setup ${host} --install".`;
  const files = setups[host].files().map((file) => {
    return { ...file, document: new Document(file.path, file.syntax, readTextFile(file.path).text) };
  });
  const hooksFile = files[0]?.document as Document;
  const hooks = ownHooksIn(hooksFile, host);
  if (!hooks[0]) return { host, installed: false, problems: [`askuser is not installed in it. ${remedy}`] };

  const words = commandOf(hooks[0].hook);
  const dataDir = words.findLast((word) => word.startsWith('--data-dir='))?.slice('--data-dir='.length);
  const launch = launchOf(host, { port: DEFAULT_PORT, dataDir });
  // The flags that setup was given are not known here, so a hook or a duration need only be there.
  const isThere = (document: Document, setting: Setting): boolean => {
    if (setting.path[0] === 'hooks') return hooks.some(({ event }) => event === setting.path[1]);
    return typeof setting.value === 'number' ? document.get(setting.path) !== undefined : isMade(document, setting);
  };
  const missing = files.flatMap(({ document, server, settingsFor }) => [
    ...settingsFor(launch, document).flatMap((setting) => (isThere(document, setting) ? [] : [setting.path])),
    ...(server ? missingOf(document, server.path, Object.keys(server.entryFor(launch))) : []),
  ]);
  const programs = [words[0], words[words.indexOf('hook') - 1]].filter((word) => /[\\/]/.test(word ?? ''));
  const gone = programs.find((path) => !existsSync(path as string));
  const lacks = [...new Set(missing.map((path) => path.slice(0, 3).join('.')))].join(', ');
  const problems = [
    ...(gone ? [`Its hooks run ${gone}, which is no longer there. ${remedy}`] : []),
    ...(lacks ? [`Its settings lack what askuser needs in ${lacks}. ${remedy}`] : []),
    ...setups[host].problemsIn(hooksFile),
  ];
  return { host, installed: true, problems };
}

function missingOf(document: Document, path: Setting['path'], keys: string[]): Setting['path'][] {
  const entry = document.get(path);
  return isRecord(entry) ? keys.filter((key) => !(key in entry)).map((key) => [...path, key]) : [path];
}
