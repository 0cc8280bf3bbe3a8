import type { Store } from './store.ts';

export type Wake = Parameters<Store['watch']>[0];

/** Those who have called a store's `watch`. */
export function createWatchers(): { watch: Store['watch']; wake: Wake } {
  const watchers = new Set<Wake>();
  return {
    watch(wake) {
      watchers.add(wake);
      return () => watchers.delete(wake);
    },
    wake(change) {
      for (const wake of watchers) wake(change);
    },
  };
}
