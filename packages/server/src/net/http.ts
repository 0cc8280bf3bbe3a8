import { type AskUserError, invalid, issueAt, overLimit, toError } from '@askuser/core';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Credentials, Identify } from '../api/access.ts';
import type { Api } from '../api/api.ts';
import { router } from '../api/router.ts';
import type { Guard } from './guard.ts';
import { errorResponse } from './responses.ts';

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
export type HttpHandler = (request: Request, arrival: Arrival) => Promise<Response>;

// tRPC is at /trpc, and at the base too, so that one URL serves every kind of link.
const procedurePath = /^\/(?:trpc\/)?((?:batch|userFeed|agentFeed|(?:questions|tasks)\.\w+)(?:,[\w.,]+)?)$/;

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

export function createHttpHandler({ api, guard, identifyBy }: Entrance): HttpHandler {
  const { maxBodyBytes, maxBatchSize } = api.limits;
  const app = new Hono<HttpEnv>({
    getPath: (request, options) => pathBelow(options?.env?.basePath ?? '', new URL(request.url).pathname) ?? '//',
  });

  app.use(async (c, next) => {
    const { headers, url } = c.req.raw;
    const origin = c.req.header('origin');
    const host = c.req.header('host') ?? new URL(url).host;
    const refusal = guard({ ...c.env, host, origin, forwardedFor: c.req.header('x-forwarded-for') });
    if (refusal) return errorResponse(refusal);
    const token = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    c.set('identify', identifyBy({ token, headers }));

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

  app.use(bodyLimit({ maxSize: maxBodyBytes, onError: (c) => errorResponse(tooLarge(c.req.raw, maxBodyBytes), 413) }));

  app.all('*', async (c) => {
    const request = c.req.raw;
    const procedures = procedurePath.exec(c.req.path)?.[1];
    if (procedures === undefined) {
      const message = 'The askuser server has no such route.';
      return (await c.env.fallback?.(request)) ?? errorResponse(toError({ code: 'not_found', message }));
    }
    // tRPC would also run a mutation from a multipart form, which any site can send.
    if (request.method === 'POST' && !/^application\/json\b/i.test(c.req.header('content-type') ?? '')) {
      return errorResponse(toError(invalid([issueAt('Content-Type', 'must be application/json.')])), 415);
    }
    return fetchRequestHandler({
      router,
      req: request,
      endpoint: c.env.basePath + c.req.path.slice(0, -procedures.length - 1),
      // A feed's input can be too long for a URL, so subscriptions are POSTed.
      allowMethodOverride: true,
      maxBatchSize,
      createContext: () => ({ api, identify: c.var.identify, subscriptions: 0 }),
    });
  });

  app.onError((error) => errorResponse(api.toPublicError(error)));
  return async (request, arrival) => app.fetch(request, arrival);
}

function preflight(requestedHeaders: string | undefined): Response {
  const headers = {
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': requestedHeaders ?? 'authorization, content-type',
    'access-control-max-age': '7200',
  };
  return new Response(null, { status: 204, headers });
}

function tooLarge(request: Request, limit: number): AskUserError {
  const declared = Number(request.headers.get('content-length'));
  return toError(
    invalid([overLimit('body', limit, declared || limit + 1, declared ? 'bytes long' : 'bytes long or more')]),
  );
}
