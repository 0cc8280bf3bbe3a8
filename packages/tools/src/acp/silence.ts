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

interface ToolWatch {
  activity(): Activity;
  /** A tool may be waiting for a person or an agent, as through `askuser mcp`. That has a deadline of its own. */
  isWaitingForOthers(): Promise<boolean>;
  onHung(): void;
}

/** It looks more than once, so that a tool whose wait has just ended has time to go on. */
const looks = 4;

/** Calls `onHung` once a tool has run for `ms` with no sign of headway. */
export function watchTools(ms: number, watch: ToolWatch): { onSign(): void; stop(): void } {
  let quietLooks = 0;
  const timer = setInterval(async () => {
    const isQuiet = watch.activity() === 'running a tool' && !(await watch.isWaitingForOthers().catch(() => true));
    quietLooks = isQuiet ? quietLooks + 1 : 0;
    if (quietLooks === looks) watch.onHung();
  }, ms / looks);
  return {
    onSign() {
      quietLooks = 0;
      timer.refresh();
    },
    stop() {
      quietLooks = 0;
      clearInterval(timer);
    },
  };
}
