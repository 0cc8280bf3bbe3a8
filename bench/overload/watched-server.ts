import { setTimeout as sleep } from 'node:timers/promises';
import type { Place, ServeOptions } from '../askuser.ts';
import type { Subject } from '../subject.ts';
import { peakResidentMbOf, type Vitals } from '../vitals.ts';

export const heapMb = 512;

export interface WatchedServer {
  readonly url: string;
  readonly port: number;
  /** Since it began to listen. */
  cpuMs(): Promise<number>;
  /** How many questions are pending in its store. */
  pending(): Promise<number>;
  /** How many messages its store's outbox holds. */
  outbox(): Promise<number>;
  /** Of its heap, after a collection. */
  liveBytes(): Promise<number>;
  /** Also of a server that hangs or has died: what it last said, with its silence since then as a stall. */
  vitals(): Promise<Vitals>;
  kill(): Promise<void>;
}

export async function startWatchedServer(
  subject: Subject,
  place: Place,
  options: ServeOptions,
  onDeath: (cause: string) => void,
): Promise<WatchedServer> {
  const url = await subject.serve(place, options);
  let latest = await subject.vitals();
  let heardAt = performance.now();
  let goneAt: number | undefined;
  let wasKilled = false;
  // Preferred to the server's own figure, which on Linux starts at the size of the process that forked it.
  let peakMb = 0;

  async function look(): Promise<Vitals> {
    if (goneAt === undefined) peakMb = Math.max(peakMb, peakResidentMbOf(subject.pid));
    latest = await subject.vitals();
    heardAt = performance.now();
    return latest;
  }
  const timer = setInterval(() => look().catch(() => {}), 100);
  subject.gone.then((cause) => {
    goneAt = performance.now();
    clearInterval(timer);
    if (!wasKilled) onDeath(cause);
  });

  return {
    url,
    port: Number(new URL(url).port),
    cpuMs: async () => (await look()).cpuMs,
    pending: () => subject.pending(),
    outbox: async () => (await subject.stats()).outbox,
    liveBytes: async () => (await subject.memory()).live,
    async vitals() {
      await Promise.race([look().catch(() => {}), sleep(2_000, undefined, { ref: false })]);
      const silentMs = wasKilled ? 0 : (goneAt ?? performance.now()) - heardAt;
      return {
        ...latest,
        peakResidentMb: peakMb || latest.peakResidentMb,
        longestStallMs: Math.max(latest.longestStallMs, silentMs),
      };
    },
    kill() {
      wasKilled = true;
      return subject.kill();
    },
  };
}
