import { reloadServer } from '../../background/control.ts';
import { currentStatus } from '../../background/current-status.ts';
import type { Place } from '../../background/files.ts';
import { isSameFolder } from '../../data/data-folder.ts';
import { UsageError } from '../../failure.ts';
import { print, tell } from '../../output.ts';
import { oneLine } from '../../printable.ts';
import { whoIsReached } from '../../settings/channels/greeting.ts';
import { type ChannelFlags, planChannels } from '../../settings/channels/plan.ts';
import { changeRemembered, readRemembered } from '../../settings/channels/remembered.ts';

export async function list({ dataDir }: ChannelFlags): Promise<void> {
  const { channels, publicUrl } = await planChannels({ dataDir });
  if (channels.length === 0) return tell('No channel is remembered. "askuser channels add" adds one.');
  const lines = channels.map(({ name, people }) => `${name.padEnd(10)}to ${whoIsReached(Object.keys(people))}`);
  if (publicUrl !== undefined) lines.push(`${'links'.padEnd(10)}${publicUrl}`);
  await print(lines.map(oneLine).join('\n'));
}

export async function forget(name: string, { port, dataDir, user }: ChannelFlags & Place): Promise<void> {
  const names = Object.entries(readRemembered(dataDir).channels)
    .filter(
      ([each, { people }]) => (name === 'all' || name === each) && (user === undefined || Object.hasOwn(people, user)),
    )
    .map(([each]) => each);
  if (names.length === 0) throw new UsageError('Nothing of that is remembered. "askuser channels list" shows what is.');

  // Groups and display names need no channel.
  const { members, profiles } = (await planChannels({ dataDir })).directory;
  const givesMore = members.length + profiles.length > 0;
  let forgottenUrl: string | undefined;
  changeRemembered(dataDir, (remembered) => {
    for (const each of names) {
      if (user === undefined) delete remembered.channels[each];
      else delete remembered.channels[each]?.people[user];
    }
    if (Object.keys(remembered.channels).length > 0) return;
    forgottenUrl = remembered.publicUrl;
    Object.assign(remembered, {
      publicUrl: undefined,
      delayMs: undefined,
      ...(!givesMore && { peopleFile: undefined }),
    });
  });
  const whose = user === undefined ? '' : `the address of ${JSON.stringify(user)} for `;
  tell(`Forgot ${whose}${names.join(', ')}.`);
  if (forgottenUrl !== undefined)
    tell(`Also forgot ${forgottenUrl}. Its proxy or tunnel now lets nobody in, so you can stop it.`);
  // Whatever else has the port has none of these channels.
  const running = await currentStatus({ port, dataDir }).catch(() => undefined);
  if (running && isSameFolder(running.dataDir, dataDir)) await reloadServer(port);
}
