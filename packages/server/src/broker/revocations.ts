// When each person was last revoked. A mark is a live row, so nothing prunes it. It is written in two scopes: in one that
// holds everyone's, which a server keeps in memory to check callers by; and in the person's own, in the commit that ends
// their grants, so that no server can give them another before it has heard.
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, grantRules } from '@askuser/core';
import { SetsByKey } from '../sets-by-key.ts';
import { nameOf, REVOCATIONS_SCOPE } from './rows/names.ts';
import type { RevocationRecord } from './rows/records.ts';
import type { Scopes } from './scope/scopes.ts';
import { type ServerClock, SMALLEST_STEP_MS } from './time/server-clock.ts';

export interface Revocable {
  readonly tenant: string;
  readonly user: string;
}

/** Someone who acts by a credential. One with no `issuedAt` is the host's own, and is never revoked here. */
export interface Bearer extends Revocable {
  readonly issuedAt?: number | undefined;
}

export interface RevocationsHost {
  readonly scopes: Scopes;
  readonly clock: ServerClock;
  readonly hasGivenClock: boolean;
  readonly pollMs: number;
  open(): Promise<void>;
}

const lane = 'revocations';

export class Revocations {
  readonly #host: RevocationsHost;
  /** By the name of the person's scope. */
  readonly #marks = new Map<string, number>();
  readonly #watchers = new SetsByKey<() => void>();
  /** By this machine's clock: every mark from before this instant has been heard of. */
  #heardUntil = 0;
  #isFollowing = false;

  constructor(host: RevocationsHost) {
    this.#host = host;
  }

  async revoke(person: Revocable): Promise<void> {
    const { scopes, clock, hasGivenClock } = this.#host;
    const name = scopeOfPerson(person);
    // Questions are dated by the database's clock where it has one, and tokens by this machine's.
    const readings = (): number[] => (hasGivenClock ? [clock.now()] : [clock.now(), Date.now()]);
    await this.#host.open();
    const mark = await scopes.get(name).run({
      lane,
      decide: (state) => {
        const at = Math.max(state.now, ...readings(), this.#marks.get(name) ?? 0);
        const record: RevocationRecord = { kind: 'revocation', person: name, at };
        return { writes: [record, grantRules.revokeAll(state, state.now)], result: record };
      },
    });
    await scopes.get(REVOCATIONS_SCOPE).run({
      lane,
      decide: ({ state }) => ({
        writes: (state.revocations.get(name) ?? 0) < mark.at ? [mark] : [],
        result: undefined,
      }),
    });
    // A token dated at the very instant of the mark is revoked too. Waiting lets the caller issue a good one at once.
    const aheadMs = mark.at - Math.min(...readings());
    if (!hasGivenClock && aheadMs >= 0) await sleep(Math.min(aheadMs + 2, SMALLEST_STEP_MS));
  }

  /** It reads the store only the first time, after a revocation, and if the polls have stalled, as in a frozen process. */
  async revokedAt(person: Revocable): Promise<number | undefined> {
    const { scopes, pollMs } = this.#host;
    await this.#host.open();
    if (!this.#isFollowing) scopes.follow(REVOCATIONS_SCOPE);
    this.#isFollowing = true;
    const scope = scopes.get(REVOCATIONS_SCOPE);
    await scope.working;
    const now = Date.now();
    if (scope.state.rev < 0 || scope.isBehind || Math.abs(now - this.#heardUntil) > 2 * pollMs) {
      await scope.refresh(lane);
      this.#heardUntil = now;
    }
    return this.#marks.get(scopeOfPerson(person));
  }

  async isRevoked(bearer: Bearer): Promise<boolean> {
    if (bearer.issuedAt !== undefined) await this.revokedAt(bearer);
    return this.isKnownRevoked(bearer);
  }

  /** Goes by the marks read so far. In a rule in the person's own scope that is enough: a newer mark fails the commit. */
  isKnownRevoked(bearer: Bearer): boolean {
    if (bearer.issuedAt === undefined || this.#marks.size === 0) return false;
    return bearer.issuedAt <= (this.#marks.get(scopeOfPerson(bearer)) ?? Number.NEGATIVE_INFINITY);
  }

  /** Calls back whenever this server learns that the person has been revoked, until the returned function is called. */
  watch(person: Revocable, onRevoked: () => void): () => void {
    return this.#watchers.hold(scopeOfPerson(person), onRevoked);
  }

  /** Takes in the marks of a scope that has been read or committed. */
  learn(marks: ReadonlyMap<string, number>): void {
    for (const [name, at] of marks) {
      if (at <= (this.#marks.get(name) ?? -1)) continue;
      this.#marks.set(name, at);
      for (const onRevoked of this.#watchers.get(name) ?? []) onRevoked();
    }
  }

  /** A poll for other servers' commits, which began at this instant, has succeeded. */
  onPolled(startedAt: number): void {
    this.#heardUntil = startedAt;
  }
}

export function revokedError(): AskUserError {
  return new AskUserError('unauthorized', 'These credentials have been revoked.');
}

function scopeOfPerson({ tenant, user }: Revocable): string {
  return nameOf('question', tenant, user);
}
