import { type BreakerSettings, type Clock, invalidAt, type Known } from '@askuser/core';
import type { Authenticate } from '../access/access.ts';
import type { GroupsOption } from '../broker/groups/look-up.ts';
import type { Channel } from '../channels/channel.ts';
import type { Limits } from '../limits.ts';
import type { LinkOptions } from '../links/settings.ts';
import type { ServerEvent } from '../observe/events.ts';
import type { ProfileSource } from '../profiles/profiles.ts';
import type { ProofOptions } from '../proofs/keys.ts';
import type { Store } from '../stores/store.ts';
import type { WebhookSource } from '../webhooks/by-tenant.ts';
import type { WebhookOptions } from '../webhooks/receivers.ts';

/** The options of `createAskUserServer`. */
export interface ServerOptions extends FetchOptions {
  /** Where everything is kept: `sqliteStore`, `postgresStore`, or `memoryStore`, which a restart empties. The server opens and closes it. */
  store: Store;
  /** Says who a caller is. `listen` and `attach` need this, `trustLocalCallers` or `trustAllCallers`. */
  authenticate?: Authenticate;
  /**
   * With no `authenticate`, believes any name that a caller on this machine gives, so every account on it can read and
   * answer. Not for use behind a proxy, which can make any caller look local. The caller's address, `Host` and any
   * forwarding header must be loopback. `fetch` sees no address, and so refuses everyone.
   */
  trustLocalCallers?: boolean;
  /** Origins besides the server's own whose pages may call it, such as `https://app.example.com`. */
  allowedOrigins?: readonly string[];
  /**
   * Gives the people who are in a group now, 200 at most. It is called whenever one of them reads or responds to a pending
   * question of that group. If it throws, or gives anything but a list of names, that call is `unavailable`.
   */
  groups?: GroupsOption;
  /** Timeouts, quotas and sizes. Give only those that should differ from their defaults. */
  limits?: Partial<Limits>;
  /** How many expiries in a row stop agents from asking a person in a workflow, and for how long. */
  breaker?: Partial<BreakerSettings>;
  /**
   * Each is told when a question is asked or settled, and when a task is parked or ends. A function gives a tenant's own, 10
   * at most, and is asked afresh for each message. The server posts to any URL, so vet those that customers enter.
   */
  webhooks?: readonly WebhookOptions[] | WebhookSource;
  /**
   * Gives a person's `displayName` and `locale`, for pages and channels. Each is remembered for a minute. If it fails or is
   * slow, they are shown by their user name, and spoken to in the default language.
   */
  profiles?: ProfileSource;
  /** Ways to reach people who have no page open. With any, the server opens its store at once, in order to listen. */
  channels?: readonly Channel[];
  /** Turns on links, each of which lets one person answer one question with no sign-in. */
  links?: LinkOptions;
  /** Gives each approval a signed `proof`, which a service checks with `verifyProof` and the public key. */
  proofs?: ProofOptions | undefined;
  /** Hears of what this server commits, of webhooks and of failures. Without it, failures go to `console.error`. */
  onEvent?: (event: ServerEvent) => unknown;
  /** The bearer token for `/metrics`, which counts all tenants. With `authenticate` and no token, nobody may read it. */
  metricsToken?: string | undefined;
  /** Governs deadlines, pauses and leases. By default the database's time on PostgreSQL, else this machine's. */
  clock?: Clock;
}

/** The options of `server.fetch`. */
export interface FetchOptions {
  /** The path under which the routes are, such as `/api/askuser`. */
  basePath?: string;
  /** With no `authenticate`, serves every caller and takes their names on trust. Only for use behind your own guard. */
  trustAllCallers?: boolean;
}

/** The options of `server.listen`. */
export interface ListenOptions {
  /** 7411 by default. 0 takes a free one. */
  port?: number;
  /** `127.0.0.1` by default. */
  host?: string;
  /** Answers the requests that are not askuser's, such as for your page. Undefined gives a 404. */
  fallback?: (request: Request) => Response | undefined | Promise<Response | undefined>;
}

export const knownFetchOptions: Known<FetchOptions> = { basePath: 1, trustAllCallers: 1 };

export const knownServerOptions: Known<ServerOptions> = {
  ...knownFetchOptions,
  store: 1,
  authenticate: 1,
  trustLocalCallers: 1,
  allowedOrigins: 1,
  groups: 1,
  limits: 1,
  breaker: 1,
  webhooks: 1,
  profiles: 1,
  channels: 1,
  links: 1,
  proofs: 1,
  onEvent: 1,
  metricsToken: 1,
  clock: 1,
};

export function requireStore(options: ServerOptions | undefined): void {
  if (typeof options?.store?.commit === 'function') return;
  const problem =
    'is required. Give sqliteStore({ path }) or postgresStore({ url }), or memoryStore() if a restart may lose everything.';
  throw invalidAt('store', problem);
}

/** A server on the network must be told whom to believe. */
export function requireAccessRule({ authenticate, trustLocalCallers, trustAllCallers }: ServerOptions): void {
  if (authenticate !== undefined || trustLocalCallers === true || trustAllCallers === true) return;
  const problem =
    'is required for listen() and attach(). Give it to createAskUserServer, or give trustLocalCallers: true if every account on this machine may answer and no proxy leads here.';
  throw invalidAt('authenticate', problem);
}
