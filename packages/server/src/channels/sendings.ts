import { DAY_MS, newKey } from '@askuser/core';
import { SMALLEST_STEP_MS } from '../broker/time/server-clock.ts';
import { handleOf } from './as-person.ts';
import type { ChannelAddress, Paced } from './channel.ts';
import type { ChannelContext, Job, QuestionJob } from './context.ts';
import { toOutboxMessage } from './enqueue.ts';
import { askedWaitMs, MOST_FAILURES, waitAfter } from './failures.ts';
import { laneOf } from './jobs.ts';
import { PutOff } from './pacer.ts';
import { withTimeLimit } from './time-limit.ts';

/** What is stored of one message on a platform. */
export interface Sending {
  readonly job: Job;
  /** Its `locale` never changes: a receipt may count parts, and in other words a question may fall into others. */
  readonly sent?: { readonly address: ChannelAddress; readonly locale?: string; readonly receipt: unknown };
  readonly mayHaveMissedPress?: boolean;
  /** A digest of the question as the channel last showed it. Absent while anything may still be owed. */
  readonly shown?: string;
  /** A server is working on it. */
  readonly turn?: {
    readonly token: string;
    /** The outbox message that it does so for, which stays in the outbox until the work is done. */
    readonly messageId: string;
    readonly until: number;
    /** Something changed meanwhile, so that server must look again. */
    readonly isStale?: boolean;
  };
  readonly failures?: number;
  readonly retryAt?: number;
}

export interface Delivery {
  readonly job: Job;
  readonly messageId: string;
  readonly closing: AbortSignal;
}

export interface Turn extends Pick<Sending, 'sent' | 'mayHaveMissedPress'> {
  readonly signal: AbortSignal;
  readonly paced: Paced;
  save(receipt: unknown): Promise<void>;
}

/** When to deliver the outbox's message again, or undefined if it is done with. */
export type Outcome = number | undefined;

export interface Target {
  readonly handle: string;
  readonly address: ChannelAddress;
  readonly locale?: string | undefined;
  /** When its record may be pruned. */
  readonly endsAt: number;
}

interface QuietTime {
  readonly from: number;
  readonly until: number;
}

/** Time to wind up and record the outcome, before another server may take over. */
const settleMs = 20_000;

/** Lets one server at a time work on each message, and keeps its receipt and its failures. */
export class Sendings {
  readonly #context: ChannelContext;
  /** By address: the time for which the platform has asked not to be sent more. */
  readonly #quiet = new Map<string, QuietTime>();

  constructor(context: ChannelContext) {
    this.#context = context;
  }

  get turnMs(): number {
    return this.#context.limits.channelTimeoutMs + settleMs;
  }

  get(handle: string): Promise<Sending | undefined> {
    return this.#context.records.get(sendingKey(handle));
  }

