import { isRecord, type Profile } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import type { ChannelAddress } from '@askuser/server';
import { channelModules } from '../../channels/index.ts';
import { UsageError } from '../../failure.ts';
import { parseJson } from '../../files/json-file.ts';
import { readBytes } from '../../files/text-file.ts';

/** As JSON, and so in lists: a person may be called `__proto__`. */
export interface Directory {
  /** Each pair is one person's place in one group. */
  readonly members: readonly (readonly [group: string, user: string])[];
  readonly profiles: readonly (readonly [user: string, profile: Profile])[];
}

export interface PeopleFile extends Directory {
  /** The file goes by person, and this by channel: each user's address under the channel's name. */
  readonly addresses: ReadonlyMap<string, Record<string, ChannelAddress>>;
}

const example = '{ "alice": { "email": "alice@example.com", "displayName": "Alice Ng", "groups": ["finance"] } }';

export async function readPeopleFile(path: string): Promise<PeopleFile> {
  const text = textOf(await readBytes(path), path);
  const people = text.trim() === '' ? undefined : await parseJson(text, path);
  if (!isRecord(people)) throw new UsageError(`${path} must give each person's addresses, as in ${example}.`);

  const names = channelModules.map(({ name }) => name);
  const addresses = new Map(names.map((name): [string, Record<string, ChannelAddress>] => [name, Object.create(null)]));
  const members: [string, string][] = [];
  const profiles = new Map<string, Profile>();
  for (const [user, entry] of Object.entries(people)) {
    const place = `In ${path}, ${JSON.stringify(user)}`;
    if (!isRecord(entry)) throw new UsageError(`${place} must have an object of addresses, as in ${example}.`);
    for (const [name, given] of Object.entries(entry)) {
      const key = name.toLowerCase().replace(/[\s_-]/g, '');
      const value = typeof given === 'string' ? given.trim() : given;
      const channel = addresses.get(key);
      const part = key === 'displayname' ? 'displayName' : key === 'locale' ? key : undefined;
      if (!channel && !part && key !== 'groups') {
        const known = `The channels are ${names.join(', ')}. A person may also have groups, displayName and locale.`;
        throw new UsageError(`${place} has ${JSON.stringify(name)}. ${known}`);
      }
      if (value === null || value === '') continue;
      if (channel) channel[user] = addressIn(value, name, place);
      else if (part) profiles.set(user, { ...profiles.get(user), [part]: textIn(value, name, place) });
      else for (const group of groupsIn(value, place)) members.push([group, user]);
    }
  }
  return { addresses, members, profiles: [...profiles] };
}

function addressIn(value: unknown, name: string, place: string): ChannelAddress {
  if (typeof value === 'string' || Number.isSafeInteger(value)) return value as ChannelAddress;
  throw new UsageError(`${place} must have one address for ${name}, as a string or a whole number.`);
}

function textIn(value: unknown, name: string, place: string): string {
  if (typeof value === 'string') return value;
  throw new UsageError(`${place} must have a string for ${name}.`);
}

/** A list, or one text with commas. */
function groupsIn(value: unknown, place: string): Set<string> {
  const groups = typeof value === 'string' ? value.split(',') : value;
  if (!Array.isArray(groups) || groups.some((group) => typeof group !== 'string'))
    throw new UsageError(`${place} must have a list of names for groups, such as ["finance"].`);
  return new Set(groups.flatMap((group: string) => group.trim() || []));
}
