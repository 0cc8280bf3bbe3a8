import { AskUserError } from '@askuser/core';
import { isSameSecret } from '@askuser/core/local';
import type { Credentials, Identify } from '../access/access.ts';
import { AnyNameCaller } from '../access/any-name-caller.ts';

/** What the askuser command adds to its server. With no `authenticate` and no option that trusts, it is the only way in. */
export interface LocalAccess {
  /** From `newLocalToken()`. `listen` leaves it in the port's file, which stays when the server closes. */
  token: string;
  /** The data folder, which must exist. */
  dataDir?: string;
  /** Callers have another way in, so the server runs where the port's file cannot be written, as in a container. */
  isFileOptional?: boolean;
  routes?: readonly LocalRoute[];
  /** Rejects `invalid` for a group that does not exist, which would otherwise pass for an empty one. */
  requireGroup?(name: { tenant: string; group: string }): Promise<void>;
  /** Whether each device is one person's, with their list of agents, though the server has no `authenticate`. */
  hasPrincipals?(): Promise<boolean>;
  /** Recognises credentials of the command's own, such as a device's. Undefined leaves them to the server's options. */
  identifyBy?(credentials: Credentials): Identify | undefined;
}

export interface LocalRoute {
  method: 'GET' | 'POST';
  path: `/local/${string}`;
  /** It needs no local token, and so must check its caller itself. */
  isOpen?: boolean;
  /** An `AskUserError` that it throws is answered as REST's are. */
  handle(request: Request, identify: Identify): Response | Promise<Response>;
}

const program = new AnyNameCaller(undefined);

export function programBy(local: LocalAccess, credentials: Credentials): Identify | undefined {
  return isSameSecret(credentials.token, local.token) ? () => program : undefined;
}

export function needsLocalToken(given: string | undefined): AskUserError {
  const problem = given
    ? 'The token was refused. The local token changes whenever the server starts.'
    : 'This server needs a token or a sign-in.';
  const remedy =
    'A program of the account that runs it sends the one from "askuser token", as in: askuser token --header | curl -H @- URL';
  return new AskUserError('unauthorized', `${problem} ${remedy}`);
}
