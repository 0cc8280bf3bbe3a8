import { existsSync } from 'node:fs';
import { loginItemOn } from './at-login.ts';
import { statusOf } from './control.ts';
import { lastPlaceOf, type Place, pathOf } from './files.ts';
import type { ServerStatus } from './replies.ts';
import { withStartLock } from './start-lock.ts';

export interface Status extends ServerStatus {
  log?: string;
  /** The unit or agent that starts it at login. */
  atLogin?: string;
}

/** It waits for a server that is starting or reloading. */
export async function currentStatus(place: Place): Promise<Status | undefined> {
  const { port } = place;
  const running = await withStartLock(lastPlaceOf(place), () => statusOf(port));
  if (!running) return undefined;
  const log = running.startedBy === 'serve' ? undefined : pathOf({ port, dataDir: running.dataDir }, 'log');
  const atLogin = loginItemOn(process.platform, port)?.path;
  return { ...running, log, atLogin: atLogin && existsSync(atLogin) ? atLogin : undefined };
}
