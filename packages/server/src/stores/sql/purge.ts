/** Few enough that a step holds its locks for some milliseconds. */
export const mostPurgedInStep = 250;

/** Runs `step` until it finds nothing, which it says with null. Returns the sum of what the steps deleted. */
export async function purgeInSteps(before: number, step: (before: number) => Promise<number | null>): Promise<number> {
  // Callers write "everything" as the largest number that they can think of, which a database's integer may not hold.
  const instant = Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, before));
  let total = 0;
  for (let deleted = await step(instant); deleted !== null; deleted = await step(instant)) total += deleted;
  return total;
}
