import { toError } from '@askuser/core';
import { isSameSecret } from '@askuser/core/local';
import { Hono } from 'hono';
import { bearerIn, type Caller, type Identify } from '../../access/access.ts';
import { payerOf } from '../../access/payer.ts';
import type { Network } from '../../admission/network.ts';
import { admittingBy } from '../../admission/strangers.ts';
import { procedures } from '../../api/procedures.ts';
import { Holding } from '../../budgets/holding.ts';
import { type Tab, WEIGHTS } from '../../budgets/tab.ts';
import { isLinkToken } from '../../links/tokens.ts';
import { type LocalAccess, needsLocalToken } from '../../local/local-access.ts';
import { answerWithRouter } from '../../trpc/router.ts';
import { withinLimit } from './body.ts';
import type { Arrival, HttpEnv } from './env.ts';
import { withTab } from './fetch-tab.ts';
import { type Monitoring, serveMonitoring } from './monitoring.ts';
import { answerOwnCall } from './own-calls.ts';
import { errorResponse, isEventStream, isJson, notJson, withRetryAfter } from './responses.ts';
import { serveRest } from './rest/serve.ts';

export type HttpHandler = (request: Request, arrival: Arrival) => Promise<Response>;

// tRPC is at /trpc, and at the base too, so that one URL serves every kind of tRPC link.
const firstProcedure = [...new Set([...procedures.keys()].map((path) => path.replace(/\..+/, '\\.\\w+')))].join('|');
const procedurePath = new RegExp(`^/(?:trpc/)?((?:${firstProcedure})(?:,[\\w.,]+)?)$`);

/** Whether a path, below the base, is one that the server answers. */
export function isOwnPath(path: string): boolean {
  return /^\/(trpc\/|v1\/|healthz$|metrics$)/.test(path) || procedurePath.test(path);
}

export function toBasePath(path = ''): string {
  return `/${path}`.replace(/\/+/g, '/').replace(/\/$/, '');
}

/** The part of a path below the base, or undefined if it is elsewhere. */
export function pathBelow(basePath: string, path: string): string | undefined {
  return path === basePath || path.startsWith(`${basePath}/`) ? path.slice(basePath.length) || '/' : undefined;
}

export function createHttpHandler(network: Network, monitoring: Monitoring): HttpHandler {
  const { api, guard, hasLinks, local, identifyBy } = network;
  const app = new Hono<HttpEnv>({
    getPath: (request, options) => pathBelow(options?.env?.basePath ?? '', new URL(request.url).pathname) ?? '//',
  });

  app.use(async (c, next) => {
    const { headers, url } = c.req.raw;
    const origin = c.req.header('origin');
    const header = (name: string): string | undefined =>
      c.req.header(name) ?? (name === 'host' ? new URL(url).host : undefined);
    const token = bearerIn(headers);
    const refusal = guard({ ...c.env, header, isForLink: hasLinks && isForLink(c.req, token) });
    if (refusal) return errorResponse(refusal);
    const { tab, stranger } = c.env;
    const admit = (caller: Caller): void => {
      tab.payAs(payerOf(caller));
      stranger?.admit();
    };
    c.set('identify', admittingBy(identifyBy({ token, headers }), tab, admit));

    if (c.req.method === 'OPTIONS') c.res = preflight(c.req.header('access-control-request-headers'));
    else await next();
    c.header('x-content-type-options', 'nosniff');
    if (!c.res.headers.has('cache-control')) c.header('cache-control', 'no-store');
    if (origin === undefined) return;
    c.header('access-control-allow-origin', origin);
    c.header('access-control-allow-credentials', 'true');
    c.header('access-control-expose-headers', 'retry-after');
    c.header('vary', 'origin', { append: true });
  });

  app.use(async (c, next) => {
    const { stranger, tab } = c.env;
    tab.take('open', WEIGHTS.request);
    const body = new Holding(tab, 'input');
    let held = 0;
    const hold = (bytes: number): void => {
      const refusal = body.resize(held + bytes);
      if (refusal) throw refusal;
      held += bytes;
      stranger?.hold(bytes);
    };
    // Authenticates before the body is read, so that the body counts as its sender's, and as a stranger's only if they are refused.
    if (c.req.method !== 'GET') c.set('identify', await checkedAhead(c.var.identify));
    try {
      const bounded = await withinLimit(c.req.raw, api.limits.maxBodyBytes, hold);
      if (bounded instanceof Response) return bounded;
      c.req.raw = bounded;
      await tab.turnToParse(held + bounded.url.length);
      return await next();
    } finally {
      stranger?.hold(-held);
    }
  });

  serveRest(app, api);
  serveMonitoring(app, network, monitoring);
  if (local) serveLocalRoutes(app, local);

  app.all('*', async (c) => {
    const request = c.req.raw;
    const paths = procedurePath.exec(c.req.path)?.[1];
    if (paths === undefined) {
      const message = 'The askuser server has no such route.';
      return (await c.env.fallback?.(request)) ?? errorResponse(toError({ code: 'not_found', message }));
    }
    // tRPC would also run a mutation from a multipart form, which any site can send.
    if (request.method === 'POST' && !isJson(request)) return notJson();
    const peer = { api, identify: c.var.identify, tab: c.env.tab, isAllAtOnce: true };
    const own = c.req.query('batch') ? undefined : answerOwnCall(request, paths, peer);
    return own ?? answerWithRouter(request, c.env.basePath + c.req.path.slice(0, -paths.length - 1), peer);
  });

  app.onError((thrown, c) => {
    // A caller that hangs up in the middle of its body is no failure of the server's, and reads no reply.
    if (c.req.raw.signal.aborted) return new Response(null, { status: 400 });
    const error = api.toPublicError(thrown);
    return withRetryAfter(errorResponse(error), error, api.now());
  });
  async function answer(request: Request, arrival: Arrival, tab: Tab): Promise<Response> {
    const response = await app.fetch(request, { ...arrival, tab });
    // An event stream finds out who calls only once it is read.
    if (!isEventStream(response)) tab.turnAway();
    return response;
  }
  return (request, arrival) =>
    arrival.tab ? answer(request, arrival, arrival.tab) : withTab(api.budgets, (tab) => answer(request, arrival, tab));
}

function serveLocalRoutes(app: Hono<HttpEnv>, { token, routes = [] }: LocalAccess): void {
  for (const { method, path, isOpen, handle } of routes) {
    app.on(method, path, (c) => {
      const given = bearerIn(c.req.raw.headers);
      if (!isOpen && !isSameSecret(given, token)) throw needsLocalToken(given);
      return handle(c.req.raw, c.var.identify);
    });
  }
}

/** A call that a link's token will be checked for, or a request for the page that a link opens. */
function isForLink({ method, path }: { method: string; path: string }, token: string | undefined): boolean {
  if (path.startsWith('/local/')) return false;
  if (!isOwnPath(path)) return method === 'GET' || method === 'HEAD';
  return isLinkToken(token) && path !== '/healthz' && path !== '/metrics';
}

/** Authenticates now, and keeps the outcome for the route, which words a refusal in its own protocol. */
async function checkedAhead(identify: Identify): Promise<Identify> {
  const outcomes = [Promise.resolve(identify())];
  await Promise.allSettled(outcomes);
  return () => outcomes.pop() ?? identify();
}

function preflight(requestedHeaders: string | undefined): Response {
  const headers = {
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': requestedHeaders ?? 'authorization, content-type',
    'access-control-max-age': '7200',
  };
  return new Response(null, { status: 204, headers });
}
