import { isAskUserError } from '@askuser/core';
import type { ChannelAddress } from '@askuser/server';
import type { CreatedChannel } from '../../channels/channel-module.ts';
import { moduleOf } from '../../channels/index.ts';
import { UsageError } from '../../failure.ts';
import type { PlannedChannel } from './plan.ts';

export interface LiveChannel extends CreatedChannel {
  /** The channel looks each address up here when it needs it, so a change takes effect at once. */
  readonly people: Record<string, ChannelAddress>;
}

/** Someone has brought a pairing code. When it resolves, `people` has their address if the server has accepted it. */
export type OnPaired = (channel: string, user: string, address: ChannelAddress) => Promise<void>;

/** It reaches no platform. Throws a `UsageError` for settings that the channel refuses. */
export async function createChannels(
  planned: readonly PlannedChannel[],
  user: string,
  onPaired: OnPaired = async () => {},
): Promise<LiveChannel[]> {
  const channels: LiveChannel[] = [];
  for (const { name, settings, delayMs, people: addresses } of planned) {
    const setup = await moduleOf(name).load();
    const people = Object.assign(Object.create(null), addresses);
    const remember = (paired: string, address: ChannelAddress): Promise<void> => onPaired(name, paired, address);
    try {
      channels.push({ ...setup.create(settings, { user, people, delayMs, remember }), people });
    } catch (error) {
      if (!isAskUserError(error, 'invalid')) throw error;
      throw new UsageError(`The ${name} channel: ${reworded(error.message)}`);
    }
  }
  return channels;
}

/** A library names its own options, and the person knows them by other names. */
function reworded(message: string): string {
  return message
    .replace(/(^|\. )people\.(.+?) must/g, '$1the address of "$2" must')
    .replace(/^smtp /, '--smtp ')
    .replace(/^from /, 'the sender ');
}
