import { AskUserError, checkOptions, invalidAt, isAskUserError, type Refusal } from '@askuser/core';
import type { inferProcedureBuilderResolverOptions, TRPCDefaultErrorShape, TRPCError } from '@trpc/server';
import { identifyWith, type Principal } from '../access/access.ts';
import { apiOf } from '../api/api.ts';
import { connect, type Entry } from '../api/connect.ts';
import type { AskUserServer } from '../host/askuser-server.ts';
import { type BaseProcedure, createProcedures, type Procedures, withRefusal } from './procedures.ts';

/** The options of `askUserProcedures`. */
export interface AskUserProceduresOptions<Context> {
  /** Says who calls. It runs for every call, and every 60 s for an open feed. Null or undefined refuses. */
  principal(context: Context): Principal | null | undefined | Promise<Principal | null | undefined>;
}

type MountedErrorShape<Host = unknown> = (unknown extends Host ? TRPCDefaultErrorShape : Host) & {
  data: { askuser?: Refusal };
};

/** What `askUserProcedures` gives. It is exported so that an app's declarations can name its router's type. */
export type AskUserProcedures<HostErrorShape = unknown> = Procedures<MountedErrorShape<HostErrorShape>>;

/**
 * askuser's procedures, for your app's own tRPC router. They run on your builder, so your context, middleware and
 * transformer apply. The server's `authenticate` is not called. Throws `invalid` for a bad argument.
 *
 * Mount them under a key if you write declaration files: spread into the root, their type has no name. With no
 * transformer, tRPC's own client gets dates as ISO text. A formatter set with `.errors()` sees none of askuser's errors.
 * Refuse a subscription with a `TRPCError`: a browser hides a bare 401 or 403, so the page would say `offline`.
 * On Node 20, tRPC's server-sent events carry only about 2.5 MB a second.
 *
 * @example
 * import { initTRPC } from '@trpc/server';
 * import type { Principal } from 'askuser/server';
 *
 * const t = initTRPC.context<{ session: Principal | null }>().create();
 * const appRouter = t.router({ askuser: askUserProcedures(server, t.procedure, { principal: (ctx) => ctx.session }) });
 */
export function askUserProcedures<Context, Meta, Overrides, HostErrorShape>(
  server: AskUserServer,
  procedure: BaseProcedure<Context, Meta, Overrides, HostErrorShape>,
  options: AskUserProceduresOptions<
    inferProcedureBuilderResolverOptions<BaseProcedure<Context, Meta, Overrides, HostErrorShape>>['ctx']
  >,
): AskUserProcedures<HostErrorShape> {
  checkOptions(options, { principal: 1 });
  if (typeof procedure?.errors !== 'function') {
    throw invalidAt('procedure', 'must be a procedure builder of tRPC 11.25 or later, such as t.procedure.');
  }
  if (typeof options?.principal !== 'function') {
    throw invalidAt('principal', 'must be a function that finds the caller in the context.');
  }
  const api = apiOf(server);

  // The host owns its connections, so each call is a peer of its own here.
  function entryOf(context: never): Entry {
    const lookUp = async (): Promise<Principal | null | undefined> => {
      try {
        return await options.principal(context);
      } catch (error) {
        throw asOwnRefusal(error);
      }
    };
    return connect({ api, identify: identifyWith(lookUp, 'This call needs a sign-in.', api.onError) });
  }

  // A procedure's formatter takes the place of the router's, so that one is called from here.
  const hostFormatter = procedure._def.config?.errorFormatter;
  const formatted = procedure.errors((failure): MountedErrorShape | undefined => {
    if (!isAskUserError(failure.error.cause)) return undefined;
    return withRefusal(hostFormatter?.(failure) ?? failure.shape, failure.error) as MountedErrorShape;
  });
  // A server-side caller passes its own objects, and may change them after they have been stored.
  const copying = formatted.use(async ({ getRawInput, next }) => {
    const input = await getRawInput();
    return next({ getRawInput: async () => (typeof input === 'object' ? structuredClone(input) : input) });
  });
  return createProcedures(copying, entryOf) as AskUserProcedures<HostErrorShape>;
}

/** A tRPC app refuses by throwing a `TRPCError`. It may be from another copy of tRPC, so its class is not checked. */
function asOwnRefusal(error: unknown): unknown {
  const { code, message } = (error ?? {}) as TRPCError;
  if (code === 'UNAUTHORIZED') return new AskUserError('unauthorized', message);
  return code === 'FORBIDDEN' ? new AskUserError('forbidden', message) : error;
}
