// The one way in. Every call passes here before its input is looked at, whatever carried it.
import { AskUserError, overLimit, type Role, throwIfInvalid } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import type * as z from 'zod';
import { type Identify, requireRole } from '../access/access.ts';
import { payerOf } from '../access/payer.ts';
import type { Steps } from '../budgets/pace.ts';
import { Tab, WEIGHTS } from '../budgets/tab.ts';
import { OwnEndings } from '../feeds/own-endings.ts';
import { withoutExcessDepth } from '../json-depth.ts';
import { raise, withRemedy } from '../limits.ts';
import { MIB, weightInSteps, weightOf } from '../weight.ts';
import type { Admitted, Api } from './api.ts';
import { Replies } from './replies.ts';
import { type Flow, type Turns, takeTurns } from './turns.ts';

/** The other end of a socket, a port, an HTTP request or a `localTransport`. */
export interface Peer {
  readonly api: Api;
  /** Asked anew for each call, because a socket outlives its token. */
  readonly identify: Identify;
  /** Given by a transport that holds memory of its own for the peer. */
  readonly tab?: Tab;
  /** A socket's. With it, calls take turns, and calls and feeds wait for a slow reader. */
  readonly flow?: Flow;
  /** An HTTP request's calls are answered together. */
  readonly isAllAtOnce?: boolean;
}

export interface Procedure<Schema extends z.ZodObject = z.ZodObject> {
  readonly type: 'query' | 'mutation' | 'subscription';
  readonly roles: readonly Role[];
  readonly input: Schema;
  /** It takes `waitMs`. */
  readonly canWait?: boolean;
  /** Its results hold no Dates, and so need no superjson. */
  readonly isPlainJson?: boolean;
  /** A subscription gives an async iterable of its events. */
  run(admitted: Admitted, input: z.output<Schema>, signal: AbortSignal | undefined): unknown;
}

export interface Sent {
  /** Unchecked so far, and so anything. */
  readonly input: unknown;
  /** The message that held the input. Its id and other fields take memory too, and are weighed with it. */
  readonly envelope?: unknown;
  /** It is as `JSON.parse` made it, and so holds no object twice. That makes it several times quicker to weigh. */
  readonly isTree?: boolean;
}

const mostOpenWeight: number = 16 * MIB;

export function connect(peer: Peer): Entry {
  return new Entry(peer);
}

/** One peer's way in, and the count of what it has under way. Failures come out raw: give them to `api.toPublicError`. */
export class Entry {
  readonly api: Api;
  readonly #peer: Peer;
  readonly #tab: Tab;
  readonly #replies: Replies;
  readonly #ownEndings = new OwnEndings();
  readonly #turns: Turns | undefined;
  /** Feeds and long polls, and the weight of the messages that opened them. */
  readonly #open = { count: 0, weight: 0 };
  #hasPayer = false;

  constructor(peer: Peer) {
    this.api = peer.api;
    this.#peer = peer;
    this.#tab = peer.tab ?? new Tab(peer.api.budgets);
    this.#replies = new Replies(this.#tab, { isAllAtOnce: peer.isAllAtOnce, drained: peer.flow?.drained });
    this.#turns = peer.flow && takeTurns(peer.flow);
  }

  /** `signal` ends a subscription or a long poll. */
  call(procedure: Procedure, sent: Sent, signal?: AbortSignal): Promise<unknown> {
    return this.admit(procedure, sent, (admitted, input) =>
      procedure.run(admitted, parse(procedure.input, input), signal),
    );
  }

