import type { WorkerInfo } from '@askuser/core';
import type { DetachedStatus } from '../background/replies.ts';
import { formatTime } from '../lists/table.ts';
import { oneLine } from '../printable.ts';

/** A line for each name that has a worker, or that should have a detached one. */
export function workerLines(live: WorkerInfo[], detached: DetachedStatus[]): string[] {
  const names = [...new Set([...live, ...detached].map(({ name }) => name))].sort();
  return names.map((name) => {
    const [worker, kept] = [live.find((each) => each.name === name), detached.find((each) => each.name === name)];
    const title = kept ? `${name} (${kept.runs === name ? '' : `${kept.runs}, `}detached)` : name;
    if (kept?.state === 'failing') return oneLine(`${title}: not running. ${kept.problem} See ${kept.log}`);
    return oneLine(`${title}: ${worker && kept?.state !== 'starting' ? loadOf(worker) : (kept?.state ?? '')}`);
  });
}

function loadOf({ running, queued, paused, pausedUntil }: WorkerInfo): string {
  const load = running + queued === 0 ? 'idle' : `${running} running, ${queued} queued`;
  if (!paused) return load;
  return `${load}; ${paused === 'paused' ? 'paused' : 'usage limit'}${pausedUntil ? ` until ${formatTime(pausedUntil)}` : ''}`;
}
