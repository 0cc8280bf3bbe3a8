import { once } from 'node:events';
import { Interrupted } from './failure.ts';

/** Aborts on Ctrl+C, SIGTERM or a closed terminal, so that the command can clean up. A second signal does not wait. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  let firstAt = 0;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      const reason = new Interrupted(name);
      firstAt ||= Date.now();
      // Under npx one Ctrl+C arrives twice: from the terminal, and passed on by npx.
      if (Date.now() - firstAt > 1_000) process.exit(reason.exitCode);
      stop.abort(reason);
    });
  }
  return stop.signal;
}

export async function untilAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
