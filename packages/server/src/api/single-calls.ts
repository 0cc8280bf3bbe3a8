// One operation to a call, with Dates and long polls: the form that stock tRPC clients and REST use.
import {
  after,
  type Blocked,
  type ClaimedTask,
  type Input,
  issueAt,
  type Json,
  type Operation,
  type Output,
  type Page,
  type Question,
  type Task,
  throwIfInvalid,
  toBlocked,
  toQuestion,
  toTask,
  verbatim,
  type WireQuestion,
  type WireTask,
} from '@askuser/core';
import { audience } from '../broker/audiences.ts';
import { askerOf, type Item, nameOf } from '../broker/rows.ts';
import type { Identify } from './access.ts';
import type { Api } from './api.ts';

/** A longer wait returns at this point, well before the 300 s after which Node's fetch gives up. */
export const LONGEST_WAIT_MS = 120_000;

export const waitingOperations = ['questions.get', 'tasks.get', 'tasks.claim'] as const;
export const instantFields = ['retryAt', 'until'] as const;
type WaitingOperation = (typeof waitingOperations)[number];

export type SingleInput<Op extends Operation> = Omit<Input<Op>, 'retryAt' | 'until'> &
  (Op extends WaitingOperation ? { waitMs?: number } : unknown) &
  (Op extends 'tasks.park' ? { retryAt?: Date } : unknown) &
  (Op extends 'tasks.pause' ? { until?: Date } : unknown);

type Dated<Wire> = Wire extends WireQuestion
  ? Question
  : Wire extends WireTask
    ? Task
    : Wire extends Page<infer Inner>
      ? Page<Dated<Inner>>
      : Wire extends { tasks: ClaimedTask[] }
        ? { tasks: (Task & { checkpoint?: Json })[]; leaseMs: number }
        : { blocked?: Blocked };

export type SingleOutput<Op extends Operation> = Dated<Output<Op>>;

export async function callSingle<Op extends Operation>(
  api: Api,
  identify: Identify,
  operation: Op,
  raw: unknown,
  signal: AbortSignal | undefined,
): Promise<SingleOutput<Op>> {
  const caller = await api.admit(identify);
  const { input, waitMs } = toWireInput(operation, raw ?? {});
  let output: Output<Operation> = await api.perform(caller, operation, input);
  if (waitMs > 0 && !isFinal(output)) {
    const { tenant, name } = api.actorFor(caller, operation, input as object);
    const item = 'tasks' in output ? undefined : ({ ...output, kind: 'to' in output ? 'task' : 'question' } as Item);
    const scope = item
      ? nameOf(item.kind, tenant, item.kind === 'task' ? item.to : item.user)
      : nameOf('task', tenant, name);
    const audiences = [item ? audience.asker(scope, askerOf(item)) : audience.worker(scope)];
    const watch = api.streams.watch({ scopes: [scope], prefixes: [], audiences }, signal);
    watch.onStop(after(waitMs, watch.stop));
    const concerns = (changed: Item): boolean => (item ? changed.id === item.id : changed.status === 'queued');
    try {
      // The first turn repeats the call, for what happened before the watch began.
      while (!watch.isStopped && !isFinal(output)) {
        if (!watch.backlog.hasNews) await watch.backlog.sleep();
        else if (watch.backlog.take()?.some(concerns) ?? true)
          output = await api.perform(await identify(), operation, input, undefined, true);
      }
    } finally {
      watch.stop();
    }
  }
  return withDates(output) as SingleOutput<Op>;
}

function isFinal(output: Output<Operation>): boolean {
  return 'tasks' in output ? output.tasks.length > 0 : 'settledAt' in output;
}

function toWireInput(operation: Operation, raw: unknown): { input: unknown; waitMs: number } {
  if (typeof raw !== 'object' || Array.isArray(raw)) return { input: raw, waitMs: 0 };
  const input: Record<string, unknown> = { ...raw };
  for (const field of instantFields) if (input[field] instanceof Date) input[field] = input[field].getTime();
  if (!waitingOperations.some((waiting) => waiting === operation)) return { input, waitMs: 0 };
  const { waitMs = 0, ...rest } = input;
  if (!(typeof waitMs === 'number' && waitMs >= 0))
    throwIfInvalid([issueAt('waitMs', 'must be a number of milliseconds, 0 or more.')]);
  return { input: rest, waitMs: Math.min(waitMs as number, LONGEST_WAIT_MS) };
}

/** For superjson or `JSON.stringify`, and nothing else: the callers' own JSON inside it is wrapped by `verbatim`. */
export function withDates<Wire extends Output<Operation>>(output: Wire): Dated<Wire> {
  return datedOf(output) as Dated<Wire>;
}

function datedOf(output: Output<Operation>): object {
  if ('items' in output) return { ...output, items: output.items.map(datedOf) };
  if ('tasks' in output) return { ...output, tasks: output.tasks.map(datedOf) };
  if (!('id' in output)) return output.blocked ? { blocked: toBlocked(output.blocked) } : {};
  const dated: Record<string, unknown> = { ...('to' in output ? toTask(output) : toQuestion(output)) };
  for (const field of ['metadata', 'input', 'result', 'checkpoint'])
    if (field in dated) dated[field] = verbatim(dated[field]);
  return dated;
}
