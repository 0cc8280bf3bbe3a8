// An exiting process stops its threads wherever they are, and libsql aborts the process if that is inside one of its
// calls. So an exit waits for the request that is under way, and lets no other begin.

/** Two flags that both threads see. */
export type ExitGate = Int32Array;

const [isBusy, isExiting] = [0, 1];
// A migration or a vacuum can take a minute, and an exit could not cut it short anyway. This only bounds the wait for a
// thread that has died at work, and whose death has yet to be heard of.
const longestWaitMs = 120_000;
const gates = new Set<ExitGate>();

export function addGate(): ExitGate {
  const gate = new Int32Array(new SharedArrayBuffer(8));
  if (gates.add(gate).size === 1) process.on('exit', shutGates);
  return gate;
}

export function removeGate(gate: ExitGate): void {
  if (gates.delete(gate) && gates.size === 0) process.off('exit', shutGates);
}

/** For the store's thread. */
export function unlessExiting(gate: ExitGate, work: () => void): void {
  Atomics.store(gate, isBusy, 1);
  try {
    if (!Atomics.load(gate, isExiting)) work();
  } finally {
    markIdle(gate);
  }
}

/** Also for a thread that has died, since it may have been at work. */
export function markIdle(gate: ExitGate): void {
  Atomics.store(gate, isBusy, 0);
  Atomics.notify(gate, isBusy);
}

function shutGates(): void {
  for (const gate of gates) {
    Atomics.store(gate, isExiting, 1);
    Atomics.wait(gate, isBusy, 1, longestWaitMs);
  }
}
