import {
  AskUserError,
  type Beat,
  type Identity,
  isAskUserError,
  type QuestionRecord,
  type Role,
  requireNames,
} from '@askuser/core';
import {
  type Actor,
  actorOf,
  type Caller,
  type Identify,
  laneOf,
  requireRole,
  requireSameActor,
} from '../access/access.ts';
import { AnyNameCaller } from '../access/any-name-caller.ts';
import { bearerOf } from '../access/bearer.ts';
import { beyondLink, LinkPrincipal } from '../access/link-principal.ts';
import { TaskPrincipal } from '../access/task-principal.ts';
import type { Broker } from '../broker/broker.ts';
import { type Revocable, revokedError } from '../broker/revocations.ts';
import { Budgets } from '../budgets/budgets.ts';
import type { Feed } from '../feeds/feed.ts';
import type { OwnEndings } from '../feeds/own-endings.ts';
import { type Recipient, Streams } from '../feeds/streams.ts';
import type { Limits } from '../limits.ts';
import type { Call, Operation } from '../operations/operation.ts';
import { requireOpenToPrograms } from './program-operations.ts';
import { rateLimit } from './rate-limit.ts';
import type { Replies } from './replies.ts';

/** A call whose caller is known and has a role that may make it. */
export interface Admitted extends Pick<Recipient<never>, 'drained' | 'countAsOpen' | 'tab'> {
  readonly api: Api;
  readonly caller: Caller;
  readonly identify: Identify;
  readonly replies: Replies;
  readonly ownEndings: OwnEndings;
  /** What the budgets hold for the call while it is under way. */
  readonly weight: number;
  /** Of a long batch's commands. Those of any other count as alike. */
  readonly commandWeights: readonly number[] | undefined;
}

/** Stands before the broker, and checks each call's caller, names and rate. Calls reach it through `connect`. */
export class Api {
  readonly limits: Limits;
  readonly streams: Streams;
  readonly budgets: Budgets;
  readonly profiles: Call['profiles'];
  /** Reports a failure that the caller will not be told the cause of. */
  readonly onError: (error: unknown) => void;
  readonly #broker: Broker;
  readonly #aliasesOf: Call['aliasesOf'];
  readonly #spendCall: (actor: Actor) => void;
  // Feeds have a rate limit of their own. A client that has used up its calls still needs a feed, to hear its answers.
  readonly #spendFeed: (actor: Actor) => void;

  constructor(
    broker: Broker,
    limits: Limits,
    onError: (error: unknown) => void,
    aliasesOf?: Call['aliasesOf'],
    profiles?: Call['profiles'],
  ) {
    this.profiles = profiles;
    this.#broker = broker;
    this.#aliasesOf = aliasesOf;
    this.limits = limits;
    this.streams = new Streams(broker, limits);
    this.budgets = new Budgets(limits, () => this.now());
    this.onError = onError;
    this.#spendCall = rateLimit(limits.callsPerSecond, broker.clock);
    this.#spendFeed = rateLimit(limits.callsPerSecond, broker.clock);
  }

  /** The time that the rules go by. */
  now(): number {
    return this.#broker.clock.now();
  }

  /** Authenticates, and makes sure that the store is open. A refused caller learns nothing of the store. */
  async admit(identify: Identify): Promise<Caller> {
    const caller = await this.identify(identify);
    await this.#broker.open();
    return caller;
  }

