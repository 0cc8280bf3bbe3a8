import type { Stats } from '@askuser/server';

const idleMs = 10 * 60_000;
const lookEveryMs = 30_000;

interface Watched {
  stats(): Promise<Stats>;
  hasDevice(): boolean | Promise<boolean>;
}

/** Calls `onIdle` after ten minutes with no device, and nothing connected or open. `touch` is for work between two looks. */
export function watchForIdle({ stats, hasDevice }: Watched, onIdle: () => void): { touch(): void; stop(): void } {
  // Counted in looks, so that a laptop which wakes up has its ten minutes.
  let idleLooks = 0;
  async function isIdle(): Promise<boolean> {
    if (await hasDevice()) return false;
    const { connections, subscriptions, questions, tasks, outbox } = await stats();
    return [connections, subscriptions, questions.pending, ...Object.values(tasks), outbox].every((count) => !count);
  }
  const timer = setInterval(async () => {
    idleLooks = (await isIdle().catch(() => false)) ? idleLooks + 1 : 0;
    if (idleLooks * lookEveryMs > idleMs) onIdle();
  }, lookEveryMs);
  return {
    touch() {
      idleLooks = 0;
    },
    stop: () => clearInterval(timer),
  };
}
