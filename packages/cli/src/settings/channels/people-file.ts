import { isRecord } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import type { ChannelAddress } from '@askuser/server';
import { channelModules } from '../../channels/index.ts';
import { UsageError } from '../../failure.ts';
import { parseJson } from '../../files/json-file.ts';
import { readBytes } from '../../files/text-file.ts';

export type AddressesByChannel = ReadonlyMap<string, Record<string, ChannelAddress>>;

const example = '{ "alice": { "email": "alice@example.com", "telegram": 12345 } }';

/** The file goes by person, and this gives it by channel: each user's address under the channel's name. */
export async function readPeopleFile(path: string): Promise<AddressesByChannel> {
  const text = textOf(await readBytes(path), path);
  const people = text.trim() === '' ? undefined : await parseJson(text, path);
  if (!isRecord(people)) throw new UsageError(`${path} must give each person's addresses, as in ${example}.`);

  const names = channelModules.map(({ name }) => name);
  const byChannel = new Map(names.map((name): [string, Record<string, ChannelAddress>] => [name, Object.create(null)]));
  for (const [user, addresses] of Object.entries(people)) {
    const place = `In ${path}, ${JSON.stringify(user)}`;
    if (!isRecord(addresses)) throw new UsageError(`${place} must have an object of addresses, as in ${example}.`);
    for (const [name, given] of Object.entries(addresses)) {
      const channel = byChannel.get(name.trim().toLowerCase().replace('e-mail', 'email'));
      if (!channel) throw new UsageError(`${place} has ${JSON.stringify(name)}. The channels are ${names.join(', ')}.`);
      const address = typeof given === 'string' ? given.trim() : given;
      if (address === null || address === '') continue;
      if (typeof address !== 'string' && !Number.isSafeInteger(address))
        throw new UsageError(`${place} must have one address for ${name}, as a string or a whole number.`);
      channel[user] = address as ChannelAddress;
    }
  }
  return byChannel;
}