  /** Authenticates, and throws `unauthorized` for a credential that was issued before its person was revoked. */
  async identify(identify: Identify): Promise<Caller> {
    const caller = await identify();
    const bearer = bearerOf(caller);
    if (bearer?.issuedAt !== undefined && (await this.#broker.revocations.isRevoked(bearer))) throw revokedError();
    return caller;
  }

  /** When this person was last revoked, if ever. A credential of that instant or earlier is dead. */
  revokedAt(person: Revocable): Promise<number | undefined> {
    return this.#broker.revocations.revokedAt(person);
  }

  /**
   * Checks the caller of an operation whose input has passed its schema, and gives what the handler works with.
   * Our clients say who they are in `identity`. Other callers say it, if at all, in the input's `agent` or `user`.
   */
  authorize(caller: Caller, operation: Operation, input: Names, identity?: Identity): Call {
    const call = this.authorizeAgain(caller, operation, input, identity);
    this.#spendCall(call.actor);
    requireNames(input);
    return call;
  }

  /** A long poll looks again at each change, and is still one call against the rate limit. */
  authorizeAgain(caller: Caller, operation: Operation, input: Names, identity?: Identity): Call {
    const { roles } = operation;
    const role = identity?.role ?? roleFor(caller, roles, input);
    const name = role === 'auditor' ? undefined : (input[role] ?? identity?.name);
    const actor = actorOf(caller, role, name, identity === undefined);
    requireRole(actor, roles);
    if (caller instanceof TaskPrincipal) caller.requireAllowed(operation.name);
    if (actor.isProgram) requireOpenToPrograms(operation.name, actor);
    if (!(caller instanceof LinkPrincipal)) return this.#callBy(actor, caller);
    caller.requireAllowed(operation, input);
    return { ...this.#callBy(actor, caller), via: 'link' };
  }

  /** Streams a feed to a caller that has been admitted, and asks `identify` again from time to time. */
  follow<Event extends Beat>(
    { caller, identify, drained, countAsOpen, tab }: Admitted,
    signal: AbortSignal | undefined,
    { identity: { role, name }, feedFor, feedForLink, encode }: Following<Event>,
  ): AsyncGenerator<unknown, void, unknown> {
    const actor = actorOf(caller, role, name);
    this.#spendFeed(actor);
    const reauthenticate = async (): Promise<void> =>
      requireSameActor(actor, actorOf(await this.identify(identify), role, name));
    const onDoubt = (callback: () => void): (() => void) => {
      if (caller instanceof AnyNameCaller && caller.device) return caller.device.watch(callback);
      const { revocations } = this.#broker;
      const bearer = bearerOf(caller);
      if (bearer && revocations.isKnownRevoked(bearer)) callback();
      return bearer ? revocations.watch(bearer, callback) : () => {};
    };
    const feed =
      caller instanceof LinkPrincipal
        ? feedForLink?.(this.#callBy(actor, caller), caller.question)
        : feedFor(this.#broker, actor);
    if (!feed) throw beyondLink();
    const checked = caller instanceof TaskPrincipal ? checkingEachChange(feed, reauthenticate) : feed;
    return this.streams.stream(checked, { signal, drained, countAsOpen, tab, encode, reauthenticate, onDoubt });
  }

  /** What a caller may be told of a failure. Anything unforeseen goes to the operator, and not over the wire. */
  toPublicError(error: unknown): AskUserError {
    if (isAskUserError(error) && error.code !== 'internal') return error;
    this.onError(error);
    return isAskUserError(error)
      ? error
      : new AskUserError('internal', "The server failed. The cause is in the server's log.");
  }

  #callBy(actor: Actor, caller: Caller): Call {
    const bearer = bearerOf(caller);
    return {
      broker: this.#broker,
      limits: this.limits,
      actor,
      bearer,
      aliasesOf: this.#aliasesOf,
      profiles: this.profiles,
      lane: laneOf(actor),
      refusal: undefined,
    };
  }
}

/** An attempt can end at any moment, and its token must then hear of no more answers. */
function checkingEachChange<Event extends Beat>(feed: Feed<Event>, check: () => Promise<void>): Feed<Event> {
  return {
    ...feed,
    async changes(changed, startOver) {
      const news = await feed.changes(changed, startOver);
      if (news) await check();
      return news;
    },
  };
}

interface Following<Event extends Beat> {
  readonly identity: Identity;
  feedFor(broker: Broker, actor: Actor): Feed<Event>;
  /** What the holder of a link gets in place of `feedFor`. Without it, a link is refused. */
  feedForLink?(call: Call, question: QuestionRecord): Feed<Event>;
  encode(event: Event): unknown;
}

interface Names {
  id?: unknown;
  agent?: string;
  user?: string;
}

/** A caller with no role of its own has the one that the operation needs. Where it may be either, it is a user unless it names an agent. */
function roleFor(caller: Caller, allowed: readonly Role[], { agent }: Names): Role {
  if (caller !== 'trusted' && !(caller instanceof AnyNameCaller)) return caller.role;
  const roles = caller === 'trusted' ? allowed : allowed.filter((role) => caller.roles.includes(role));
  if (roles.length === 1) return roles[0] as Role;
  return agent === undefined ? 'user' : 'agent';
}

// A registered symbol, so that the ESM and CommonJS builds understand each other's servers.
const apiKey: symbol = Symbol.for('askuser.server.api');

export function withApi<Server extends object>(server: Server, api: Api): Server {
  return Object.defineProperty(server, apiKey, { value: api });
}

export function apiOf(server: object): Api {
  return Reflect.get(server, apiKey) as Api;
}
