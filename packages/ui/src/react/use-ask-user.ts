import type { UserClient, UserState } from '@askuser/client';
import { useMemo } from 'react';
import { type ClientActions, clientActions, unconnected } from '../bindings/client.ts';
import { useStore } from './use-store.ts';

/** What `useAskUser` returns. */
export interface UseAskUser extends ClientActions, Pick<UserState, 'pending' | 'notices' | 'tasks' | 'connection'> {}

/**
 * A user client's state, and ways to answer. It never closes the client, which may be undefined until there is one.
 * A server renders no questions and subscribes to nothing, and hydration matches.
 *
 * @example
 * const { pending, respond } = useAskUser(user);
 */
export function useAskUser(client: UserClient | null | undefined): UseAskUser {
  const { pending, notices, tasks, connection } = useStore(client) ?? unconnected;
  const actions = useMemo(() => clientActions(() => client), [client]);
  return { pending, notices, tasks, connection, ...actions };
}
