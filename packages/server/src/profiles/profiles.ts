import { type Clock, namesIn, type Profile, type Question, type QuestionRecord } from '@askuser/core';
import { atMost } from '../broker/time/at-most.ts';
import type { LookUp, LookUps } from '../look-ups/look-ups.ts';
import { type ProfileInput, readProfile } from './read.ts';

interface Person {
  readonly tenant: string;
  readonly user: string;
}

export type ProfileSource = (person: Person) => ProfileInput | Promise<ProfileInput>;

interface Kept {
  readonly askedAt: number;
  readonly latest: Promise<Profile>;
  /** The last that the host gave. */
  known: Profile;
}

const keptMs = 60_000;
const mostKept = 20_000;

/** The host's `profiles`. They only dress things up, so nothing here rejects: a failure leaves what was known before. */
export class Profiles {
  readonly #lookUp: LookUp<Person, Profile>;
  readonly #clock: Clock;
  /** The oldest first. */
  readonly #kept = new Map<string, Kept>();

  constructor(source: ProfileSource, lookUps: LookUps, clock: Clock) {
    this.#lookUp = lookUps.guard('profiles', source, readProfile);
    this.#clock = clock;
  }

  /** Waits a second at most, since a question is waiting to be shown. */
  async of(person: Person): Promise<Profile> {
    const kept = this.#keptFor(person);
    return (await atMost(kept.latest)) ?? kept.known;
  }

  /** Of those whom a shared question names. Its readers see their user names already. Waits a second at most, by default. */
  async displayNamesIn(
    tenant: string,
    question: Question | QuestionRecord,
    waitMs?: number,
  ): Promise<Map<string, string>> {
    if (!question.users) return new Map();
    const { watchers = [], formerUsers = [] } = question;
    const users = [
      ...new Set([
        ...namesIn(question),
        ...(question.editedBy === undefined ? [] : [question.editedBy]),
        ...watchers,
        ...formerUsers,
      ]),
    ];
    const all = users.map((user) => [user, this.#keptFor({ tenant, user })] as const);
    await atMost(Promise.all(all.map(([, { latest }]) => latest)), waitMs);
    return new Map(all.flatMap(([user, { known }]) => (known.displayName ? [[user, known.displayName]] : [])));
  }

  #keptFor({ tenant, user }: Person): Kept {
    const key = JSON.stringify([tenant, user]);
    const [before, now] = [this.#kept.get(key), this.#clock.now()];
    if (before && Math.abs(now - before.askedAt) < keptMs) return before;
    const remember = (profile: Profile): Profile => Object.assign(kept, { known: profile }).known;
    const latest = this.#lookUp({ tenant, user }).then(remember, () => kept.known);
    const kept: Kept = { askedAt: now, latest, known: before?.known ?? {} };
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    if (this.#kept.size > mostKept) this.#kept.delete(this.#kept.keys().next().value as string);
    return kept;
  }
}
