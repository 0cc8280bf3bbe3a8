// A grant lets later approvals of one kind through without asking. All of a user's are one record, in their scope.
import { DAY_MS, LIMITS } from '../limits.ts';
import { type Decision, refuse, unchanged } from '../rule.ts';
import { type GrantTerms, grantKeyOf } from './grant-terms.ts';

/** A person's standing approval, which approves the like of an action until it ends or is revoked. */
export interface Grant<Time = Date> extends Omit<GrantTerms, 'stint'> {
  readonly id: string;
  /** Who gave it. */
  readonly user: string;
  readonly createdAt: Time;
  readonly expiresAt: Time;
}

/** A revoked one is kept for a while, so that the call can be repeated. The mark holds even if the clock goes back. */
export type StoredGrant = Grant<number> &
  GrantTerms & {
    readonly isRevoked?: true;
    /** By this a server with `proofs` knows that it gave the grant. */
    readonly stamp?: string;
  };

export interface GrantsRecord {
  readonly kind: 'grants';
  /** Newest first. */
  readonly grants: readonly StoredGrant[];
}

export interface GrantState {
  grants(): readonly StoredGrant[];
}

export function live(state: GrantState, now: number): StoredGrant[] {
  return state.grants().filter((grant) => isLive(grant, now));
}

/** The live grant for the first of these terms that has one. With no terms, the user's grants are not read. */
export function find(
  state: GrantState,
  offered: readonly GrantTerms[],
  now: number,
  honours?: (grant: StoredGrant) => boolean,
): StoredGrant | undefined {
  for (const terms of offered) {
    const key = grantKeyOf(terms);
    const found = live(state, now).find((grant) => grant.remember === terms.remember && grantKeyOf(grant) === key);
    if (found && (honours?.(found) ?? true)) return found;
  }
  return undefined;
}

/** One with the same terms is renewed under its own id, so that revoking that id still ends all that is allowed. */
export function give(state: GrantState, grant: StoredGrant, now: number): GrantsRecord {
  const earlier = find(state, [grant], now);
  const others = state.grants().filter((other) => other !== earlier);
  return toRecord([{ ...grant, id: earlier?.id ?? grant.id }, ...others], now);
}

export function revoke(state: GrantState, id: string, now: number): Decision<GrantsRecord, StoredGrant> {
  const grant = state.grants().find((each) => each.id === id);
  if (!grant) return refuse('not_found', 'There is no grant of yours with this id.');
  if (grant.isRevoked) return unchanged(grant);
  const revoked = toRevoked(grant, now);
  const grants = state.grants().map((each) => (each === grant ? revoked : each));
  return { writes: [toRecord(grants, now)], result: revoked };
}

export function revokeAll(state: GrantState, now: number): GrantsRecord {
  return toRecord(
    state.grants().map((grant) => toRevoked(grant, now)),
    now,
  );
}

function toRevoked(grant: StoredGrant, now: number): StoredGrant {
  return { ...grant, expiresAt: Math.min(now, grant.expiresAt), isRevoked: true };
}

function isLive({ isRevoked, expiresAt }: StoredGrant, now: number): boolean {
  return !isRevoked && now < expiresAt;
}

/** Past the limit the oldest goes, and its person is merely asked again. */
function toRecord(grants: readonly StoredGrant[], now: number): GrantsRecord {
  const latelyEnded = grants.filter((grant) => !isLive(grant, now) && grant.expiresAt > now - DAY_MS);
  const kept = [...grants.filter((grant) => isLive(grant, now)), ...latelyEnded];
  return { kind: 'grants', grants: kept.slice(0, LIMITS.grants) };
}
