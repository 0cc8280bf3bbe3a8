import type { Identify } from '../../access/access.ts';
import type { Stranger } from '../../admission/strangers.ts';
import type { Tab } from '../../budgets/tab.ts';

/** How a request arrived. */
export interface Arrival {
  /** The path under which the server is mounted: empty, or with a leading slash and no trailing one. */
  basePath: string;
  /** The caller's address. A fetch handler sees none. */
  peer: string | undefined;
  /** A Node server gives one, and closes it once the response has left. */
  tab?: Tab;
  /** Its connection, if that is one of `listen` and has not authenticated. */
  stranger?: Stranger;
  trustAllCallers?: boolean;
  /** Answers what no route does. */
  fallback?: (request: Request) => Response | undefined | Promise<Response | undefined>;
}

export type HttpEnv = { Bindings: Arrival & { tab: Tab }; Variables: { identify: Identify } };
