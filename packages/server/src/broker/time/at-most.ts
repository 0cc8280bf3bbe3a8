/** How long a poll or a list waits for a sweep, which may be busy with somebody else's ten thousand tasks. */
const patienceMs = 1_000;

/** Gives undefined if the work takes longer. */
export function atMost<Result>(work: Promise<Result>, ms: number = patienceMs): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
