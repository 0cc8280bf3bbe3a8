// Who gets in from the network, and as whom.
import { readTaskToken } from '@askuser/core/local';
import { type Credentials, type Identify, identifyBy } from '../access/access.ts';
import { keepingTokenDates } from '../access/signed-tokens.ts';
import type { Api } from '../api/api.ts';
import type { Broker } from '../broker/broker.ts';
import type { ServerOptions } from '../host/options.ts';
import type { Links } from '../links/links.ts';
import { isLinkToken } from '../links/tokens.ts';
import { type LocalAccess, needsLocalToken, programBy } from '../local/local-access.ts';
import { identifyByTask } from '../local/task-tokens.ts';
import { withoutCredentials } from '../observe/reporter.ts';
import { createGuard, type Guard } from './guard.ts';
import { Strangers } from './strangers.ts';

/** What every way in from the network needs. */
export interface Network {
  readonly api: Api;
  readonly guard: Guard;
  readonly strangers: Strangers;
  readonly hasLinks: boolean;
  /** Whether whoever passes the guard can act under any name. */
  readonly takesNamesOnTrust: boolean;
  readonly local: LocalAccess | undefined;
  identifyBy(credentials: Credentials): Identify;
}

export function createNetwork(
  { authenticate, allowedOrigins = [], trustLocalCallers, trustAllCallers }: ServerOptions,
  {
    api,
    broker,
    links,
    hasLinks,
    local,
  }: Pick<Network, 'api' | 'hasLinks' | 'local'> & { broker: Broker; links: Links },
): Network {
  const takesNamesOnTrust =
    authenticate === undefined && (trustLocalCallers === true || trustAllCallers === true || !local);
  return {
    api,
    guard: createGuard(allowedOrigins, authenticate !== undefined || trustAllCallers === true),
    strangers: new Strangers(api.limits),
    hasLinks,
    takesNamesOnTrust,
    local,
    identifyBy(credentials) {
      const { token } = credentials;
      if (isLinkToken(token)) return () => links.identify(token);
      const taskId = readTaskToken(token)?.taskId;
      if (token && taskId) return () => identifyByTask(broker, taskId, token);
      const byCommand = local?.identifyBy?.(credentials);
      if (byCommand) return byCommand;
      // Where everyone is trusted, the local token that a Node client sends unasked must not narrow what that client may do.
      if (local && !takesNamesOnTrust) {
        const program = programBy(local, credentials);
        if (program) return program;
        if (!authenticate) return () => Promise.reject(needsLocalToken(token));
      }
      const onHookError = (error: unknown): void => api.onError(withoutCredentials(error, credentials));
      const identify = identifyBy(authenticate && keepingTokenDates(authenticate), credentials, onHookError);
      // `api.identify` refuses a revoked person. That must happen here, or their connection would stop counting as a stranger's.
      return () => api.identify(identify);
    },
  };
}
