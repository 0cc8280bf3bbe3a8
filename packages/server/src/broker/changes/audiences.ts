import { SetsByKey } from '../../sets-by-key.ts';
import type { Summary } from '../scope/summary.ts';

export interface AudienceMember {
  onChange(summary: Summary): void;
  /** Something has changed in a way that is no longer known, so only a new snapshot can tell the truth. */
  onGap(): void;
}

/**
 * Who wants to hear of an item. Routing by name keeps a commit's cost apart from the number of feeds. `user` and
 * `agent` are labels, as `nameOf` makes them.
 */
export const audience = {
  user: (user: string): string => `user ${user}`,
  /** Hears nothing itself. It marks that the user is there, and not only a program that reads what is theirs. */
  person: (user: string): string => `person ${user}`,
  /** An agent, of what it asked in one scope. */
  asker: (scope: string, agent: string): string => `asker ${scope} ${agent}`,
  /** An agent, of what it asked anywhere. */
  agent: (agent: string): string => `agent ${agent}`,
  worker: (scope: string): string => `worker ${scope}`,
};

/** The members of each audience, by its name. */
export class Audiences extends SetsByKey<AudienceMember> {
  /** Everyone whom an item concerns, but for its worker. */
  requestersOf(summary: Summary): AudienceMember[] {
    const { scope, labels } = summary;
    return this.#all([audience.user(labels.user), audience.asker(scope, labels.agent), audience.agent(labels.agent)]);
  }

  workersOf(scope: string): AudienceMember[] {
    return this.#all([audience.worker(scope)]);
  }

  /** Those who hear of an item without following its scope. */
  outsidersOf({ kind, labels }: Summary): AudienceMember[] {
    return this.#all(
      kind === 'task' ? [audience.user(labels.user), audience.agent(labels.agent)] : [audience.agent(labels.agent)],
    );
  }

  tellOfGap(names: Iterable<string> = this.keys()): void {
    for (const member of this.#all(names)) member.onGap();
  }

  tellAskersOfGap(scope: string): void {
    const start = audience.asker(scope, '');
    this.tellOfGap([...this.keys()].filter((name) => name.startsWith(start)));
  }

  #all(names: Iterable<string>): AudienceMember[] {
    const all: AudienceMember[] = [];
    for (const name of names) for (const member of this.get(name) ?? []) all.push(member);
    return all;
  }
}
