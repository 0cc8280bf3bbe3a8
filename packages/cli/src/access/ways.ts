// The ways to answer that a server's settings open, besides devices. Each needs an approval once the database has an owner.
import { createHash } from 'node:crypto';
import type { ChannelAddress } from '@askuser/server';
import { moduleOf } from '../channels/index.ts';
import { secretFor } from '../data/data-folder.ts';
import type { PlannedChannel } from '../settings/channels/plan.ts';
import type { Settings } from '../settings/settings.ts';

export interface Way {
  /** It stands for all that decides who could answer by this way, so a change to any of that needs a new approval. */
  readonly id: string;
  /** What the person approves. Agents can read it, so it holds no secret. */
  readonly words: string;
}

const TRUST: Way = {
  id: 'trust',
  words: 'Every program and account on this machine (--trust-local-callers)',
};

export function wayId(kind: 'tokens' | 'address' | 'member' | 'database', ...parts: unknown[]): string {
  return `${kind} ${createHash('sha256').update(JSON.stringify(parts)).digest('base64url')}`;
}

/** The settings without the ways that `isAllowed` refuses. It is asked about every way that they open. */
export async function narrowed(wanted: Settings, isAllowed: (way: Way) => boolean): Promise<Settings> {
  const trustLocalCallers = wanted.trustLocalCallers && isAllowed(TRUST);
  const isClosedToTokens = wanted.hasTokens && !isAllowed(tokensWay(wanted));
  const channels: PlannedChannel[] = [];
  for (const planned of wanted.channels) channels.push(...(await narrowedChannel(planned, wanted, isAllowed)));
  const members = wanted.directory.members.filter(([group, user]) => isAllowed(memberWay(group, user)));
  // Without tokens it serves only this machine.
  const onLoopback = isClosedToTokens && { hasTokens: false, host: '127.0.0.1', publicUrl: undefined };
  return { ...wanted, ...onLoopback, trustLocalCallers, channels, directory: { ...wanted.directory, members } };
}

/** Whoever is in a group can answer all that it is asked, and an agent may be able to write the file of people. */
function memberWay(group: string, user: string): Way {
  const words = `${JSON.stringify(user)}, as a member of the group ${JSON.stringify(group)}`;
  return { id: wayId('member', group, user), words };
}

function tokensWay({ host, publicUrl, dataDir }: Settings): Way {
  const { value, source } = secretFor('token', dataDir);
  return {
    id: wayId('tokens', value, host, publicUrl),
    words: `Whoever can read the token secret in ${source}, at ${publicUrl ?? host}. From then on, only new devices need an approval`,
  };
}

/** A chat stays on with no address, so that it can be paired. */
async function narrowedChannel(
  planned: PlannedChannel,
  { dataDir }: Settings,
  isAllowed: (way: Way) => boolean,
): Promise<PlannedChannel[]> {
  const setup = await moduleOf(planned.name).load();
  // Whoever chose the secret could make links of their own, so links are on only for an address that was approved with it.
  const linkSecret = setup.sendsLinks ? secretFor('link', dataDir).value : undefined;
  const wayTo = ([name, address]: [string, ChannelAddress]): Way => ({
    id: wayId('address', planned.name, planned.settings, linkSecret, name, String(address)),
    words: `${setup.describe(planned.settings, address)}, as ${JSON.stringify(name)}`,
  });
  const people = Object.entries(planned.people).filter((entry) => isAllowed(wayTo(entry)));
  return people.length === 0 && linkSecret !== undefined ? [] : [{ ...planned, people: Object.fromEntries(people) }];
}
