import type { Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  checkOptions,
  DEFAULT_NAME,
  issueAt,
  misspellingsIn,
  type Page,
  type PortLike,
  type Question,
  throwIfInvalid,
} from '@askuser/core';
import { readTaskToken } from '@askuser/core/local';
import { checkPrincipal, identifyBy, type Principal } from './access/access.ts';
import { keepingTokenDates } from './access/signed-tokens.ts';
import { Api, withApi } from './api/api.ts';
import { type AuditQuery, auditForHost } from './audit.ts';
import { Broker, closedError } from './broker/broker.ts';
import { audience } from './broker/changes/audiences.ts';
import { nameOf } from './broker/rows.ts';
import { AddressBook } from './channels/address-book.ts';
import { startChannels } from './channels/engine.ts';
import { resolveBreaker, resolveLimits } from './limits.ts';
import { Links, type LinkToOptions } from './links/links.ts';
import { linkFor, toLinkSettings } from './links/settings.ts';
import { isLinkToken, type LinkPayload } from './links/tokens.ts';
import { type LocalAccess, needsLocalToken, programBy } from './local/local-access.ts';
import { commandsKeeper, trustingKeeper } from './local/port-keeper.ts';
import { identifyByTask } from './local/task-tokens.ts';
import { createGuard } from './net/guard.ts';
import { attach, listen } from './net/hosts.ts';
import { createHttpHandler, toBasePath } from './net/http.ts';
import type { Network } from './net/network.ts';
import { servePort } from './net/ports.ts';
import { Sockets } from './net/sockets.ts';
import { Strangers } from './net/strangers.ts';
import { eventFor, type ServerEvent } from './observe/events.ts';
import { Metrics } from './observe/metrics.ts';
import { probe, type Stats, statsOf } from './observe/monitor.ts';
import { createReporter, withoutCredentials } from './observe/reporter.ts';
import {
  type FetchOptions,
  knownFetchOptions,
  knownServerOptions,
  type ListenOptions,
  requireAccessRule,
  requireStore,
  type ServerOptions,
} from './options.ts';
import { revoke } from './revoke.ts';
import { toReceivers } from './webhooks/receivers.ts';
import { webhookTopic } from './webhooks/topic.ts';

export const DEFAULT_PORT = 7411;

export interface AskUserServer {
  /** Opens the store, and serves HTTP and WebSocket on one port. Rejects `invalid` with no `authenticate` and no option that says whom to trust. */
  listen(options?: ListenOptions): Promise<{ url: string }>;
  /** Shares an app's Node server, under `path` (`/askuser` by default). Returns a function that detaches. Throws as `listen` rejects. */
  attach(httpServer: Server, options?: { path?: string }): () => void;
  /** A fetch handler, for Hono, Next.js and the like. It serves HTTP only, so clients use `httpTransport`. */
  fetch(request: Request, options?: FetchOptions): Promise<Response>;
  /** Serves a `messagePortTransport` as `principal`, or with none on trust. Returns a function that stops. */
  acceptPort(port: PortLike, principal?: Principal): () => void;
  /**
   * An address at which this person can answer this one question with no sign-in, and so can whoever else gets it.
   * Rejects `not_found` unless they have been asked, and `invalid` on a server with no `links`.
   */
  linkTo(id: string, options?: LinkToOptions): Promise<string>;
  /**
   * A page of one tenant's questions, each once, newest first. With a filter, a page may be short or empty and still have
   * a `nextCursor`. Rejects `invalid` for a bad query, or if the store has no `scan`.
   */
  audit(query?: AuditQuery): Promise<Page<Question>>;
  stats(): Promise<Stats>;
  /** What `/metrics` serves, in Prometheus's text format. It counts all tenants. */
  metrics(): Promise<string>;
  /** Whether this user has a page or another client open on this server. Other servers on the store are not asked. */
  isWatching(user: string, tenant?: string): boolean;
  /** Has each channel send this user the waiting questions that it has not sent. Call it when they gain an address. */
  sendPending(user: string, tenant?: string): Promise<void>;
  /** Commits all that has fallen due. A running server does so by itself; call it where timers are frozen. */
  sweep(): Promise<void>;
  /**
   * Tries each webhook and channel message that is due or under way, and resolves when it has, also if it fails. Await it before
   * `close()` in a process that is about to exit or be frozen. Rejects `unavailable` if the store is down, or on closing.
   */
  flush(): Promise<void>;
  /**
   * Deletes the questions and tasks that ended before this instant, which frees their keys. `deleted` counts rows of the
   * store, and so also those that go with them, such as idle breakers, claims and channels' receipts.
   */
  prune(options: { before: Date | number }): Promise<{ deleted: number }>;
  /**
   * Ends a person's grants, the links and chat buttons of all that they have been asked, and the signed tokens issued to
   * them so far. Other servers on the store follow within `limits.pollMs`. Your own `authenticate` must drop them itself.
   */
  revoke(person: { user: string; tenant?: string }): Promise<void>;
  /** Finishes the commits under way, then ends every connection and closes the store. */
  close(): Promise<void>;
}

