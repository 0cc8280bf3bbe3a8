import type { Credentials, Identify } from '../api/access.ts';
import type { Api } from '../api/api.ts';
import type { Guard } from './guard.ts';

/** What every way in from the network needs. */
export interface Entrance {
  readonly api: Api;
  readonly guard: Guard;
  identifyBy(credentials: Credentials): Identify;
}

/** How a request arrived. */
export interface Arrival {
  /** The path under which the server is mounted: empty, or with a leading slash and no trailing one. */
  basePath: string;
  peer: string | undefined;
  trustAllCallers?: boolean;
  /** Answers what no route does. */
  fallback?: (request: Request) => Response | undefined | Promise<Response | undefined>;
}

export type HttpEnv = { Bindings: Arrival; Variables: { identify: Identify } };

export function bearerIn(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}
