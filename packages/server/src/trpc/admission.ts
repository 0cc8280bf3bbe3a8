// What happens to every tRPC call before its input is looked at.
import { type AnyRole, AskUserError, overLimit, throwIfInvalid } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import type { TRPCProcedureBuilder, TRPCUnsetMarker as Unset } from '@trpc/server';
import * as z from 'zod';
import { type Caller, type Identify, requireRole } from '../access/access.ts';
import type { Peer } from '../api/peer.ts';
import { raise, withRemedy } from '../remedies.ts';
import { MIB, weightOf } from '../weight.ts';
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
  /** Of the input, which tRPC holds for as long as the call lasts. */
  readonly weight: number;
}

interface Sent {
  readonly peer: Peer;
  /** A feed stays open. A procedure that takes `waitMs` does if it is given one. */
  readonly staysOpen: 'always' | 'with waitMs' | 'never';
  readonly roles: readonly AnyRole[];
  /** Unchecked so far, and so anything. */
  readonly input: unknown;
}

/** An auditor is refused by every procedure. */
export const CLIENT_ROLES: readonly AnyRole[] = ['agent', 'user'];

const mostOpenWeight: number = 16 * MIB;

/**
 * Reads the input, counts what it has read, finds out who calls, and only then lets `proceed` see the input. Failures get
 * askuser's form.
 */
export async function admit<Result>(
  { peer, staysOpen, roles, input: sent }: Sent,
  proceed: (admitted: Admitted, input: unknown) => Promise<Result>,
): Promise<Result> {
  const { api, identify } = peer;
  const input = fromText(sent) ?? {};
  const { commands, waitMs } = input as { commands?: unknown; waitMs?: unknown };
  const count = Array.isArray(commands) ? commands.length : 0;
  const isOpen = staysOpen === 'always' || (staysOpen === 'with waitMs' && typeof waitMs === 'number' && waitMs > 0);
  const weight = isOpen || peer.inTurn ? weightOf(input === sent ? input : [sent, input], new Set()) : 0;

  const run = (): Promise<Result> =>
    api.admit(identify).then((caller) => {
      requireRole(caller, roles);
      // Not in the schema, because the limit is the server's own, and the schema is the same for all servers.
      const { maxBatchSize } = api.limits;
      if (count > maxBatchSize) {
        throwIfInvalid([withRemedy(overLimit('commands', maxBatchSize, count, 'items long'), 'maxBatchSize')]);
      }
      return proceed({ peer, caller, identify, weight }, input);
    });

  try {
    if (!isOpen) return await (peer.inTurn ? peer.inTurn({ commands: count || 1, weight }, run) : run());
    // In the turn, it would hold up every later call. A feed is counted here until it starts, and then counts itself.
    const release = countSubscription(peer, weight);
    return await run().finally(release);
  } catch (error) {
    throw toTrpcError(api, error);
  }
}

/** Adds `admit` as a middleware, and then the input's schema. */
export function admitting<Schema extends z.ZodObject>(
  base: BaseProcedure,
  peerOf: (context: never) => Peer,
  schema: Schema,
  roles: readonly AnyRole[] = CLIENT_ROLES,
) {
  const ofCall = 'waitMs' in schema.shape ? 'with waitMs' : 'never';
  const admitted: BaseProcedure<object, object, { askuser: Admitted }> = base.use(
    async ({ ctx, type, getRawInput, next }) => {
      const staysOpen = type === 'subscription' ? 'always' : ofCall;
      return admit(
        { peer: peerOf(ctx as never), staysOpen, roles, input: await getRawInput() },
        async (askuser, input) => {
          // tRPC takes both at once, though its types offer them only apart.
          const onward = { ctx: { askuser }, getRawInput: async () => input };
          const result = await next(onward as Pick<typeof onward, 'ctx'>);
          if (result.ok) return result;
          const { cause = result.error } = result.error;
          // Refuses it again, in askuser's words.
          if (cause instanceof z.core.$ZodError) parse(schema, input);
          throw cause;
        },
      );
    },
  );
  return admitted.input(schema);
}

/** `linkTransport` sends JSON text, because superjson would drop the key `__proto__`. The schema refuses any other text. */
function fromText(sent: unknown): unknown {
  try {
    return typeof sent === 'string' ? JSON.parse(sent) : sent;
  } catch {
    return sent;
  }
}

/** Counts a feed or a long poll, with the weight of its input. Returns a function that lowers the counts again. */
export function countSubscription(peer: Peer, weight: number): () => void {
  const limit = peer.api.limits.maxSubscriptionsPerConnection;
  if (peer.subscriptions >= limit) {
    throw new AskUserError(
      'quota_exceeded',
      `This connection has too many subscriptions; the limit is ${limit}. ${raise('maxSubscriptionsPerConnection')}`,
    );
  }
  const openWeight = (peer.openWeight ?? 0) + weight;
  if (peer.subscriptions > 0 && openWeight > mostOpenWeight) {
    throw new AskUserError(
      'quota_exceeded',
      "This connection's feeds and waiting calls hold over 16 MiB of input. End one of them first.",
    );
  }
  peer.subscriptions++;
  peer.openWeight = openWeight;
  return () => {
    peer.subscriptions--;
    peer.openWeight = (peer.openWeight ?? weight) - weight;
  };
}
