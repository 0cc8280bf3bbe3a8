// What the data folder holds about the server of one port.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, isRecord } from '@askuser/core';
import { readPortFile } from '@askuser/core/local';
import { dataFolderPath } from '../data/data-folder.ts';
import { readPrivateJson, writePrivateJson } from '../data/private-json.ts';
import type { ServerFlags } from '../settings/server-flags.ts';

/** Which server is meant. */
export interface Place {
  port: number;
  dataDir?: string;
}

/** `command` is a hook, `mcp` or any other that found no server. */
export type StartedBy = 'serve' | 'up' | 'command';

/** What a server takes from the command line and the environment. */
export interface Options {
  flags: Partial<ServerFlags>;
  variables: Record<string, string>;
}

export interface Launch extends Options {
  startedBy: Exclude<StartedBy, 'serve'>;
}

/**
 * What a command that is waiting does when it loses the server: it starts it again as it was. `leave` is for a server that
 * was stopped on purpose, or that only `askuser serve` can bring back.
 */
type Revival = Launch | 'leave';

/** With the data folder of the server that last had this port, for a command that is about that server whatever its folder. */
export function lastPlaceOf({ port, dataDir }: Place): Place {
  return { port, dataDir: readPortFile(port)?.dataDir ?? dataDir };
}

export function pathOf(
  { port, dataDir }: Place,
  kind: 'up.json' | 'revival.json' | 'lock' | 'log' | 'worker-' | 'waiters',
): string {
  return join(dataFolderPath(dataDir), `server-${port}.${kind}`);
}

const areOptions = ({ flags, variables }: Options): boolean => isRecord(flags) && isRecord(variables);

/** What `askuser up` has remembered. */
export function readOptions(place: Place): Options {
  const remedy = 'Run "askuser up --reset" with the flags that you want.';
  return readPrivateJson(pathOf(place, 'up.json'), areOptions, remedy) ?? { flags: {}, variables: {} };
}

export function writeOptions(place: Place, { flags, variables }: Options): void {
  writePrivateJson(pathOf(place, 'up.json'), { flags, variables });
}

export function readRevival(place: Place): Revival | undefined {
  const isWhole = (revival: Revival): boolean => revival === 'leave' || areOptions(revival);
  return readPrivateJson(pathOf(place, 'revival.json'), isWhole, 'Delete it.');
}

export function writeRevival(place: Place, revival: Revival | undefined): void {
  const path = pathOf(place, 'revival.json');
  // Where there is no data folder to write in, no command starts a server either.
  ifPossible(() => (revival === undefined ? rmSync(path, { force: true }) : writePrivateJson(path, revival)));
}
