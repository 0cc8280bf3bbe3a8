import type { ChannelHost } from '@askuser/server';

/** Telegram drops a press that nobody has fetched for this long. */
const PRESS_KEPT_MS = 150_000;
const STORE_EVERY_MS = 30_000;

/**
 * Gives a function to call after each poll of one spell of listening. It keeps the time of a recent poll in the store, by
 * which the next spell, on any server, tells whether presses can have been dropped in between.
 */
export function watchForGap(host: ChannelHost): () => Promise<void> {
  let storedAt: number | undefined;
  let realTime = Date.now();
  return async () => {
    const now = host.clock.now();
    // A machine that sleeps may miss presses though no poll fails. An app's own clock may jump with none missed.
    const hasSlept = Date.now() - realTime > PRESS_KEPT_MS;
    realTime = Date.now();
    if (storedAt === undefined || hasSlept) {
      const polledAt = (await host.state.get<number>('polledAt')) ?? now;
      if (now - polledAt > PRESS_KEPT_MS) await host.noteGap(now - PRESS_KEPT_MS);
    } else if (Math.abs(now - storedAt) < STORE_EVERY_MS) return;
    await host.state.set('polledAt', now);
    storedAt = now;
  };
}
