import { after } from '@askuser/core';

/** Waits for the work to succeed or fail, but no longer than this. It leaves no timer behind. */
export function atMost(ms: number, work: Promise<unknown> | undefined): Promise<void> {
  return new Promise((resolve) => {
    const cancel = after(ms, resolve);
    const end = (): void => {
      cancel();
      resolve();
    };
    Promise.resolve(work).then(end, end);
  });
}
