import type { Contender } from './contender.ts';

export interface Round {
  perSecond: number;
  medianMs: number;
  p99Ms: number;
  /** This process's CPU time for each round trip. It drifts less than the rate does on a busy machine. */
  cpuMs: number;
  /** The same for the server, where it has a process of its own. */
  serverCpuMs: number;
  count: number;
}

export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction + 0.5)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Of all this process's threads, in the kernel too. */
export function cpuMsSoFar(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let asked = 0;

/** Keeps `inFlight` round trips going until the time is up or `count` have begun, and checks every answer. */
export async function runRound(
  { ask }: Pick<Contender, 'ask'>,
  {
    inFlight,
    ms = Number.POSITIVE_INFINITY,
    count = Number.POSITIVE_INFINITY,
  }: { inFlight: number; ms?: number; count?: number },
): Promise<Round> {
  const latencies: number[] = [];
  const start = performance.now();
  const cpuBefore = cpuMsSoFar();
  const last = asked + count;
  async function lane(index: number): Promise<void> {
    for (let sent = performance.now(); sent - start < ms && asked < last; sent = performance.now()) {
      const question = `Where should staging ${asked++} run?`;
      const answer = await ask(question, index);
      if (answer !== question) throw new Error(`"${question}" got the answer to "${answer}"`);
      latencies.push(performance.now() - sent);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, (_, index) => lane(index)));
  const { length } = latencies;
  return {
    perSecond: (length / (performance.now() - start)) * 1000,
    cpuMs: (cpuMsSoFar() - cpuBefore) / length,
    serverCpuMs: Number.NaN,
    medianMs: median(latencies),
    p99Ms: quantile(latencies, 0.99),
    count: length,
  };
}

/** Live JavaScript objects and buffers, after a full collection. */
export async function liveBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await new Promise(setImmediate);
    globalThis.gc?.();
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
