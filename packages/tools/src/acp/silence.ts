/** A person may take hours. A tool may too, so then it is enough that the agent still answers. */
export type Activity = 'thinking' | 'running a tool' | 'waiting for a person';

interface Watch {
  activity(): Activity;
  /** Asks the agent for any reply. */
  ping(): void;
  onSilence(): void;
}

/** Calls `onSilence` once there has been no sign of life for `ms`. */
export function watchSilence(ms: number, watch: Watch): { onSign(): void; stop(): void } {
  let hasPinged = false;
  const timer = setInterval(() => {
    const activity = watch.activity();
    if (activity === 'waiting for a person') return;
    if (activity === 'thinking' || hasPinged) return watch.onSilence();
    hasPinged = true;
    watch.ping();
  }, ms);
  return {
    onSign() {
      hasPinged = false;
      timer.refresh();
    },
    stop: () => clearInterval(timer),
  };
}
