// The commands' side of the routes under `/local/`, which are in access/routes.ts and running/control-routes.ts.
import { provenFetch } from '@askuser/client/local';
import { AskUserError, toError } from '@askuser/core';
import { type ConnectionFlags, serverUrl } from './flags.ts';

/** With the local token. Rejects `unavailable` unless this account's askuser command runs that server. */
export async function callServer<Reply>(
  server: Pick<ConnectionFlags, 'url' | 'port'>,
  route: string,
  body?: object,
  signal: AbortSignal = AbortSignal.timeout(30_000),
): Promise<Reply> {
  const url = serverUrl(server);
  const reply = await provenFetch({ url, isImplied: true }, `/local/${route}`, { body, signal });
  const said = await reply.json().catch(() => undefined);
  if (reply.ok && said) return said;
  if (said?.error?.code && !/no such route/.test(said.error.message)) throw toError(said.error);
  throw new AskUserError(
    'unavailable',
    `The server at ${url} is a program's own, and not that of the askuser command.`,
  );
}
