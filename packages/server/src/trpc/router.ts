// The router that answers stock tRPC clients over HTTP, and whose type they use on sockets too.
import { initTRPC } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { connect, type Entry, type Peer } from '../api/connect.ts';
import { readyToParse } from '../json-depth.ts';
import { encodeValue } from '../wire/encode-value.ts';
import { whyUnreadable } from '../wire/errors.ts';
import { decodeInput } from '../wire/messages.ts';
import { createProcedures, type Procedures, withRefusal } from './procedures.ts';

const t = initTRPC.context<{ entry: object }>().create({
  // With `isDev`, which NODE_ENV would otherwise decide, errors carry stack traces.
  isDev: false,
  transformer: { serialize: (value: unknown): unknown => encodeValue(value), deserialize: decodeInput },
  errorFormatter: ({ shape, error }) => {
    if (error.cause instanceof SyntaxError) shape.message = whyUnreadable(error.cause);
    return withRefusal(shape, error);
  },
});

const router = t.router<Procedures>(createProcedures(t.procedure, (ctx: { entry: Entry }) => ctx.entry));

type Router = typeof router;

// An interface keeps its name in an app's declarations, where an alias would be spelled out with types that are private.
/** The type of the server's tRPC router, for a stock tRPC client. */
export interface AskUserRouter extends Router {}

/** `endpoint` is the part of the request's path before the names of its procedures. */
export async function answerWithRouter(request: Request, endpoint: string, peer: Peer): Promise<Response> {
  const { url, method, headers, signal } = request;
  const { tab } = peer;
  const req =
    method === 'POST' && tab?.hasLongInput
      ? new Request(url, { method, headers, signal, body: await tab.inSteps(readyToParse(await request.text())) })
      : request;
  const { maxBatchSize } = peer.api.limits;
  const createContext = (): { entry: Entry } => ({ entry: connect(peer) });
  // A query's input can be too long for a URL, so it may be POSTed.
  return fetchRequestHandler({ router, req, endpoint, allowMethodOverride: true, maxBatchSize, createContext });
}
