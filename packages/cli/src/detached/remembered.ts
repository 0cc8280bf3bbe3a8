// The workers that a server runs, as files in its data folder. A worker is a command that runs outside any sandbox, so no
// request can name one: a gated agent has the local token, and `setup` denies it this folder.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ifPossible, isRecord } from '@askuser/core';
import { type Place, pathOf } from '../background/files.ts';
import { readPrivateJson, writePrivateJson } from '../data/private-json.ts';

/** What `askuser work --detach` was given. */
export interface RememberedWorker {
  name: string;
  /** For `status`, which agents can read: a coding agent's name, or the program's without its arguments. */
  runs: string;
  folder: string;
  /** Its whole environment. It gets nothing of the server's, which may hold that server's secrets. */
  variables: Record<string, string>;
  command: string[];
  flags: Record<string, unknown>;
}

const startOf = (place: Place): string => pathOf(place, 'worker-');

/** A name may hold any character, so the file has its digest. */
export function workerPath(place: Place, name: string, kind: 'json' | 'log'): string {
  return `${startOf(place)}${createHash('sha256').update(name).digest('hex').slice(0, 16)}.${kind}`;
}

export function rememberWorker(place: Place, worker: RememberedWorker): void {
  writePrivateJson(workerPath(place, worker.name, 'json'), worker);
}

/** Returns whether there was one. */
export function forgetWorker(place: Place, name: string): boolean {
  const path = workerPath(place, name, 'json');
  const wasThere = existsSync(path);
  rmSync(path, { force: true });
  return wasThere;
}

/** `onSkipped` hears of each file that is damaged, or that another account could have written. */
export function rememberedWorkers(place: Place, onSkipped: (error: unknown) => void): RememberedWorker[] {
  const [folder, start] = [dirname(startOf(place)), basename(startOf(place))];
  const files = (ifPossible(() => readdirSync(folder)) ?? []).filter(
    (file) => file.startsWith(start) && file.endsWith('.json'),
  );
  return files.flatMap((file) => {
    try {
      return readWorker(join(folder, file)) ?? [];
    } catch (error) {
      onSkipped(error);
      return [];
    }
  });
}

function readWorker(path: string): RememberedWorker | undefined {
  // A data folder that was named may be shared with other accounts. A link is open to all, and so is refused too.
  const { uid, mode } = lstatSync(path);
  if (process.getuid && (uid !== process.getuid() || mode & 0o077))
    throw new Error(`${path} is not this account's alone, so its worker is not run. Delete it.`);
  const isWhole = ({ name, variables, command, flags }: RememberedWorker): boolean =>
    typeof name === 'string' && isRecord(variables) && Array.isArray(command) && isRecord(flags);
  return readPrivateJson(path, isWhole, 'Delete it, and detach its worker again.');
}
