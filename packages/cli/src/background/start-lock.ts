// The port and the database's own lock make sure that one server runs. This lock spares the losers of that race: while one
// process starts, reloads or replaces the server, the others wait for it, and start none.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunningAsUs } from '@askuser/core/local';
import { codeOf } from '../failure.ts';
import { type Place, pathOf } from './files.ts';

const checkEveryMs = 25;
// For a lock that outlived a reboot, and whose process id another program has now.
const staleAfterMs = 30_000;

/** Runs `work` in its turn. If `isNeedless` says so while it waits, it gives undefined and does nothing. */
export async function withStartLock<T>(
  place: Place,
  work: () => Promise<T>,
  isNeedless?: () => Promise<boolean>,
): Promise<T | undefined> {
  const path = pathOf(place, 'lock');
  for (;;) {
    try {
      writeFileSync(path, String(process.pid), { flag: 'wx', mode: 0o600 });
      break;
    } catch (error) {
      // Where there is no data folder to write in, no command starts a server either.
      if (codeOf(error) !== 'EEXIST') return work();
    }
    if (isAbandoned(path)) rmSync(path, { force: true });
    await sleep(checkEveryMs);
    if (await isNeedless?.()) return undefined;
  }
  const keepingFresh = setInterval(() => ifStillThere(() => utimesSync(path, new Date(), new Date())), 1_000);
  try {
    return await work();
  } finally {
    clearInterval(keepingFresh);
    rmSync(path, { force: true });
  }
}

function isAbandoned(path: string): boolean | undefined {
  return ifStillThere(() => {
    const pid = Number(readFileSync(path, 'utf8'));
    // It is empty between its making and its writing.
    return Math.abs(Date.now() - statSync(path).mtimeMs) > staleAfterMs || (pid > 0 && !isRunningAsUs(pid));
  });
}

function ifStillThere<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
