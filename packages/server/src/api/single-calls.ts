// One operation to a call, with Dates and long polls: the form that stock tRPC clients and REST use.

import { after } from '@askuser/core';
import * as z from 'zod';
import type { Watch } from '../feeds/streams.ts';
import type { Input, OperationName, Operations } from '../operations/index.ts';
import type { Operation } from '../operations/operation.ts';
import { isoDate } from '../operations/results/shapes.ts';
import type { Admitted } from './api.ts';

/** A longer wait returns at this point, well before the 300 s after which Node's fetch gives up. */
export const LONGEST_WAIT_MS = 120_000;

type InstantField<Name extends OperationName> = NonNullable<Operations[Name]['dates']>[number];

export type SingleInput<Name extends OperationName> = Omit<Input<Name>, InstantField<Name>> & {
  [Field in InstantField<Name>]?: Date;
} & (Operations[Name] extends { awaits: unknown } ? { waitMs?: number } : unknown);

export type SingleOutput<Name extends OperationName> = ReturnType<Operations[Name]['presenter']['toDated']>;

const notAWait = 'must be a number of milliseconds, 0 or more.';
const waitMs = z.preprocess(
  (ms) => (typeof ms === 'number' ? Math.min(ms, LONGEST_WAIT_MS) : ms),
  z.number(notAWait).min(0, notAWait),
);

/** A router with no transformer gets a Date as ISO text. */
function toInstant(value: unknown): unknown {
  return value instanceof Date || isoDate.safeParse(value).success ? new Date(value as Date).getTime() : value;
}

/** The schema of the operation's input in this form. What comes out of it is the input in the batch's form. */
export function singleInputOf({ input, dates = [], awaits }: Operation): z.ZodObject {
  const instants = dates.map((field) => [field, z.preprocess(toInstant, input.shape[field]).optional()]);
  return input.extend({ ...Object.fromEntries(instants), ...(awaits && { waitMs: waitMs.optional() }) });
}

/** `given` has passed the schema that `singleInputOf` gives. */
export async function callSingle(
  { api, replies, caller, identify, tab, weight }: Admitted,
  operation: Operation,
  given: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const { waitMs = 0, ...input } = given as { waitMs?: number };
  const call = api.authorize(caller, operation, input);
  const reply = replies.open('single', weight);
  let watch: Watch | undefined;
  try {
    let result = await reply.run(operation, call, input);
    const wanted = waitMs > 0 && operation.awaits?.(result, call.actor, input);
    if (!wanted) return operation.presenter.toDated(result);

    watch = api.streams.watch(wanted.interest, tab, signal);
    watch.onStop(after(waitMs, watch.stop));
    // The first round repeats the call, for what happened before the watch began.
    while (!watch.isStopped && operation.awaits?.(result, call.actor, input)) {
      if (!watch.backlog.hasNews) await watch.backlog.sleep();
      else if (watch.backlog.take()?.some(wanted.concerns) ?? true) {
        reply.drop();
        result = await reply.run(operation, api.authorizeAgain(await api.identify(identify), operation, input), input);
      }
    }
    return operation.presenter.toDated(result);
  } finally {
    watch?.stop();
    reply.close();
  }
}
