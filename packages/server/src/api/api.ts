import {
  AskUserError,
  type Beat,
  checkNames,
  type Identity,
  type Issue,
  isAskUserError,
  type Operation,
  type Output,
  type Role,
  throwIfInvalid,
} from '@askuser/core';
import { inputs, parse } from '@askuser/core/schemas';
import type { Broker } from '../broker/broker.ts';
import type { Limits } from '../limits.ts';
import { type Actor, actorOf, type Caller, type Identify, requireRole, requireSameActor } from './access.ts';
import type { Feed } from './feeds.ts';
import type { Call, Handlers } from './items.ts';
import { questionHandlers } from './questions.ts';
import { rateLimit } from './rate-limit.ts';
import { type Reader, Streams } from './streams.ts';
import { taskHandlers } from './tasks.ts';

const handlers: Handlers<Operation> = { ...questionHandlers, ...taskHandlers };

export function isOperation(name: string): name is Operation {
  return Object.hasOwn(handlers, name);
}

/** The one door to the broker. Every transport and route passes here, to have its input, caller and rate checked. */
export class Api {
  readonly broker: Broker;
  readonly limits: Limits;
  readonly streams: Streams;
  /** Reports a failure that the caller will not be told the cause of. */
  readonly onError: (error: unknown) => void;
  readonly #spendCall: (actor: Actor) => void;
  // Apart from calls: a client opens its feed for its first ask, and needs one most when it is short of calls.
  readonly #spendFeed: (actor: Actor) => void;

  constructor(broker: Broker, limits: Limits, onError: (error: unknown) => void) {
    this.broker = broker;
    this.limits = limits;
    this.streams = new Streams(broker, limits);
    this.onError = onError;
    this.#spendCall = rateLimit(limits.callsPerSecond, broker.clock);
    this.#spendFeed = rateLimit(limits.callsPerSecond, broker.clock);
  }

  /** Authenticates, and makes sure that the store is open. A refused caller learns nothing of the store. */
  async admit(identify: Identify): Promise<Caller> {
    const caller = await identify();
    await this.broker.open();
    return caller;
  }

  /** Our clients say who they are in `identity`. Other callers say it, if at all, in the input's `agent` or `user`. */
  async perform<Op extends Operation>(
    caller: Caller,
    operation: Op,
    raw: unknown,
    identity?: Identity,
    /** A long poll looks again at each change, and is still one call against the rate limit. */
    isRepeat = false,
  ): Promise<Output<Op>> {
    const { roles, run } = handlers[operation] as {
      roles: readonly Role[];
      run(call: Call, input: unknown): Promise<unknown>;
    };
    if (caller !== 'trusted') requireRole(caller, roles);
    const input = parse(inputs[operation], raw) as Names;
    const actor = this.actorFor(caller, operation, input, identity);
    requireRole(actor, roles);
    if (!isRepeat) this.#spendCall(actor);
    const issues: Issue[] = [];
    checkNames(issues, input);
    throwIfInvalid(issues);
    return (await run({ broker: this.broker, limits: this.limits, actor }, input)) as Output<Op>;
  }

  actorFor(caller: Caller, operation: Operation, input: Names, identity?: Identity): Actor {
    const { roles } = handlers[operation];
    const isTrustedAgent = roles.includes('agent') && (roles.length === 1 || input.agent !== undefined);
    const role = identity?.role ?? (caller === 'trusted' ? (isTrustedAgent ? 'agent' : 'user') : caller.role);
    return actorOf(caller, role, input[role] ?? identity?.name, identity === undefined);
  }

  async *follow<Event extends Beat>(
    identify: Identify,
    { role, name }: Identity,
    feedFor: (broker: Broker, actor: Actor) => Feed<Event>,
    reader: Omit<Reader, 'reauthenticate'>,
  ): AsyncGenerator<Event> {
    const actor = actorOf(await this.admit(identify), role, name);
    this.#spendFeed(actor);
    const reauthenticate = async (): Promise<void> => requireSameActor(actor, actorOf(await identify(), role, name));
    yield* this.streams.stream(feedFor(this.broker, actor), { ...reader, reauthenticate });
  }

  /** What a caller may be told of a failure. Anything unforeseen goes to the operator, and not over the wire. */
  toPublicError(error: unknown): AskUserError {
    if (isAskUserError(error) && error.code !== 'internal') return error;
    this.onError(error);
    return isAskUserError(error)
      ? error
      : new AskUserError('internal', "The server failed. The cause is in the server's log.");
  }
}

interface Names {
  agent?: string;
  user?: string;
}
