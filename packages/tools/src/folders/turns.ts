// Whose turn it is in a folder.
import { type Claim, isAlive, type OwnClaim, readClaims, watchClaim } from './claims.ts';
import { overlap } from './roots.ts';

// The end of the claim ahead is heard at once. This is for a change in who is ahead.
const lookAgainMs = 5_000;

/** A task waits for its descendants, so they must be let in. Two children of one task still take turns. */
function excludes(a: Claim, b: Claim): boolean {
  const areKin = a.ancestorIds.includes(b.id) || b.ancestorIds.includes(a.id);
  return a.name !== b.name && !areKin && overlap(a.folder, b.folder);
}

function holdersAgainst(claim: Claim, all: Claim[]): Claim[] {
  return all.filter((other) => other.isHolding && excludes(claim, other));
}

/** Ids sort by age. */
function isOlder(a: Claim, b: Claim): boolean {
  return a.id === b.id ? a.name < b.name : a.id < b.id;
}

/** Takes the folder, or gives the claim to wait for: one that holds it, or an older one that is about to. */
export function tryToHold(own: OwnClaim): Claim | undefined {
  const mine = own.claim;
  const all = readClaims();
  const ahead =
    holdersAgainst(mine, all)[0] ??
    all.find((other) => isOlder(other, mine) && excludes(mine, other) && holdersAgainst(other, all).length === 0);
  if (ahead) return ahead;
  // Each marks itself and then looks, so of two that come at once, at least one sees the other.
  own.setHolding(true);
  if (holdersAgainst(mine, readClaims()).length === 0) return undefined;
  own.setHolding(false);
  return tryToHold(own);
}

/**
 * The other claims of a ring in which each waits for the next: a claim for a holder of its folder, and that for a task
 * which it has delegated. Only the youngest that waits for a folder finds the ring, so only that one gives way.
 */
function ringThrough(mine: Claim, all: Claim[]): Claim[] | undefined {
  const seen = new Set<Claim>();
  function onFrom(waiter: Claim): Claim[] | undefined {
    for (const holder of holdersAgainst(waiter, all)) {
      if (mine.ancestorIds.includes(holder.id)) return [holder];
      if (seen.has(holder)) continue;
      seen.add(holder);
      for (const next of all) {
        const rest = !next.isHolding && next.ancestorIds.includes(holder.id) && isOlder(next, mine) && onFrom(next);
        if (rest) return [holder, next, ...rest];
      }
    }
    return undefined;
  }
  return onFrom(mine);
}

async function refuseEndlessWait(mine: Claim): Promise<void> {
  // Only a task that another has delegated is waited for.
  const ring = mine.ancestorIds.length > 0 && ringThrough(mine, readClaims());
  if (!ring || !(await Promise.all(ring.map(isAlive))).every(Boolean)) return;
  throw new Error(
    `The task's folder, ${mine.folder}, is in use by a task that waits for the folder of this task's requester, so neither could go on. Nothing was done. Give it another folder, or send it when that task has ended.`,
  );
}

/** Resolves once the claim holds its folder. `onBehind` hears of each live claim that it waits for. */
export async function waitToHold(own: OwnClaim, signal: AbortSignal, onBehind: () => void): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const ahead = tryToHold(own);
    if (!ahead) return;
    await refuseEndlessWait(own.claim);
    await watchClaim(ahead, { mostMs: lookAgainMs, signal, onAlive: onBehind });
  }
}
