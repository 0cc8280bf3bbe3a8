// A turn of a session, as its waiter follows it.
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '@askuser/core/local';
import { WakeUp } from '../failure.ts';
import { stopSignal } from '../stop-signal.ts';
import { queueMessage } from './codex-session.ts';
import type { HookEvent } from './event.ts';
import type { Host } from './host.ts';
import type { SessionFiles } from './session-files.ts';
import type { Waiter } from './waiter.ts';

export interface Turn {
  /** Aborts when a later turn begins, or the session ends. */
  over: AbortSignal;
  /** Gives the session its next message, and says whether that worked. For Claude it throws `WakeUp`, which ends the hook. */
  deliver(message: string): Promise<boolean>;
}

const checkEveryMs = 200;

export function followTurn(host: Host, event: HookEvent, session: SessionFiles, { mark, hostPid }: Waiter): Turn {
  const stopped = stopSignal();
  // On Windows a shell stands between Codex and its hook, and leaves with the hook.
  const isHostGone = (): boolean => !(host === 'codex' && process.platform === 'win32') && !isRunning(hostPid);
  const hasSessionEnded = (): boolean => stopped.aborted || isHostGone() || session.standingOf(mark) === 'ended';
  const over = new AbortController();
  const check = (): void => void ((hasSessionEnded() || session.standingOf(mark) !== 'current') && over.abort());
  check();
  stopped.addEventListener('abort', check);
  setInterval(check, checkEveryMs).unref();
  return {
    over: over.signal,
    async deliver(message) {
      if (hasSessionEnded()) return false;
      if (host === 'codex') return queueMessage(event, hostPid, message);
      session.noteWake();
      throw new WakeUp(message);
    },
  };
}

/** False if `signal` aborts first. It looks again and again, since a timer stands still while a laptop sleeps. */
export async function until(holds: () => boolean, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted && !holds()) await sleep(checkEveryMs, undefined, { signal }).catch(() => {});
  return !signal.aborted;
}
