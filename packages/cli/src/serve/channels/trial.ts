import { isForThisMachineOnly, OUT_OF_REACH } from '../../data/addresses.ts';
import { UsageError } from '../../failure.ts';
import { DEFAULT_USER } from '../../flags.ts';
import { print } from '../../output.ts';
import { oneLine } from '../../printable.ts';
import { whoIsReached, withoutSecrets } from '../../settings/channels/greeting.ts';
import { createChannels, type LiveChannel } from '../../settings/channels/live.ts';
import { type ChannelFlags, planChannels } from '../../settings/channels/plan.ts';

const patienceMs = 20_000;
const words = { title: 'A trial from askuser', text: 'This channel works. Questions from your agents will come here.' };

/** It needs no server, and takes no answers, so it can run beside one. */
export async function trial(name: string | undefined, flags: ChannelFlags): Promise<void> {
  const { channels, publicUrl } = await planChannels(flags);
  const chosen = await createChannels(
    channels.filter((channel) => name === undefined || channel.name === name),
    flags.user ?? DEFAULT_USER,
  );
  if (chosen.length === 0) {
    throw new UsageError(
      `No ${name ? `${name} ` : ''}channel is set up. "askuser serve --help" lists the flags for it.`,
    );
  }

  const outcomes = await Promise.all(chosen.map((planned) => tryChannel(planned, flags.user)));
  const lines = outcomes.map(({ line }) => line);
  if (publicUrl !== undefined) lines.push(row('links', await stateOf(publicUrl)));
  else if (chosen.some(({ channel }) => channel.needsLinks))
    lines.push(row('links', 'no --public-url, so a phone can open them only if the server has --host 0.0.0.0'));
  await print(lines.join('\n'));
  const failed = outcomes.filter(({ works }) => !works).length;
  if (failed > 0) throw new Error(failed === 1 ? 'A channel does not work.' : `${failed} channels do not work.`);
}

async function tryChannel(planned: LiveChannel, named: string | undefined): Promise<{ works: boolean; line: string }> {
  const { channel, people } = planned;
  const [only = DEFAULT_USER, other] = Object.keys(people);
  const user = named ?? (other === undefined ? only : DEFAULT_USER);
  const address = people[user];
  const signal = AbortSignal.timeout(patienceMs);
  try {
    await channel.check(signal);
    if (address === undefined) {
      const remedy = 'Name someone with --user, or give "askuser serve" an address';
      throw new Error(
        `${JSON.stringify(user)} has no address here; it reaches ${whoIsReached(Object.keys(people))}. ${remedy}.`,
      );
    }
    await channel.notify({ kind: 'trial', address, ...words, signal });
    return { works: true, line: row(channel.name, `sent to ${JSON.stringify(user)}`) };
  } catch (error) {
    const reason = signal.aborted
      ? `There was no reply within ${patienceMs / 1000} s.`
      : withoutSecrets(planned, error);
    return { works: false, line: row(channel.name, `FAILED: ${reason}`) };
  }
}

/** No failure of the trial: the server need not be running. */
async function stateOf(publicUrl: string): Promise<string> {
  if (isForThisMachineOnly(publicUrl)) return OUT_OF_REACH;
  const response = await fetch(publicUrl, { method: 'HEAD', signal: AbortSignal.timeout(patienceMs) }).catch(() => {});
  return response?.ok ? `${publicUrl} answers` : `${publicUrl} does not answer. Are the server and its proxy running?`;
}

function row(name: string, text: string): string {
  return oneLine(`${name.padEnd(10)}${text}`);
}