  /** Runs `work` in a turn of its own, and again for as long as changes come in meanwhile. `work` gives `shown`. Rejects with `PutOff`. */
  async run(delivery: Delivery, target: Target, work: (turn: Turn) => Promise<string | undefined>): Promise<Outcome> {
    const { limits, broker, pacer } = this.#context;
    const paced = pacer.pacedFor({ lane: laneOf(delivery.job), tenant: delivery.job.tenant }, target.address);
    for (;;) {
      const quiet = this.#quiet.get(String(target.address));
      if (quiet && isWithin(quiet, broker.clock.now())) return quiet.until;
      const token = newKey();
      const { sent, mayHaveMissedPress, turn, retryAt } = await this.#takeTurn(delivery, target, token);
      if (!turn) return retryAt;
      if (turn.token !== token) return turn.messageId === delivery.messageId ? turn.until : undefined;

      const save = async (receipt: unknown): Promise<void> => {
        const saved = { ...(sent ?? { address: target.address, locale: target.locale }), receipt: receipt ?? null };
        if (await this.#inTurn(target, token, (sending) => ({ ...sending, sent: saved }))) return;
        throw new Error('A receipt came too late to be saved.');
      };
      let shown: string | undefined;
      try {
        shown = await withTimeLimit(limits.channelTimeoutMs, delivery.closing, (signal) =>
          work({ sent, mayHaveMissedPress, signal, paced, save }),
        );
      } catch (error) {
        return this.#fail(delivery, target, token, error);
      }
      const ended = await this.#inTurn(target, token, (sending) => ({
        ...atRest(sending),
        shown: sending.turn?.isStale ? undefined : shown,
      }));
      if (ended && !ended.turn?.isStale) return undefined;
    }
  }

  async #takeTurn({ job, messageId }: Delivery, target: Target, token: string): Promise<Sending> {
    const { records, broker } = this.#context;
    const sending = await records.update<Sending>(sendingKey(target.handle), (before = { job }) => {
      const now = broker.clock.now();
      const write = (turn: Sending['turn']) => ({
        value: { ...before, turn, shown: undefined },
        endsAt: target.endsAt,
      });
      const { turn, retryAt = 0 } = before;
      // No turn or wait is that long, unless it was dated by a clock that has since been put back.
      const isAhead = (instant: number): boolean => instant > now && instant < now + 2 * DAY_MS;
      if (turn && isAhead(turn.until)) return turn.isStale ? undefined : write({ ...turn, isStale: true });
      return isAhead(retryAt) ? undefined : write({ token, messageId, until: now + this.turnMs });
    });
    return sending as Sending;
  }

  /** Changes the record if the turn is still this one, and then gives the record as it was. */
  async #inTurn(target: Target, token: string, change: (sending: Sending) => Sending): Promise<Sending | undefined> {
    let held: Sending | undefined;
    await this.#context.records.update<Sending>(sendingKey(target.handle), (sending) => {
      held = sending?.turn?.token === token ? sending : undefined;
      return held && { value: change(held), endsAt: target.endsAt };
    });
    return held;
  }

  async #fail({ closing }: Delivery, target: Target, token: string, error: unknown): Promise<Outcome> {
    const { channel, broker, report } = this.#context;
    const now = broker.clock.now();
    // Neither is the platform's fault.
    if (closing.aborted || error instanceof PutOff) {
      await this.#inTurn(target, token, (sending) => ({ ...sending, turn: undefined }));
      if (error instanceof PutOff) throw error;
      return now;
    }
    // A channel that names its limits has only that one shut.
    if (!channel.rateLimits) this.#keepQuiet(target.address, askedWaitMs(error), now);
    let retryAt: Outcome = now;
    const held = await this.#inTurn(target, token, (sending) => {
      const { failures = 0 } = sending;
      const waitMs = failures < MOST_FAILURES ? waitAfter(error, failures) : undefined;
      retryAt = waitMs === undefined ? undefined : now + waitMs;
      return retryAt === undefined ? atRest(sending) : { ...atRest(sending), failures: failures + 1, retryAt };
    });
    report(retryAt === undefined ? 'has given a message up' : 'will try a message again', error);
    // A change during this try only marked the record as stale, and its own outbox message is gone. So this one stays.
    return retryAt ?? (held?.turn?.isStale ? now : undefined);
  }

  #keepQuiet(address: ChannelAddress, waitMs: number | undefined, now: number): void {
    if (waitMs === undefined) return;
    for (const [other, quiet] of this.#quiet) if (!isWithin(quiet, now)) this.#quiet.delete(other);
    this.#quiet.set(String(address), { from: now, until: now + waitMs });
  }
}

export function sendingKey(handle: string): string {
  return `sending/${handle}`;
}

function atRest({ turn, failures, retryAt, ...rest }: Sending): Sending {
  return rest;
}

/** Puts a job in the channel's outbox though its question has not changed. `change` gives the record, or false for no job. */
export async function lookAgain(
  context: ChannelContext,
  job: QuestionJob,
  endsAt: number,
  change = (sending: Sending | undefined): Sending | undefined | false => sending,
): Promise<void> {
  const message = toOutboxMessage(context, job);
  await context.records.update<Sending>(sendingKey(handleOf(job)), (sending) => {
    const value = change(sending);
    return value === false ? undefined : { value, endsAt, messages: [message] };
  });
  context.broker.wakeOutbox(message.topic);
}

/** A quiet time that begins well after now was dated by a clock that has since been put back. */
function isWithin({ from, until }: QuietTime, now: number): boolean {
  return now >= from - SMALLEST_STEP_MS && now < until;
}
