import type { Store } from './store.ts';

/** Gives a store its `keepsBlobs` and `erases`. `{ ...store, commit }` copies those too, so they look at whose `commit` will be called. */
export function withPromises(
  store: Store & Required<Pick<Store, 'getBlob' | 'findAbout' | 'scopes' | 'purgeIn'>>,
): Store {
  const { commit } = store;
  function hasOwnCommit(this: Store): boolean {
    return this.commit === commit;
  }
  return { ...store, keepsBlobs: hasOwnCommit, erases: hasOwnCommit };
}
