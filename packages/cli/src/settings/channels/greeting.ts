// What `askuser serve` says of its channels at the start.

import { AskUserError } from '@askuser/core';
import type { InviteOptions } from '../../channels/channel-module.ts';
import { isForThisMachineOnly, OUT_OF_REACH } from '../../data/addresses.ts';
import { formatDuration } from '../../duration.ts';
import { messageOf } from '../../failure.ts';
import { oneLine } from '../../printable.ts';
import type { LiveChannel } from './live.ts';

const mostNamed = 5;

/** It names people and no address, since a topic is a secret. */
export function whoIsReached(names: readonly string[]): string {
  if (names.length === 0) return 'nobody yet';
  return names.length > mostNamed ? `${names.length} people` : names.map((name) => JSON.stringify(name)).join(', ');
}

export interface ShownChannel {
  name: string;
  users: readonly string[];
  /** Set while it cannot take answers. */
  deaf?: { since: string; reason: string };
  isRemembered?: boolean;
}

export function channelLines(channels: readonly ShownChannel[], linkUrl: string | undefined): string[] {
  const lines = channels.flatMap(({ name, users, deaf, isRemembered }) => {
    const source = isRemembered ? ` (remembered; "askuser channels forget ${name}" ends it)` : '';
    const line = `  Channel   ${name}, to ${oneLine(whoIsReached(users))}${source}`;
    if (!deaf) return line;
    const lasted = formatDuration(Math.max(1_000, Date.now() - Date.parse(deaf.since)));
    return [line, `  Warning   ${name} has taken no answers for ${lasted}: ${oneLine(deaf.reason)}`];
  });
  if (linkUrl !== undefined) lines.push(`  Links     ${linkUrl}`);
  if (linkUrl !== undefined && isForThisMachineOnly(linkUrl)) lines.push(`  Warning   ${OUT_OF_REACH}`);
  return lines;
}

/** What to print for a person to pair by, if anything. */
export async function invitationOf(live: LiveChannel, options: InviteOptions): Promise<string | undefined> {
  return live.invite?.(options).catch((error: unknown) => {
    const problem = `The ${live.channel.name} channel cannot pair: ${withoutSecrets(live, error)}`;
    throw new AskUserError('unavailable', problem);
  });
}

export function withoutSecrets({ channel }: LiveChannel, error: unknown): string {
  const hide = (text: string, secret: string): string => (secret ? text.replaceAll(secret, '[hidden]') : text);
  return (channel.secrets ?? []).reduce(hide, messageOf(error));
}
