import type { Credentials, Identify } from '../access/access.ts';
import type { Api } from '../api/api.ts';
import type { LocalAccess } from '../local/local-access.ts';
import type { Guard } from './guard.ts';
import type { Strangers } from './strangers.ts';

/** What every way in from the network needs. */
export interface Network {
  readonly api: Api;
  readonly guard: Guard;
  readonly strangers: Strangers;
  readonly hasLinks: boolean;
  readonly local: LocalAccess | undefined;
  identifyBy(credentials: Credentials): Identify;
}
