// Whose turn it is in a folder.
import { type Claim, type Claimant, type OwnClaim, watchClaim } from './claims.ts';

// The end of the claim ahead is heard at once. This is for a change in who is ahead.
const lookAgainMs = 5_000;

/** A task waits for its descendants, so they must be let in. Two children of one task still take turns. */
function excludes(a: Claim, b: Claim): boolean {
  return a.name !== b.name && !a.ancestorIds.includes(b.id) && !b.ancestorIds.includes(a.id);
}

function holderAgainst(claim: Claim, all: Claim[]): Claim | undefined {
  return all.find((other) => other.isHolding && excludes(claim, other));
}

/** Ids sort by age. */
function isOlder(a: Claim, b: Claim): boolean {
  return a.id === b.id ? a.name < b.name : a.id < b.id;
}

/** Takes the folder, or gives the claim to wait for: one that holds it, or an older one that is about to. */
export function tryToHold(own: OwnClaim, claimant: Claimant): Claim | undefined {
  const mine = { ...claimant, name: own.name, isHolding: false };
  const all = own.all();
  const ahead =
    holderAgainst(mine, all) ??
    all.find((other) => excludes(mine, other) && isOlder(other, mine) && !holderAgainst(other, all));
  if (ahead) return ahead;
  // Each marks itself and then looks, so of two that come at once, at least one sees the other.
  own.setHolding(true);
  if (!holderAgainst(mine, own.all())) return undefined;
  own.setHolding(false);
  return tryToHold(own, claimant);
}

/** Resolves once the claim holds its folder. `onBehind` hears of each live claim that it waits for. */
export async function waitToHold(
  own: OwnClaim,
  claimant: Claimant,
  signal: AbortSignal,
  onBehind: (ahead: Claim) => void,
): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const ahead = tryToHold(own, claimant);
    if (!ahead) return;
    await watchClaim(ahead, { mostMs: lookAgainMs, signal, onAlive: () => onBehind(ahead) });
  }
}
