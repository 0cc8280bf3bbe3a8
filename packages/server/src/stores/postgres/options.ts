import { checkOptions, DAY_MS, type Issue, issueAt, throwIfInvalid } from '@askuser/core';

/** What the store uses of a `pg.Pool`, so that you need no types for `pg`. */
export interface PostgresPool {
  connect(): Promise<PostgresPoolClient>;
  on(event: 'error', listener: (error: Error) => void): unknown;
  off(event: 'error', listener: (error: Error) => void): unknown;
  /** The store listens for other servers' commits on one connection of its own, made with these. */
  readonly options?: object;
}

/** What the store uses of a connection from a `pg.Pool`. */
export interface PostgresPoolClient extends Pick<PostgresPool, 'on' | 'off'> {
  query(config: { text: string }): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
}

/** The options of `postgresStore`. */
export interface PostgresStoreOptions {
  /** Such as `postgres://user:password@host/database`. Give this or `pool`. */
  url?: string | undefined;
  /** Your app's `pg.Pool`. The store never ends it. */
  pool?: PostgresPool;
  /**
   * Where to listen for other servers' commits: a direct URL, if `url` or `pool` goes through a transaction pooler; or
   * false, to learn of them only by polling. By default, where `url` or `pool` connects.
   */
  listenUrl?: string | false | undefined;
  /** The schema for the store's tables, created if need be. `askuser` by default. */
  schema?: string;
  /** Whether to create and upgrade the tables. With false, they must be up to date already. True by default. */
  migrate?: boolean;
  /** How long the database has to give a connection, and then to answer a query. 10 s by default. */
  timeoutMs?: number;
}

export type Settings = PostgresStoreOptions & Required<Pick<PostgresStoreOptions, 'schema' | 'migrate' | 'timeoutMs'>>;

// PostgreSQL would silently cut a longer name short, and two stores could end up in one schema.
const longestNameBytes = 63;

export function resolveOptions(options: PostgresStoreOptions = {}): Settings {
  checkOptions(options, { url: 1, pool: 1, listenUrl: 1, schema: 1, migrate: 1, timeoutMs: 1 });
  const { url, pool, listenUrl, schema = 'askuser', migrate = true, timeoutMs = 10_000 } = options;
  const issues: Issue[] = [];
  const check = (isValid: boolean, field: string, problem: string): void => {
    if (!isValid) issues.push(issueAt(field, problem));
  };
  check((url === undefined) !== (pool === undefined), 'url', 'or pool is required, and not both.');
  // Never repeats the URL, which holds a password.
  const urlShape = 'postgres://user:password@host:5432/database, with any of / ? # in the password percent-encoded.';
  check(url === undefined || isConnectionUrl(url), 'url', `must look like ${urlShape}`);
  check(
    listenUrl === undefined || listenUrl === false || isConnectionUrl(listenUrl),
    'listenUrl',
    `must be false, or look like ${urlShape}`,
  );
  check(pool === undefined || isPool(pool), 'pool', 'must be a pg.Pool.');
  check(
    typeof schema === 'string' &&
      /^[^\0\p{Surrogate}]+$/u.test(schema) &&
      Buffer.byteLength(schema) <= longestNameBytes,
    'schema',
    `must be a name of 1 to ${longestNameBytes} bytes.`,
  );
  check(typeof migrate === 'boolean', 'migrate', 'must be true or false.');
  check(timeoutMs >= 1 && timeoutMs <= DAY_MS, 'timeoutMs', 'must be a number of milliseconds, from 1 to a day.');
  throwIfInvalid(issues);
  return {
    url: url?.trim(),
    pool,
    listenUrl: listenUrl === false ? false : listenUrl?.trim(),
    schema,
    migrate,
    timeoutMs,
  };
}

function isConnectionUrl(url: unknown): boolean {
  if (typeof url !== 'string' || !/^\s*(postgres(ql)?:\/\/|socket:|\/)/i.test(url)) return false;
  // A bare / ? or # ends the host early, and what is left of the password would be taken for a port or a database,
  // which errors do name.
  if (/^[^/]*\/\/[^/?#@]*:[^/?#@]*([/#][^?]*|\?[^=]*)@/.test(url)) return false;
  // `pg` allows a user with no host, for a socket that is named in the query.
  return URL.canParse(url.replace('@/', '@localhost/'), 'postgres://localhost');
}

/** A `pg.Client` has `connect` too, but can do so only once. */
function isPool(pool: PostgresPool | null): boolean {
  return typeof pool?.connect === 'function' && typeof pool.on === 'function' && !('connectionParameters' in pool);
}
