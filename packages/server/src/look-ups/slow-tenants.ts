// Which tenants the host's functions are slow for, so that whoever takes all tenants' work in one line can step round theirs.
import { after } from '@askuser/core';
import type { Bounded } from './bounded.ts';

/** Well above an ordinary query of the host's database. */
const slowMs = 200;
const rememberedMs = 60_000;
const mostRemembered = 10_000;

export class SlowTenants {
  /** In real time, by tenant. The oldest first. */
  readonly #slowAt = new Map<string, number>();
  readonly #watchers = new Set<{ readonly tenant: string; onSlow(): void }>();

  /** The same calls, timed. */
  timed(call: Bounded): Bounded {
    return (tenant, work) => call(tenant, work).finally(after(slowMs, () => this.#note(tenant)));
  }

  /** Calls `onSlow` at once if the tenant has lately been slow, and whenever it is found to be before `work` ends. */
  async during<Result>(tenant: string, onSlow: () => void, work: () => Promise<Result>): Promise<Result> {
    if (performance.now() - (this.#slowAt.get(tenant) ?? -Infinity) < rememberedMs) onSlow();
    const watcher = { tenant, onSlow };
    this.#watchers.add(watcher);
    return work().finally(() => this.#watchers.delete(watcher));
  }

  #note(tenant: string): void {
    this.#slowAt.delete(tenant);
    this.#slowAt.set(tenant, performance.now());
    if (this.#slowAt.size > mostRemembered) this.#slowAt.delete(this.#slowAt.keys().next().value as string);
    for (const watcher of this.#watchers) if (watcher.tenant === tenant) watcher.onSlow();
  }
}
