import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { checkOptions, DEFAULT_NAME, misspellingsIn, throwIfInvalid } from '@askuser/core';
import { checkPrincipal } from './access/access.ts';
import { createNetwork } from './admission/network.ts';
import { Api, withApi } from './api/api.ts';
import { Broker, closedError } from './broker/broker.ts';
import { audience } from './broker/changes/audiences.ts';
import { readMembers } from './broker/groups/look-up.ts';
import { nameOf } from './broker/rows/names.ts';
import { AddressBook } from './channels/address-book.ts';
import { startChannels } from './channels/engine.ts';
import { Eraser } from './erasing/eraser.ts';
import type { AskUserServer } from './host/askuser-server.ts';
import { auditForHost } from './host/audit.ts';
import { erase } from './host/erase.ts';
import { fileForHost } from './host/file.ts';
import { groupChanged } from './host/group-changed.ts';
import {
  knownFetchOptions,
  knownServerOptions,
  requireAccessRule,
  requireStore,
  type ServerOptions,
} from './host/options.ts';
import { prune } from './host/prune.ts';
import { revoke } from './host/revoke.ts';
import { resolveBreaker, resolveLimits } from './limits.ts';
import { Links } from './links/links.ts';
import { linkFor, toLinkSettings } from './links/settings.ts';
import type { LinkPayload } from './links/tokens.ts';
import type { LocalAccess } from './local/local-access.ts';
import { commandsKeeper, trustingKeeper } from './local/port-keeper.ts';
import { LookUps } from './look-ups/look-ups.ts';
import { taskEndingsTopic } from './notices/task-endings.ts';
import { eventFor, type ServerEvent } from './observe/events.ts';
import { Metrics } from './observe/metrics.ts';
import { probe, statsOf } from './observe/monitor.ts';
import { createReporter } from './observe/reporter.ts';
import { Profiles } from './profiles/profiles.ts';
import { Notary, unproven } from './proofs/notary.ts';
import { createHttpHandler, toBasePath } from './transports/http/handler.ts';
import { attach, listen } from './transports/node-server.ts';
import { servePort } from './transports/ports.ts';
import { Sockets } from './transports/sockets.ts';
import { webhookTopics } from './webhooks/topics.ts';

export const DEFAULT_PORT = 7411;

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
  const { clock, store, metricsToken } = options;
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
  const lookUps = new LookUps(limits.lookUpTimeoutMs, onError);
  const notary = options.proofs === undefined ? undefined : new Notary(options.proofs);
  const broker: Broker = new Broker({
    notary,
    store,
    clock,
    breaker: resolveBreaker(options.breaker),
    pollMs: limits.pollMs,
    leaseMs: limits.leaseMs,
    topics: webhookTopics(options.webhooks, { limits, lookUps, links: linkSettings, now, report }),
    membersOf: options.groups === undefined ? undefined : lookUps.guard('groups', options.groups, readMembers),
    requireGroup: local?.requireGroup,
    onErasedParent: (task) => eraser.eraseLateChildren(task),
    onCommit(steps) {
      for (const step of steps) {
        const event = eventFor(step, now());
        if (event) report(event);
        const trouble = notary && event?.type === 'question.settled' && unproven(step.after);
        if (trouble) onError(trouble);
      }
    },
    onError,
  });
  const trustsEveryone = async (): Promise<boolean> =>
    !options.authenticate &&
    (local ? !(await local.hasPrincipals?.()) : Boolean(options.trustLocalCallers || options.trustAllCallers));
  broker.addTopic(taskEndingsTopic({ broker, limits, trustsEveryone, onError }));
  const eraser: Eraser = new Eraser(broker, options.channels ?? [], onError);
  const forChannels = { store, limits, slowTenants: lookUps.slowTenants, onError };
  const addresses = new AddressBook(options.channels ?? [], { ...forChannels, clock: broker.clock });
  const aliasesOf = options.channels?.length ? addresses.aliasesOf.bind(addresses) : undefined;
  const profiles = options.profiles === undefined ? undefined : new Profiles(options.profiles, lookUps, broker.clock);
  const api = new Api(broker, limits, onError, aliasesOf, profiles);
  const links = new Links(linkSettings, broker, limits, addresses);
  const network = createNetwork(options, { api, broker, links, hasLinks: linkSettings !== undefined, local });
  const onProbeError = (error: unknown): void => void (closing || onError(error));
  const statsIfUp = probe(() => server.stats(), onProbeError);
  const monitoring = {
    isStoreUp: probe(() => broker.ping(), onProbeError),
    metrics: () => server.metrics(),
    metricsToken,
  };
  const keeper = local ? commandsKeeper(local) : network.takesNamesOnTrust ? trustingKeeper : undefined;
  const handlers = { http: createHttpHandler(network, monitoring), sockets: new Sockets(network), network, keeper };
  const stops = new Set<() => unknown>();
  let closing: Promise<void> | undefined;

  const linkTo = linkSettings && ((payload: LinkPayload) => linkFor(linkSettings, payload));
  // The channels start last, so that a bad option cannot throw with them running.
  const channels = startChannels(options.channels, { ...forChannels, broker, linkTo, aliasesOf, profiles });

  async function close(): Promise<void> {
    // The channels stop while the store is open, so that another server can take over their listening at once.
    if (channels) await channels.stop();
    addresses.close();
    lookUps.close();
    const brokerClosed = broker.close();
    api.streams.close();
    api.budgets.pace.close();
    try {
      await brokerClosed;
    } finally {
      // Lets the replies to the last commits go out first.
      await yieldToLoop();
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
      const response = await handlers.http(request, {
        basePath: toBasePath(given?.basePath ?? options.basePath),
        trustAllCallers: given?.trustAllCallers,
        peer: undefined,
      });
      // The host's own close waits for every connection, and a client that keeps trying would keep this one open for ever.
      if (closing) response.headers.set('connection', 'close');
      return response;
    },

    acceptPort(port, principal) {
      if (closing) throw closedError();
      const stop = servePort(api, port, principal ? checkPrincipal(principal) : 'trusted', () => stops.delete(stop));
      stops.add(stop);
      return stop;
    },

    linkTo: (id, given) => links.linkTo(id, given),

    audit: (query) => auditForHost(broker, query),

    file: (id, index, given) => fileForHost(broker, id, index, given),

    stats: async () => ({
      ...(await statsOf(broker, { connections: handlers.sockets.count, subscriptions: api.streams.count })),
      ...(channels && { channels: channels.health() }),
    }),

    metrics: async () => metrics.render(await statsIfUp(), channels?.health()),

    isWatching: (user, tenant = DEFAULT_NAME) => broker.hasMember(audience.person(nameOf('question', tenant, user))),

    sendPending: async (user, tenant = DEFAULT_NAME) => channels?.sendPending({ user, tenant }),

    groupChanged: (name) => groupChanged(broker, name),

    sweep: () => broker.sweep(),

    async flush() {
      const since = now();
      await broker.flush();
      // Time that the app keeps does not pass by waiting.
      await channels?.finishFlush(since, clock === undefined);
    },

    prune: (given) => prune(broker, given),

    erase: (given) => erase(broker, eraser, given),

    revoke: (person) => revoke(broker, person),

    close() {
      closing ??= close();
      return closing;
    },
  };
  return withApi(server, api);
}
