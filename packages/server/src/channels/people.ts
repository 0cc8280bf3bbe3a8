import { DEFAULT_NAME } from '@askuser/core';
import type { Channel, ChannelAddress, People } from './channel.ts';
import { digestOf } from './records.ts';
import { isAddress } from './settings.ts';

export interface Person {
  readonly user: string;
  readonly tenant: string;
}

function listedAddress(
  people: Exclude<People, (...given: never) => unknown>,
  { user, tenant }: Person,
): ChannelAddress | undefined {
  return tenant === DEFAULT_NAME && Object.hasOwn(people, user) ? people[user] : undefined;
}

/** As far as can be told at once. A function is not asked, since it may be slow. */
export function mayHaveAddress(people: People, person: Person): boolean {
  return typeof people === 'function' || (listedAddress(people, person) ?? '') !== '';
}

export async function addressOf(people: People, { user, tenant }: Person): Promise<ChannelAddress | undefined> {
  const address =
    typeof people === 'function' ? await people({ user, tenant }) : listedAddress(people, { user, tenant });
  if (address == null || address === '') return undefined;
  if (isAddress(address)) return address;
  throw new TypeError('people must give a string or a number, or nothing for someone with no address.');
}

export function isSameAddress(own: ChannelAddress | undefined, address: ChannelAddress): boolean {
  return own !== undefined && String(own) === String(address);
}

/** Says in a link by which channel and to which address it was sent. The address itself may be a secret. */
export function routeOf({ name }: Channel, address: ChannelAddress): string {
  return `${name}/${digestOf(String(address))}`;
}
