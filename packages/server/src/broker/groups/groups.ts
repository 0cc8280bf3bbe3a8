// A question's `users` are a copy of its groups' members. Nothing goes by that copy before it has been checked here.
import { invalidAt, LIMITS, type QuestionRecord, rosterRules, unchanged } from '@askuser/core';
import { LookUpFailed } from '../../look-ups/look-ups.ts';
import { MIB } from '../../weight.ts';
import type { Topic } from '../outbox/outbox.ts';
import type { PointerKeeper } from '../outbox/pointers.ts';
import type { Finder } from '../reads/finder.ts';
import { itemIn } from '../rows/layout.ts';
import { groupNameOf, scopeOf } from '../rows/names.ts';
import { asSeenBy, type Item, isOnTeam } from '../rows/records.ts';
import type { RunInScope } from '../scope/decide.ts';
import { type GroupName, gathered, lookUpFailed, type MembersOf, tooLarge } from './look-up.ts';

interface GroupsHost {
  /** Absent on a server with no `groups`. It rejects only `unavailable`, and reports its own failures. */
  readonly membersOf?: MembersOf | undefined;
  readonly requireGroup?: ((name: GroupName) => Promise<void>) | undefined;
  readonly finder: Finder;
  readonly pointers: PointerKeeper;
  readonly run: RunInScope;
  onError(error: unknown): void;
}

const pageSize = 200;
/** How often one call looks again, because the question's people changed during its look-up. */
const mostLookUps = 20;

export class Groups {
  /**
   * Looks a question's groups up after each change of its people. That gives an escalation its group's members. It also
   * catches a `groupChanged` which came between a look-up and its commit, and so found nothing to change.
   */
  readonly topic: Topic = {
    name: 'groups',
    holdMs: 20_000,
    backoff: { firstMs: 250, maxMs: 30_000 },
    isPartOfSweep: false,
    bodyFor: ({ before, after }) =>
      after.kind === 'question' &&
      rosterRules.liveGroupsOf(after).length > 0 &&
      after.roster?.version !== (before as QuestionRecord | undefined)?.roster?.version
        ? after.id
        : undefined,
    deliver: async (message) => {
      const lane = `groups ${message.lane}`;
      const question = itemIn(await this.#host.finder.get(message.body, lane));
      if (question?.kind !== 'question' || question.status !== 'pending') return;
      // From here on `changed` finds the question, and the look-up covers the time before.
      await this.#host.pointers.pointGroups(question, lane);
      await this.refresh(question, lane);
    },
  };
  readonly #host: GroupsHost;
  readonly #membersOf: MembersOf | undefined;

  constructor(host: GroupsHost) {
    this.#host = host;
    this.#membersOf = host.membersOf && gathered(host.membersOf);
  }

  /** Throws `invalid` on a server that has no groups. */
  requireLookUp(): MembersOf {
    if (this.#membersOf) return this.#membersOf;
    throw invalidAt('group', 'needs a server that knows its people: give createAskUserServer the option groups.');
  }

  /** For an agent that is about to ask `first`, and may escalate to the others. Gives the members of the first. */
  async membersToAsk(tenant: string, first: string | undefined, all: readonly string[]): Promise<readonly string[]> {
    for (const group of all) await this.#host.requireGroup?.({ tenant, group });
    if (first === undefined) return [];
    const members = await this.requireLookUp()({ tenant, group: first });
    if (members.length > LIMITS.group) throw invalidAt('group', tooLarge(first, members.length));
    return members;
  }

  /** The question with the members that its groups have now. A difference is committed first. */
  async refresh(seen: QuestionRecord, lane: string): Promise<QuestionRecord> {
    let question = seen;
    for (let round = 0; round < mostLookUps; round++) {
      const groups = rosterRules.liveGroupsOf(question);
      if (groups.length === 0) return question;
      const { id, tenant, roster } = question;
      const entries = groups.map(async (group) => [group, await this.membersNow({ tenant, group })] as const);
      const members = new Map(await Promise.all(entries));
      if (rosterRules.regroup(question, members, 0).writes.length === 0) return question;
      let isApplied = false;
      question = (await this.#host.run(scopeOf(question), {
        id,
        lane,
        decide(state) {
          // One that has been pruned since has ended, and has no members to check.
          const latest = (state.get(id) ?? { ...seen, users: [], roster: undefined }) as QuestionRecord;
          // After another change of its people, this look-up may be the older of the two.
          isApplied = latest.status === 'pending' && latest.roster?.version === roster?.version;
          return isApplied ? rosterRules.regroup(latest, members, state.now) : unchanged(latest);
        },
      })) as QuestionRecord;
      if (isApplied && question.roster?.unread === undefined) return question;
    }
    throw lookUpFailed('it keeps changing.');
  }

  /**
   * Those of a person's items that they may still read. A pointer stays when its person leaves, until the question ends.
   * With `onDoubt`, a question whose groups cannot be looked up goes there, and does not fail the rest.
   */
  async readableBy(
    name: string,
    items: Item[],
    lane: string,
    onDoubt?: (question: QuestionRecord) => void,
  ): Promise<Item[]> {
    const isHeld = (item: Item): boolean => item.kind === 'task' || !item.users || isOnTeam(name, item);
    const checked = items.filter(isHeld).map(async (item): Promise<Item[]> => {
      if (item.kind === 'task' || !rosterRules.dependsOnGroup(item, name)) return [item];
      try {
        return [asSeenBy(name, await this.refresh(item, lane))];
      } catch (error) {
        if (!onDoubt || !(error instanceof LookUpFailed)) throw error;
        onDoubt(item);
        return [];
      }
    });
    return (await Promise.all(checked)).flat().filter(isHeld);
  }

  /** Resolves once each pending question of this group has its members of now. */
  async changed({ tenant, group }: GroupName): Promise<void> {
    const [value, lane] = [groupNameOf(tenant, group), `groups ${tenant}`];
    await this.#host.pointers.catchUp(value, lane);
    const failures: unknown[] = [];
    let before: string | undefined;
    do {
      const query = { by: 'user', value, live: true, before, limit: pageSize } as const;
      const page = await this.#host.finder.list(query, 4 * MIB, lane);
      const asking = (page.items as QuestionRecord[]).filter((item) => rosterRules.liveGroupsOf(item).includes(group));
      // One question's other group may fail, which is no reason to leave the rest as they are.
      await Promise.all(asking.map((question) => this.refresh(question, lane).catch((error) => failures.push(error))));
      before = page.nextCursor;
    } while (before !== undefined);
    if (failures.length > 0) throw failures[0];
  }

  /** For a group that has been asked. Every failure is reported, and is `unavailable`. */
  async membersNow(name: GroupName): Promise<readonly string[]> {
    const members = await this.#membersOf?.(name);
    if (members && members.length <= LIMITS.group) return members;
    const error = lookUpFailed(members ? tooLarge(name.group, members.length) : 'it was started without groups.');
    this.#host.onError(error);
    throw error;
  }
}