  /** Reads the input, counts it, waits for its turn and finds out who calls. `proceed` must still apply the schema. */
  async admit<Result>(
    { type, roles, canWait }: Procedure,
    sent: Sent,
    proceed: (admitted: Admitted, input: unknown) => Result | Promise<Result>,
  ): Promise<Result> {
    const { api, identify, flow } = this.#peer;
    const tab = this.#tab;
    const input = fromText(sent.input) ?? {};
    const { commands, waitMs } = input as { commands?: unknown; waitMs?: unknown };
    const count = Array.isArray(commands) ? commands.length : 0;
    const staysOpen = type === 'subscription' || (canWait && typeof waitMs === 'number' && waitMs > 0);
    const long = tab.hasLongInput ? await tab.inSteps(weighLong(sent, input, api.limits.maxBatchSize)) : undefined;
    const inputWeight = long?.whole ?? weightOf(heldBy(sent, input), seenIn(sent));
    const weight = inputWeight + WEIGHTS.call * Math.max(1, Math.min(count, api.limits.maxBatchSize));
    const countAsOpen = (more = 0): (() => void) => this.#countAsOpen(inputWeight, more);

    // A call that stays open takes no turn, since it would hold up every later call. A feed is counted here until it
    // has been admitted, and counts itself again when its stream starts.
    const uncount = staysOpen ? countAsOpen() : undefined;
    const turns = staysOpen ? undefined : this.#turns;
    if (!staysOpen) tab.take('work', weight);
    try {
      // Even with nothing to wait for, so that no call overtakes one whose wait has just ended.
      if (turns) await turns.enter(count || 1, inputWeight);
      const caller = await api.admit(identify);
      if (!this.#hasPayer) tab.payAs(payerOf(caller, input as Record<string, unknown>));
      this.#hasPayer = true;
      requireRole(caller, roles);
      // Not in the schema, because the limit is the server's own, and the schema is the same for all servers.
      const { maxBatchSize } = api.limits;
      if (count > maxBatchSize) {
        throwIfInvalid([withRemedy(overLimit('commands', maxBatchSize, count, 'items long'), 'maxBatchSize')]);
      }
      // A batch's commands take their turns one by one.
      const turn = tab.turn(count > 0 ? WEIGHTS.call : weight);
      if (turn) await turn;
      const [replies, ownEndings, drained, commandWeights] = [
        this.#replies,
        this.#ownEndings,
        flow?.drained,
        long?.commands,
      ];
      return await proceed(
        { api, caller, identify, replies, ownEndings, tab, weight, commandWeights, drained, countAsOpen },
        input,
      );
    } finally {
      turns?.leave(count || 1, inputWeight);
      if (uncount) uncount();
      else tab.add('work', -weight);
    }
  }

  /** Returns a function that lowers the counts again. `weight` is the message's, and `more` what else the call holds. */
  #countAsOpen(weight: number, more: number): () => void {
    const open = this.#open;
    const limit = this.api.limits.maxSubscriptionsPerConnection;
    if (open.count >= limit) {
      throw new AskUserError(
        'quota_exceeded',
        `This connection has too many subscriptions; the limit is ${limit}. ${raise('maxSubscriptionsPerConnection')}`,
      );
    }
    if (open.count > 0 && open.weight + weight > mostOpenWeight) {
      throw new AskUserError(
        'quota_exceeded',
        "This connection's feeds and waiting calls hold over 16 MiB of input. End one of them first.",
      );
    }
    const whole = WEIGHTS.feed + weight + more;
    this.#tab.take('open', whole);
    open.count++;
    open.weight += weight;
    return () => {
      this.#tab.add('open', -whole);
      open.count--;
      open.weight -= weight;
    };
  }
}

/** All that a message keeps in memory, once its input has been read. */
function heldBy({ input: given, envelope = given, isTree }: Sent, input: unknown): unknown {
  return isTree && typeof given !== 'string' ? envelope : [envelope, input];
}

function seenIn({ isTree }: Sent): Set<object> | undefined {
  return isTree ? undefined : new Set();
}

/** A long batch's commands are weighed one by one too, since one of them may be nearly all of it. */
function* weighLong(
  sent: Sent,
  input: { commands?: unknown },
  most: number,
): Steps<{ whole: number; commands?: number[] }> {
  const whole = yield* weightInSteps(heldBy(sent, input), seenIn(sent));
  if (!Array.isArray(input.commands) || input.commands.length < 2) return { whole };
  const [commands, seen]: [number[], Set<object> | undefined] = [[], seenIn(sent)];
  for (const command of input.commands.slice(0, most))
    commands.push(WEIGHTS.call + (yield* weightInSteps(command, seen)));
  return { whole, commands };
}

/** `linkTransport` sends JSON text, because superjson would drop the key `__proto__`. The schema refuses any other text. */
function fromText(sent: unknown): unknown {
  try {
    return typeof sent === 'string' ? JSON.parse(withoutExcessDepth(sent)) : sent;
  } catch {
    return sent;
  }
}
