import {
  type Actor,
  AskUserError,
  checkOptions,
  DAY_MS,
  DEFAULT_NAME,
  type Issue,
  invalidAt,
  isAskUserError,
  issueAt,
  type QuestionRecord,
  throwIfInvalid,
} from '@askuser/core';
import { actorOf, laneOf } from '../access/access.ts';
import { LinkPrincipal } from '../access/link-principal.ts';
import { rateLimit } from '../api/rate-limit.ts';
import type { Broker } from '../broker/broker.ts';
import type { Limits } from '../limits.ts';
import { asItIs, runById } from '../operations/items.ts';
import { type LinkSettings, linkFor } from './settings.ts';
import { verifyLink } from './tokens.ts';

/** The options of `server.linkTo`. */
export interface LinkToOptions {
  /** Someone who has been asked. By default the question's own person, unless it is shared. */
  user?: string;
  /** `default` if absent. */
  tenant?: string;
}

interface Addresses {
  isReachedBy(person: { user: string; tenant: string }, route: string): Promise<boolean>;
}

/** How long a link shows how its question ended. */
const afterEndingMs: number = DAY_MS;
/** A link is also checked for its connection and its feed, which are not calls. */
const spareChecksPerSecond = 10;

/** Makes links, and finds out who holds one. Nothing about a link is stored. */
export class Links {
  readonly #settings: LinkSettings | undefined;
  readonly #broker: Broker;
  readonly #limits: Limits;
  readonly #addresses: Addresses;
  readonly #spendCheck: (actor: Actor) => void;

  constructor(settings: LinkSettings | undefined, broker: Broker, limits: Limits, addresses: Addresses) {
    this.#settings = settings;
    this.#broker = broker;
    this.#limits = limits;
    this.#addresses = addresses;
    this.#spendCheck = rateLimit(limits.callsPerSecond + spareChecksPerSecond, broker.clock);
  }

  async linkTo(id: string, options: LinkToOptions = {}): Promise<string> {
    checkOptions(options, { user: 1, tenant: 1 });
    const { user, tenant = DEFAULT_NAME } = options;
    const issues: Issue[] = [];
    if (!this.#settings) issues.push(issueAt('links', 'is not set. Give the server links: { url, secret }.'));
    for (const [field, value] of Object.entries({ id, user: user ?? '', tenant })) {
      if (typeof value !== 'string') issues.push(issueAt(field, 'must be a string.'));
    }
    throwIfInvalid(issues);
    const question = await this.#read({ ...actorOf('trusted', 'user', user, true), tenant }, id);
    if (question.users && user === undefined) {
      throw invalidAt('user', 'is required: the question is shared, and each person has a link of their own.');
    }
    return linkFor(this.#settings as LinkSettings, { id, user: user ?? question.user, tenant });
  }

  /** Throws `unauthorized` for a dead link. No cookie or trust then stands in for it: that could be another person. */
  async identify(token: string): Promise<LinkPrincipal> {
    const payload = this.#settings && (await verifyLink(this.#settings.key, token));
    if (!payload) throw deadLink('It is incomplete, or is not from this server.');
    const { id, user, tenant, route } = payload;
    const actor = actorOf({ role: 'user', name: user, tenant }, 'user', undefined);
    // Each check reads the store, even for a dead link. Counted for each link, so that an old one cannot block a new one.
    this.#spendCheck({ ...actor, name: `${id} ${user}` });
    const question = await this.#read(actor, id).catch((error: unknown) => {
      throw isAskUserError(error, 'not_found') ? deadLink('The server no longer has its question.') : error;
    });
    if (question.settledAt !== undefined && this.#broker.clock.now() >= question.settledAt + afterEndingMs) {
      throw deadLink('Its question ended over a day ago.');
    }
    if (route !== undefined && !(await this.#addresses.isReachedBy({ user, tenant }, route))) {
      throw deadLink("It was sent to an address that is no longer its person's.");
    }
    return new LinkPrincipal(user, question);
  }

  async #read(actor: Actor, id: string): Promise<QuestionRecord> {
    await this.#broker.open();
    const call = { broker: this.#broker, limits: this.#limits, actor, lane: laneOf(actor) };
    return runById(call, 'question', id, asItIs);
  }
}

function deadLink(reason: string): AskUserError {
  return new AskUserError('unauthorized', `This link does not work. ${reason}`);
}
