/** How long a poll or a list waits for a sweep, which may be busy with somebody else's ten thousand tasks. */
const patienceMs = 1_000;

export function atMost(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, patienceMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
