import type { Store } from './store.ts';

export type Wake = Parameters<Store['watch']>[0];
export type Report = (error: unknown) => void;

/** Those who have called a store's `watch`. */
export function createWatchers(): { watch: Store['watch']; wake: Wake; report: Report } {
  const watchers = new Map<Wake, Report | undefined>();
  return {
    watch(wake, onError) {
      watchers.set(wake, onError);
      return () => watchers.delete(wake);
    },
    wake(change) {
      for (const wake of watchers.keys()) wake(change);
    },
    report(error) {
      for (const onError of watchers.values()) onError?.(error);
    },
  };
}
