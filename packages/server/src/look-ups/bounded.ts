// A function of the host's may be slow or hang. A tenant's calls wait only for that tenant's, and none waits for long.
import { after } from '@askuser/core';

const mostAtOnce = 32;
const mostWaiting = 2_000;
/** How long a call waits for its place while the tenant's function is known to hang. */
const stalledPatienceMs = 1_000;
const mostStalledTenants = 10_000;

interface Call {
  start(): void;
  fail(reason: unknown): void;
}

interface TenantCalls {
  readonly running: Set<Call>;
  readonly waiting: Set<Call>;
}

export interface Bounds {
  /** For the whole of a call, with its wait for a place. */
  readonly timeoutMs: number;
  readonly closing: AbortSignal;
}

export type Bounded = <Result>(tenant: string, call: () => Result) => Promise<Awaited<Result>>;

/**
 * For the calls of one function. Each rejects with what the function threw, or with why it was given up. After one has timed
 * out, that tenant's go one at a time until one returns, so that a function which never does holds next to nothing.
 */
export function bounded({ timeoutMs, closing }: Bounds): Bounded {
  const busy = new Map<string, TenantCalls>();
  const stalled = new Set<string>();

  closing.addEventListener('abort', () => {
    for (const { running, waiting } of [...busy.values()])
      for (const call of [...waiting, ...running]) call.fail(closing.reason);
  });

  function startWaiting(tenant: string, { running, waiting }: TenantCalls): void {
    for (const call of waiting) {
      if (running.size >= (stalled.has(tenant) ? 1 : mostAtOnce)) break;
      waiting.delete(call);
      running.add(call);
      call.start();
    }
    if (running.size === 0) busy.delete(tenant);
  }

  function noteStall(tenant: string): void {
    if (stalled.size >= mostStalledTenants) stalled.clear();
    stalled.add(tenant);
  }

  return (tenant, work) =>
    new Promise((resolve, reject) => {
      closing.throwIfAborted();
      const calls = busy.get(tenant) ?? { running: new Set(), waiting: new Set() };
      if (calls.waiting.size >= mostWaiting) throw new Error('Too many calls are waiting for it.');
      busy.set(tenant, calls);

      const end = (settle: () => void): void => {
        if (!calls.running.delete(call) && !calls.waiting.delete(call)) return;
        cancelTimeout();
        cancelPatience?.();
        settle();
        startWaiting(tenant, calls);
      };
      const call: Call = {
        start() {
          cancelPatience?.();
          (async () => work())()
            .finally(() => calls.running.has(call) && stalled.delete(tenant))
            .then((result) => end(() => resolve(result as never)), call.fail);
        },
        fail: (reason) => end(() => reject(reason)),
      };
      const cancelTimeout = after(timeoutMs, () => {
        noteStall(tenant);
        call.fail(new Error(`There was no reply within ${timeoutMs / 1000} s.`));
      });
      const cancelPatience = stalled.has(tenant)
        ? after(stalledPatienceMs, () => stalled.has(tenant) && call.fail(new Error('It has stopped replying.')))
        : undefined;
      calls.waiting.add(call);
      startWaiting(tenant, calls);
    });
}
