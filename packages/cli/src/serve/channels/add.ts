import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError } from '@askuser/core';
import { reloadServer, statusOf } from '../../background/control.ts';
import { ensureServer, requireKnownPort } from '../../background/ensure.ts';
import type { Place } from '../../background/files.ts';
import type { ServerStatus } from '../../background/replies.ts';
import { callServer } from '../../call-server.ts';
import type { GivenFlags } from '../../channels/channel-module.ts';
import { moduleOf } from '../../channels/index.ts';
import { isForThisMachineOnly, OUT_OF_REACH } from '../../data/addresses.ts';
import { isSameFolder } from '../../data/data-folder.ts';
import { UsageError } from '../../failure.ts';
import { DEFAULT_USER } from '../../flags.ts';
import { print, tell } from '../../output.ts';
import { withoutSecrets } from '../../settings/channels/greeting.ts';
import { createChannels, type LiveChannel } from '../../settings/channels/live.ts';
import { type ChannelFlags, planChannels } from '../../settings/channels/plan.ts';
import { changeRemembered, type Remembered, readRemembered } from '../../settings/channels/remembered.ts';
import { stopSignal } from '../../stop-signal.ts';

export type AddFlags = ChannelFlags & Place;

const patienceMs = 20_000;
const pairingMs = 3_600_000;
const checkEveryMs = 250;
const needsApproval = 'It is a new way to answer, so approve it in the inbox, or in a chat that is paired already.';

export async function add(name: string, address: string | undefined, given: AddFlags): Promise<void> {
  const { port, dataDir, user = DEFAULT_USER } = given;
  requireKnownPort(given);
  const { channels, news } = await planChannels(flagsFor(name, address, given));
  const planned = channels.filter((channel) => channel.name === name);
  const [live] = (await createChannels(planned, user)) as [LiveChannel];
  await live.channel.check(AbortSignal.timeout(patienceMs)).catch((error: unknown) => {
    throw new Error(`The ${name} channel does not work, and was not added: ${withoutSecrets(live, error)}`);
  });

  await ensureServer({ port, dataDir });
  const earlier = await statusOf(port);
  if (earlier && !isSameFolder(earlier.dataDir, dataDir))
    throw new UsageError(`The server on port ${port} has the data folder ${earlier.dataDir}. Give that as --data-dir.`);
  await applyToServer(given, news as NonNullable<typeof news>);

  const isReached = (status: ServerStatus): boolean =>
    status.channels.some((each) => each.name === name && each.users.includes(user));
  const running = await callServer<ServerStatus>({ port }, 'status');
  if (running.linkUrl && isForThisMachineOnly(running.linkUrl)) tell(`Warning: ${OUT_OF_REACH}.`);
  // Whoever has an address that is only held back needs no code to pair with.
  const isHeld = !isReached(running) && running.isAsking && Object.hasOwn(live.people, user);
  const isOn = running.channels.some((each) => each.name === name);
  if (!isOn && !isHeld) return tell(`The ${name} channel is remembered, and not in force. See "askuser status".`);
  const isInvited = !(isHeld && live.canPair) && (await printInvitation(port, live, user));
  if (!isReached(running)) {
    if (!process.stdout.isTTY || !(isInvited || isHeld))
      return tell(isHeld ? needsApproval : `The ${name} channel is on.`);
    await waitUntil(port, isReached, isHeld ? [] : running.heldBack);
  }
  tell(`Questions for ${JSON.stringify(user)} now go to ${name}, and so do those that are waiting.`);
}

/** Through a pairing, and the approval of its address. `heldBefore` is what was held back for other reasons. */
async function waitUntil(
  port: number,
  isReached: (status: ServerStatus) => boolean,
  heldBefore: string[],
): Promise<void> {
  const stopped = stopSignal();
  let hasTold = false;
  for (const until = Date.now() + pairingMs; Date.now() < until; await sleep(checkEveryMs)) {
    stopped.throwIfAborted();
    const status = await statusOf(port).catch(() => undefined);
    if (status && isReached(status)) return;
    if (!status?.heldBack.some((way) => !heldBefore.includes(way))) continue;
    if (!status.isAsking) throw new AskUserError('denied', 'That was not approved.');
    if (!hasTold) tell(needsApproval);
    hasTold = true;
  }
  throw new Error('Nobody paired or approved it within an hour. Run this again.');
}

/** Those of this channel alone, since the variables of another may be set too. */
function flagsFor(name: string, address: string | undefined, given: AddFlags): ChannelFlags {
  const module = moduleOf(name);
  const all = given as unknown as GivenFlags;
  const own = module.flags().map((flag) => {
    const key = flag.attributeName();
    return [key, key === name ? (address ?? all[key] ?? (flag.optional || undefined)) : all[key]];
  });
  const { dataDir, user, publicUrl, people, channelDelay } = given;
  const flags = { ...Object.fromEntries(own), dataDir, user, publicUrl, people, channelDelay };
  if (module.isNamedBy(flags)) return flags;
  throw new UsageError(`Say where to send to. "askuser channels add --help" has an example for ${name}.`);
}

/** Changes what is remembered, and has the running server take it in. If the server cannot, the change is undone. */
export async function applyToServer({ port, dataDir }: Place, change: (remembered: Remembered) => void): Promise<void> {
  const before = readRemembered(dataDir);
  changeRemembered(dataDir, change);
  await reloadServer(port).catch((error: unknown) => {
    const blank = { publicUrl: undefined, peopleFile: undefined, delayMs: undefined };
    changeRemembered(dataDir, (remembered) => Object.assign(remembered, blank, before));
    throw error;
  });
}

/** Says whether the channel had one. A code or a topic is printed only to a terminal. */
export async function printInvitation(port: number, live: LiveChannel, user: string, hide = false): Promise<boolean> {
  const options = { user, hideLink: hide || !process.stdout.isTTY };
  const text = live.canPair
    ? (await callServer<{ text?: string }>({ port }, 'invite', { channel: live.channel.name, ...options })).text
    : await live.invite?.({ ...options, signal: AbortSignal.timeout(patienceMs) });
  if (text) await print(`\n${text}`);
  return Boolean(text);
}
