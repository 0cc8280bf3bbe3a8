// The channels that the server was given, for every later start.
import { join } from 'node:path';
import { isRecord } from '@askuser/core';
import type { ChannelAddress } from '@askuser/server';
import { dataFolderPath, openDataFolder } from '../../data/data-folder.ts';
import { readPrivateJson, writePrivateJson } from '../../data/private-json.ts';
import { messageOf } from '../../failure.ts';
import { tell } from '../../output.ts';

interface RememberedChannel {
  settings: unknown;
  people: Record<string, ChannelAddress>;
}

export interface Remembered {
  channels: Record<string, RememberedChannel>;
  publicUrl?: string;
  /** The full path of the file of people, which is read again at each start. */
  peopleFile?: string;
  delayMs?: number;
}

const fileName = 'channels.json';

/** What this process could not write down. */
let unsaved: Remembered | undefined;

export function readRemembered(dataDir: string | undefined): Remembered {
  if (unsaved) return structuredClone(unsaved);
  const isWhole = ({ channels }: Remembered): boolean =>
    Object.values(channels).every(({ settings, people }) => settings && isRecord(people));
  const remedy = 'Delete it, and add the channels again with "askuser channels add".';
  return readPrivateJson(join(dataFolderPath(dataDir), fileName), isWhole, remedy) ?? { channels: {} };
}

/** Reads the file afresh, since another command may have changed it, and replaces it whole. */
export function changeRemembered(dataDir: string | undefined, change: (remembered: Remembered) => void): void {
  const remembered = readRemembered(dataDir);
  change(remembered);
  writePrivateJson(join(openDataFolder(dataDir), fileName), remembered);
}

/** For a server, whose channels must work all the same in a container whose folders are read-only. */
export function changeIfOnlyInMemory(dataDir: string | undefined, change: (remembered: Remembered) => void): void {
  try {
    changeRemembered(dataDir, change);
    unsaved = undefined;
  } catch (error) {
    tell(`The channels will not be remembered: ${messageOf(error)}`);
    unsaved = readRemembered(dataDir);
    change(unsaved);
  }
}
