// The commands' side of routes.ts.
import { provenFetch } from '@askuser/client/local';
import { AskUserError, toError } from '@askuser/core';
import { serverUrl } from '../connect.ts';
import type { ConnectionFlags } from '../flags.ts';

export type Server = Pick<ConnectionFlags, 'url' | 'port'>;

/** With the local token. Rejects `unavailable` unless this account's askuser command runs that server. */
export async function callAccess<Reply>(
  server: Server,
  route: string,
  body: object,
  signal?: AbortSignal,
): Promise<Reply> {
  const reply = await provenFetch({ url: serverUrl(server), isImplied: true }, `/local/${route}`, { body, signal });
  const said = await reply.json().catch(() => undefined);
  if (reply.ok) return said;
  if (said?.error && !/no such route/.test(said.error.message)) throw toError(said.error);
  throw new AskUserError('unavailable', `The server at ${serverUrl(server)} is a program's own, and has no devices.`);
}
