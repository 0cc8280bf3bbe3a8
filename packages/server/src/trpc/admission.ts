// What happens to every tRPC call before its input is looked at.
import { type AnyRole, AskUserError, invalid, issueAt, overLimit, throwIfInvalid, toError } from '@askuser/core';
import type { TRPCProcedureBuilder, TRPCProcedureType, TRPCUnsetMarker as Unset } from '@trpc/server';
import { type Caller, type Identify, requireRole } from '../access/access.ts';
import type { Peer } from '../api/peer.ts';
import { raise, withRemedy } from '../remedies.ts';
import { weightOf } from '../weight.ts';
import { toTrpcError } from './errors.ts';

/** A procedure builder with no input or output yet, such as `t.procedure` or one with middleware. */
export type BaseProcedure<
  Context = object,
  Meta = object,
  Overrides = object,
  ErrorShape = unknown,
> = TRPCProcedureBuilder<Context, Meta, Overrides, Unset, Unset, Unset, Unset, false, ErrorShape>;

export interface Admitted {
  readonly peer: Peer;
  readonly caller: Caller;
  readonly identify: Identify;
}

interface Sent {
  readonly peer: Peer;
  readonly type: TRPCProcedureType;
  readonly roles: readonly AnyRole[];
  /** Unchecked so far, and so anything. */
  readonly input: unknown;
}

/** An auditor is refused by every procedure. */
export const CLIENT_ROLES: readonly AnyRole[] = ['agent', 'user'];

/** Takes the call's turn, finds out who calls, and only then lets `proceed` see the input. Failures get askuser's form. */
export async function admit<Result>(
  { peer, type, roles, input }: Sent,
  proceed: (admitted: Admitted, input: unknown) => Promise<Result>,
): Promise<Result> {
  const { api, identify } = peer;
  const { commands, waitMs } = (input ?? {}) as { commands?: unknown; waitMs?: unknown };

  const run = (): Promise<Result> =>
    api.admit(identify).then((caller) => {
      requireRole(caller, roles);
      return proceed({ peer, caller, identify }, readInput(input, api.limits.maxBatchSize));
    });

  try {
    if (type === 'subscription') return await run();
    if (waitMs) return await asSubscription(peer, run);
    if (!peer.inTurn) return await run();
    return await peer.inTurn(
      { commands: (Array.isArray(commands) && commands.length) || 1, weight: weightOf(input) },
      run,
    );
  } catch (error) {
    throw toTrpcError(api, error);
  }
}

/** Adds `admit` as a middleware, before the input's schema. */
export function admitting(
  base: BaseProcedure,
  peerOf: (context: never) => Peer,
  roles: readonly AnyRole[] = CLIENT_ROLES,
): BaseProcedure<object, object, { askuser: Admitted }> {
  return base.use(async ({ ctx, type, getRawInput, next }) =>
    admit({ peer: peerOf(ctx as never), type, roles, input: await getRawInput() }, async (askuser, input) => {
      // tRPC takes both at once, though its types offer them only apart.
      const onward = { ctx: { askuser }, getRawInput: async () => input };
      const result = await next(onward as Pick<typeof onward, 'ctx'>);
      if (result.ok) return result;
      throw result.error.cause ?? result.error;
    }),
  );
}

/** `linkTransport` sends a host's router JSON text, because that router's superjson would drop the key `__proto__`. */
function readInput(sent: unknown, maxBatchSize: number): unknown {
  const input = (typeof sent === 'string' ? parseJson(sent) : sent) ?? {};
  // Counted here because the limit is the server's own, and the schema is the same for all servers.
  const { commands } = input as { commands?: unknown };
  if (Array.isArray(commands) && commands.length > maxBatchSize) {
    throwIfInvalid([withRemedy(overLimit('commands', maxBatchSize, commands.length, 'items long'), 'maxBatchSize')]);
  }
  return input;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw toError(invalid([issueAt('The input', 'is not valid: expected object, received string.')]));
  }
}

async function asSubscription<Result>(peer: Peer, longPoll: () => Promise<Result>): Promise<Result> {
  const release = countSubscription(peer);
  return longPoll().finally(release);
}

/** Returns a function that lowers the count again. */
export function countSubscription(peer: Peer): () => void {
  const limit = peer.api.limits.maxSubscriptionsPerConnection;
  if (peer.subscriptions >= limit) {
    throw new AskUserError(
      'quota_exceeded',
      `This connection has too many subscriptions; the limit is ${limit}. ${raise('maxSubscriptionsPerConnection')}`,
    );
  }
  peer.subscriptions++;
  return () => void peer.subscriptions--;
}
