// What all the channels' `people` together say about who is who.
import { setMaxListeners } from 'node:events';
import { type Clock, namesIn, type QuestionRecord } from '@askuser/core';
import type { Limits } from '../limits.ts';
import { type Bounded, bounded } from '../look-ups/bounded.ts';
import { LookUpFailed } from '../look-ups/look-ups.ts';
import type { SlowTenants } from '../look-ups/slow-tenants.ts';
import type { Store } from '../stores/store.ts';
import { handleOf } from './as-person.ts';
import type { Channel, ChannelAddress } from './channel.ts';
import { toReportable } from './failures.ts';
import { addressOf, type Person, routeOf } from './people.ts';
import { ChannelRecords } from './records.ts';
import { type Sending, sendingKey } from './sendings.ts';

interface AddressBookHost {
  readonly store: Store;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly slowTenants: SlowTenants;
  onError(error: unknown): void;
}

export class AddressBook {
  readonly #channels: readonly Channel[];
  readonly #host: AddressBookHost;
  readonly #closing = new AbortController();
  readonly #lookUps = new Map<Channel, Bounded>();

  constructor(channels: readonly Channel[], host: AddressBookHost) {
    this.#channels = channels;
    this.#host = host;
    setMaxListeners(0, this.#closing.signal);
  }

  /** Whether the channel and address that a link was sent by are still this person's. */
  async isReachedBy(person: Person, route: string): Promise<boolean> {
    const channel = this.#channels.find(({ name }) => route.startsWith(`${name}/`));
    const address = channel && (await this.#addressOn(channel, person));
    return channel !== undefined && address !== undefined && routeOf(channel, address) === route;
  }

  /** The question's other names that may be this same person: they share an address with it, or with another of them. */
  async aliasesOf(user: string, question: QuestionRecord): Promise<string[]> {
    const names = [...new Set([...namesIn(question), ...(question.except ?? [])])];
    const owners = await Promise.all(names.map((name) => this.#ownersFor(name, question)));
    const ownersByName = new Map(names.map((name, index) => [name, owners[index] ?? []]));
    // A set's iterator also gives what is added meanwhile.
    const aliases = new Set([user]);
    for (const alias of aliases) {
      const own = ownersByName.get(alias) ?? [];
      for (const [name, theirs] of ownersByName) if (theirs.some((owner) => own.includes(owner))) aliases.add(name);
    }
    return [...aliases].slice(1);
  }

  close(): void {
    this.#closing.abort();
  }

  /** Someone who has responded is also known by where their message went, whatever `people` has come to say since. */
  async #ownersFor(user: string, { id, tenant, responses = [] }: QuestionRecord): Promise<string[]> {
    const { store, clock } = this.#host;
    const key = sendingKey(handleOf({ id, user }));
    const hasResponded = responses.some(({ by }) => by === user);
    const owners = this.#channels.map(async (channel) => {
      const sending = hasResponded ? await new ChannelRecords(channel.name, store, clock).get<Sending>(key) : undefined;
      const addresses = [await this.#addressOn(channel, { user, tenant }), sending?.sent?.address];
      return addresses.flatMap((address) => (address === undefined ? [] : (ownerOf(channel, address) ?? [])));
    });
    return (await Promise.all(owners)).flat();
  }

  async #addressOn(channel: Channel, person: Person): Promise<ChannelAddress | undefined> {
    const { signal } = this.#closing;
    const { limits, slowTenants } = this.#host;
    const lookUp =
      this.#lookUps.get(channel) ?? slowTenants.timed(bounded({ timeoutMs: limits.channelTimeoutMs, closing: signal }));
    this.#lookUps.set(channel, lookUp);
    try {
      return await lookUp(person.tenant, () => addressOf(channel.people, person));
    } catch (error) {
      if (!signal.aborted) this.#host.onError(toReportable(channel, 'could not look a person up', error));
      throw new LookUpFailed('unavailable', 'The server could not check who this is. Try again.');
    }
  }
}

function ownerOf(channel: Channel, address: ChannelAddress): string | undefined {
  return channel.ownerOf ? channel.ownerOf(address) : `${channel.name}/${address}`;
}
