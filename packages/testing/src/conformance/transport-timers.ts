import { createHook } from 'node:async_hooks';

export interface TimerWatch {
  /** Where each timer was set that is still running, and would keep the process alive. */
  running(): string[];
  stop(): void;
}

/** Watches the real timers that are set from now on, by any code in the process. */
export function watchTimers(): TimerWatch {
  const timers = new Map<number, { timer: NodeJS.Timeout; origin: Error }>();
  const hook = createHook({
    init(id, type, _trigger, timer) {
      if (type === 'Timeout') timers.set(id, { timer: timer as NodeJS.Timeout, origin: new Error('A timer was set') });
    },
    destroy: (id) => timers.delete(id),
  }).enable();
  return {
    running: () => [...timers.values()].filter(({ timer }) => timer.hasRef()).map(({ origin }) => `${origin.stack}`),
    stop: () => hook.disable(),
  };
}
