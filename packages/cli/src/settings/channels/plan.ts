import type { ChannelAddress } from '@askuser/server';
import type { GivenFlags } from '../../channels/channel-module.ts';
import { channelModules } from '../../channels/index.ts';
import { fullPath } from '../../data/data-folder.ts';
import { messageOf, UsageError } from '../../failure.ts';
import { DEFAULT_USER } from '../../flags.ts';
import { tell } from '../../output.ts';
import { type Directory, type PeopleFile, readPeopleFile } from './people-file.ts';
import { type Remembered, readRemembered } from './remembered.ts';

export interface ChannelFlags {
  dataDir?: string;
  user?: string;
  publicUrl?: string;
  people?: string;
  channelDelay?: number;
  /** False with `--no-channels`. */
  channels?: boolean;
}

/** One channel, as JSON. */
export interface PlannedChannel {
  readonly name: string;
  /** It may hold tokens. */
  readonly settings: unknown;
  /** From the flags, the file of people, and what is remembered. */
  readonly people: Readonly<Record<string, ChannelAddress>>;
  readonly delayMs: number | undefined;
}

export interface ChannelPlan {
  readonly channels: readonly PlannedChannel[];
  /** Given or remembered. */
  readonly publicUrl: string | undefined;
  /** The full path of the file of people, and what it says besides addresses. */
  readonly peopleFile: string | undefined;
  readonly directory: Directory;
  /** Adds what the flags gave to what is remembered. Undefined if they gave nothing. */
  readonly news?: (remembered: Remembered) => void;
}

/** The channels that the flags name, and those that are remembered. It reaches no platform, and writes nothing. */
export async function planChannels(flags: ChannelFlags): Promise<ChannelPlan> {
  const given = flags as GivenFlags;
  const named = channelModules.filter((module) => module.isNamedBy(given));
  if (flags.channels === false && named.length > 0)
    throw new UsageError(`--no-channels cannot go with the flags for ${named[0]?.name}.`);
  const before = readRemembered(flags.dataDir);
  // Also with `--no-channels`, which does not take the proxy away.
  const { publicUrl = before.publicUrl, channelDelay: delayMs = before.delayMs } = flags;
  const modules = channelModules.filter((module) => named.includes(module) || module.name in before.channels);
  const peopleFile = flags.people === undefined ? before.peopleFile : fileNamed(flags.people);
  const listed = peopleFile === undefined ? undefined : await listedIn(peopleFile, flags);
  const { members = [], profiles = [] } = listed ?? {};
  const fromFile = { peopleFile, directory: { members, profiles } };
  if (modules.length === 0 || flags.channels === false) {
    const isUseless = listed && flags.channels !== false && members.length + profiles.length === 0;
    if (flags.people !== undefined && isUseless)
      throw new UsageError(
        '--people needs a channel, such as --ntfy or --smtp, unless it gives groups or display names.',
      );
    // A remembered URL makes later servers need tokens, so with no channel that flag lasts for one run.
    const news = (remembered: Remembered): void => void Object.assign(remembered, { peopleFile });
    return { channels: [], publicUrl, ...fromFile, news: flags.people === undefined ? undefined : news };
  }

  const user = flags.user ?? DEFAULT_USER;
  const changed: Remembered['channels'] = {};
  const channels: PlannedChannel[] = [];
  for (const module of modules) {
    const { name } = module;
    const earlier = before.channels[name];
    const known = { address: earlier?.people[user], hasFile: peopleFile !== undefined };
    const read = named.includes(module) ? (await module.load()).read(given, earlier?.settings, known) : undefined;
    const own = read?.address === undefined ? {} : { [user]: read.address };
    const settings = (read ?? earlier)?.settings;
    const people = { ...(read?.isElsewhere ? undefined : earlier?.people), ...own };
    if (read) changed[name] = { settings, people };
    channels.push({ name, settings, people: { ...people, ...listed?.addresses.get(name), ...own }, delayMs });
  }

  const hasNews = named.length > 0 || (flags.publicUrl ?? flags.people ?? flags.channelDelay) !== undefined;
  function news(remembered: Remembered): void {
    Object.assign(remembered, { publicUrl, peopleFile, delayMs });
    Object.assign(remembered.channels, changed);
  }
  return { channels, publicUrl, ...fromFile, news: hasNews ? news : undefined };
}

/** A remembered file that has gone bad must not keep an agent from asking at all. */
async function listedIn(path: string, flags: ChannelFlags): Promise<PeopleFile | undefined> {
  try {
    return await readPeopleFile(path);
  } catch (error) {
    if (flags.people !== undefined) throw error;
    tell(`${messageOf(error)} Its people are not reached. "askuser serve --people off" forgets the file.`);
    return undefined;
  }
}

function fileNamed(flag: string): string | undefined {
  return /^(off|none)$/i.test(flag.trim()) ? undefined : fullPath(flag);
}
