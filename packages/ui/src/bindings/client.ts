// What `useAskUser` is in any framework.
import type { UserClient, UserState } from '@askuser/client';
import { AskUserError } from '@askuser/core';

export type ClientActions = Pick<UserClient, 'respond' | 'skip' | 'sendMessage' | 'cancelTask'>;

/** The state with no client, and on a server. */
export const unconnected: UserState = { pending: [], notices: [], tasks: [], connection: 'connecting' };

export function clientActions(current: () => UserClient | null | undefined): ClientActions {
  function required(): UserClient {
    const client = current();
    if (!client) throw new AskUserError('unavailable', 'useAskUser has no client yet.');
    return client;
  }

  return {
    respond: async (id, answer) => required().respond(id, answer),
    skip: async (id) => required().skip(id),
    sendMessage: async (id, text) => required().sendMessage(id, text),
    cancelTask: async (id) => required().cancelTask(id),
  };
}
