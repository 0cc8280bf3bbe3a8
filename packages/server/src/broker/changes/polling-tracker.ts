import type { Store } from '../../stores/store.ts';
import { prefixIn } from '../rows.ts';
import type { Scope } from '../scope/scope.ts';
import type { Scopes } from '../scope/scopes.ts';
import type { Tracker } from './tracker.ts';

/** For a store with no `changes`: asks after every followed scope, and follows all active ones with a followed prefix. */
export function pollingTracker(store: Store, scopes: Scopes): Tracker {
  const prefixes = new Map<string, number>();
  const isFollowed = (scope: Scope): boolean => scope.followers > 0 || prefixes.has(prefixIn(scope.name));
  // If this fails, the next poll tries again, and reports the failure.
  const refresh = (scope: Scope): void => void scope.refresh().catch(() => {});

  async function catchUp(names: readonly string[], under: readonly string[], caller?: string): Promise<void> {
    const known = new Map(names.map((name) => [name, scopes.get(name).state.rev]));
    const { changed, active } = await store.poll({ known, prefixes: under, dueBy: 0 });
    await scopes.refresh([...changed, ...active.filter((name) => !known.has(name))], caller);
  }

  return {
    needsFirstReads: true,
    async start() {},

    followPrefix(prefix) {
      const add = (amount: number): void => {
        const count = (prefixes.get(prefix) ?? 0) + amount;
        if (count > 0) prefixes.set(prefix, count);
        else prefixes.delete(prefix);
      };
      add(1);
      return () => add(-1);
    },

    catchUp(interest, caller) {
      const cached = scopes.all().filter(({ name }) => interest.prefixes.includes(prefixIn(name)));
      return catchUp([...interest.scopes, ...cached.map(({ name }) => name)], interest.prefixes, caller);
    },

    async poll() {
      const followed = scopes
        .all()
        .filter((scope) => scope.followers > 0 || (scope.state.open.size > 0 && isFollowed(scope)));
      for (const scope of followed) scope.idlePolls = 0;
      if (followed.length + prefixes.size > 0)
        await catchUp(
          followed.map(({ name }) => name),
          [...prefixes.keys()],
        );
    },

    onUnknownScope: (name) => void (prefixes.has(prefixIn(name)) && refresh(scopes.get(name))),
    onBehind: (scope) => void (isFollowed(scope) && refresh(scope)),
    onOwnCommit() {},
    async stop() {},
  };
}
