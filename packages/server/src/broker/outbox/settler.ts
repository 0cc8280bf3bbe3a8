import type { Store } from '../../stores/store.ts';

type Outcome = Parameters<Store['settleMessages']>[0][number];

/**
 * Says whether the outcome was stored. If not, the message comes again when its hold ends. `isLast` means that no other
 * delivery is running, so there is nothing to wait for.
 */
export type Settle = (outcome: Outcome, isLast: boolean) => Promise<boolean>;

// A write is synced, and so is the take that follows it. One of each for every message would cost more than sending it.
const enoughForGroup = 16;
const longestGatheringMs = 10;

/** Stores outcomes in groups, one write at a time. */
export function createSettler(store: Pick<Store, 'settleMessages'>, onError: (error: unknown) => void): Settle {
  const waiting: Outcome[] = [];
  let latestWrite = Promise.resolve(true);
  let endGathering = (): void => {};

  async function writeAfter(previous: Promise<boolean>): Promise<boolean> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, longestGatheringMs);
      endGathering = () => resolve(clearTimeout(timer));
    });
    await previous;
    try {
      await store.settleMessages(waiting.splice(0));
      return true;
    } catch (error) {
      onError(error);
      return false;
    }
  }

  return (outcome, isLast) => {
    if (waiting.push(outcome) === 1) latestWrite = writeAfter(latestWrite);
    if (isLast || waiting.length >= enoughForGroup) endGathering();
    return latestWrite;
  };
}
