// A notice whose waiter has gone would take a reply that reaches nobody. A waiter cannot take its notice back while the server
// is down, as when the machine shuts down. So it leaves a file meanwhile, and the next server does that for it.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, type Question } from '@askuser/core';
import { isRunningAsUs } from '@askuser/core/local';
import { type Place, pathOf } from './background/files.ts';
import { writePrivateJson } from './data/private-json.ts';

type Awaited = Pick<Question, 'id' | 'agent'>;

/** Gives a function to call once the notice has ended. */
export function noteAwaited(place: Place, { id, agent }: Awaited): () => void {
  const path = join(pathOf(place, 'waiters'), String(process.pid));
  mkdirSync(pathOf(place, 'waiters'), { recursive: true, mode: 0o700 });
  writePrivateJson(path, { id, agent });
  return () => rmSync(path, { force: true });
}

export async function cancelAbandoned(place: Place, cancel: (notice: Awaited) => Promise<unknown>): Promise<void> {
  const folder = pathOf(place, 'waiters');
  for (const pid of ifPossible(() => readdirSync(folder)) ?? []) {
    if (isRunningAsUs(Number(pid))) continue;
    const notice = ifPossible((): Awaited => JSON.parse(readFileSync(join(folder, pid), 'utf8')));
    // It may have been pruned, or be in another database.
    if (notice) await cancel(notice).catch(() => {});
    rmSync(join(folder, pid), { force: true });
  }
}