/**
 * Returns at once. The store opens on first use, or in `listen()`. Throws `invalid` for a bad option.
 *
 * @example
 * const server = createAskUserServer({ store, authenticate });
 * await server.listen({ port: 7411 });
 */
export function createAskUserServer(options: ServerOptions): AskUserServer {
  return createServerWith(options, undefined);
}

/** The same server, with what the askuser command adds to it. */
export function createServerWith(options: ServerOptions, local: LocalAccess | undefined): AskUserServer {
  checkOptions(options, knownServerOptions);
  requireStore(options);
  const { clock, store, authenticate, allowedOrigins = [], metricsToken } = options;
  const limits = resolveLimits(options.limits);
  const linkSettings = toLinkSettings(options.links);
  const now = (): number => broker.clock.now();
  const metrics = new Metrics();
  const tellOperator = createReporter(options.onEvent, now);
  const report = (event: ServerEvent): void => {
    metrics.count(event);
    tellOperator(event);
  };
  const onError = (error: unknown): void => report({ type: 'error', at: new Date(now()), error });
  const broker: Broker = new Broker({
    store,
    clock,
    breaker: resolveBreaker(options.breaker),
    pollMs: limits.pollMs,
    leaseMs: limits.leaseMs,
    topics: toReceivers(options.webhooks, linkSettings).map((receiver) =>
      webhookTopic(receiver, limits.webhookTimeoutMs, (event) => report({ ...event, at: new Date(now()) })),
    ),
    onCommit(steps) {
      for (const step of steps) {
        const event = eventFor(step, now());
        if (event) report(event);
      }
    },
    onError,
  });
  const addresses = new AddressBook(options.channels ?? [], { store, clock: broker.clock, limits, onError });
  const aliasesOf = options.channels?.length ? addresses.aliasesOf.bind(addresses) : undefined;
  const api = new Api(broker, limits, onError, aliasesOf);
  const links = new Links(linkSettings, broker, limits, addresses);
  const strangers = new Strangers(limits);
  const isToldToTrust = options.trustLocalCallers === true || options.trustAllCallers === true;
  const takesNamesOnTrust = authenticate === undefined && (isToldToTrust || !local);
  const network: Network = {
    api,
    strangers,
    guard: createGuard(allowedOrigins, authenticate !== undefined || options.trustAllCallers === true),
    hasLinks: linkSettings !== undefined,
    local,
    identifyBy(credentials) {
      const { token } = credentials;
      if (isLinkToken(token)) return () => links.identify(token);
      const taskId = readTaskToken(token)?.taskId;
      if (token && taskId) return () => identifyByTask(broker, taskId, token);
      const byCommand = local?.identifyBy?.(credentials);
      if (byCommand) return byCommand;
      // Where everyone is trusted, the local token that a Node client sends unasked must not make it less than that.
      if (local && !takesNamesOnTrust) {
        const program = programBy(local, credentials);
        if (program) return program;
        if (!authenticate) return () => Promise.reject(needsLocalToken(token));
      }
      const onHookError = (error: unknown): void => onError(withoutCredentials(error, credentials));
      const identify = identifyBy(authenticate && keepingTokenDates(authenticate), credentials, onHookError);
      // Here too, so that the connection of someone who was revoked stays a stranger's.
      return () => api.identify(identify);
    },
  };
  const onProbeError = (error: unknown): void => void (closing || onError(error));
  const statsIfUp = probe(() => server.stats(), onProbeError);
  const monitoring = {
    isStoreUp: probe(() => broker.ping(), onProbeError),
    metrics: () => server.metrics(),
    metricsToken,
    takesNamesOnTrust,
    localToken: local?.token,
  };
  const keeper = local ? commandsKeeper(local) : takesNamesOnTrust ? trustingKeeper : undefined;
  const handlers = {
    http: createHttpHandler(network, monitoring),
    sockets: new Sockets(network),
    strangers,
    limits,
    keeper,
  };
  const stops = new Set<() => unknown>();
  let closing: Promise<void> | undefined;

  const linkTo = linkSettings && ((payload: LinkPayload) => linkFor(linkSettings, payload));
  // Last, so that no bad option leaves them running.
  const channels = startChannels(options.channels, { broker, store, limits, linkTo, aliasesOf, onError });

  async function close(): Promise<void> {
    // While the store is open, so that another server can take over their listening at once.
    if (channels) await channels.stop();
    addresses.close();
    const brokerClosed = broker.close();
    api.streams.close();
    try {
      await brokerClosed;
    } finally {
      // Lets the replies to the last commits go out first.
      await nextTurn();
      handlers.sockets.close();
      await Promise.all([...stops].map((stop) => stop()));
    }
  }

  const server: AskUserServer = {
    async listen(given = {}) {
      checkOptions(given, { port: 1, host: 1, fallback: 1 });
      const { port = DEFAULT_PORT, host = '127.0.0.1', fallback } = given;
      if (!local) requireAccessRule(options);
      await broker.open();
      const { url, stop } = await listen(handlers, { port, host, fallback, basePath: toBasePath(options.basePath) });
      if (closing) throw await stop().then(closedError);
      stops.add(stop);
      return { url };
    },

    attach(httpServer, given = {}) {
      checkOptions(given, { path: 1 });
      const { path = options.basePath ?? '/askuser' } = given;
      requireAccessRule(options);
      if (closing) throw closedError();
      const detach = attach(handlers, httpServer, toBasePath(path));
      stops.add(detach);
      return detach;
    },

    async fetch(request, given) {
      // A runtime that is given this method as its handler passes a context of its own here.
      throwIfInvalid(misspellingsIn(given, knownFetchOptions));
      return handlers.http(request, {
        basePath: toBasePath(given?.basePath ?? options.basePath),
        trustAllCallers: given?.trustAllCallers,
        peer: undefined,
      });
    },

    acceptPort(port, principal) {
      if (closing) throw closedError();
      const stop = servePort(api, port, principal ? checkPrincipal(principal) : 'trusted', () => stops.delete(stop));
      stops.add(stop);
      return stop;
    },

    linkTo: (id, given) => links.linkTo(id, given),

    audit: (query) => auditForHost(broker, query),

    stats: () => statsOf(broker, { connections: handlers.sockets.count, subscriptions: api.streams.count }),

    metrics: async () => metrics.render(await statsIfUp()),

    isWatching: (user, tenant = DEFAULT_NAME) => broker.hasMember(audience.person(nameOf('question', tenant, user))),

    sendPending: async (user, tenant = DEFAULT_NAME) => channels?.sendPending({ user, tenant }),

    sweep: () => broker.sweep(),

    flush: () => broker.flush(),

    async prune(given) {
      checkOptions(given, { before: 1 });
      const before = given?.before;
      const instant = before instanceof Date ? before.getTime() : before;
      if (!Number.isFinite(instant)) throwIfInvalid([issueAt('before', 'must be a Date, or epoch milliseconds.')]);
      return { deleted: await broker.prune(Math.ceil(instant)) };
    },

    revoke: (person) => revoke(broker, person),

    close() {
      closing ??= close();
      return closing;
    },
  };
  return withApi(server, api);
}
