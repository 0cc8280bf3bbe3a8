// The background server's own process.
import { once } from 'node:events';
import { statusOf } from '../background/control.ts';
import { type Launch, type Place, readOptions, writeRevival } from '../background/files.ts';
import type { Report } from '../background/spawn.ts';
import { withStartLock } from '../background/start-lock.ts';
import { takeOver } from '../background/take-over.ts';
import { isForThisMachineOnly, OUT_OF_REACH } from '../data/addresses.ts';
import { messageOf, UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { watchForIdle } from './idle.ts';
import { InboxOpener } from './inbox-opener.ts';
import { RunningServer } from './running.ts';

/** For a process that a command has spawned. That command sends the settings, and holds the start lock. */
export async function runInBackground(place: Place): Promise<void> {
  const stopped = stopSignal();
  const [launch] = (await once(process, 'message')) as [Launch];
  const running = await start(place, launch).catch(async (error: unknown) => {
    await report({ isReady: false, message: messageOf(error), isUsage: error instanceof UsageError });
    throw error;
  });
  const { linkUrl } = running.started;
  await report({ isReady: true, warnings: linkUrl && isForThisMachineOnly(linkUrl) ? [OUT_OF_REACH] : [] });
  await runUntil(stopped, running);
}

/** For a process that systemd or launchd has started. */
export async function runAtLogin(place: Place): Promise<void> {
  const stopped = stopSignal();
  const options = readOptions(place);
  const running = await withStartLock(place, async () => {
    const earlier = await statusOf(place.port);
    if (earlier?.startedBy === 'serve') return undefined;
    if (earlier) await takeOver(earlier, { ...options.flags, ...place }, ['command', 'up']);
    return start(place, { ...options, startedBy: 'up' });
  });
  if (running) await runUntil(stopped, running);
  else tell('"askuser serve" is running already.');
}

async function start(place: Place, { startedBy, flags, variables }: Launch): Promise<RunningServer> {
  // `askuser up` has merged them itself, or means to drop them.
  const remembered = startedBy === 'command' ? readOptions(place) : undefined;
  Object.assign(process.env, remembered?.variables, variables);
  const opener = new InboxOpener();
  let idle: ReturnType<typeof watchForIdle> | undefined;
  const running = await RunningServer.start(
    { ...remembered?.flags, ...flags, ...place },
    {
      startedBy,
      onEvent(event) {
        opener.onEvent(event);
        idle?.touch();
      },
      onListening: (started) => opener.start(started),
    },
  );
  writeRevival(place, { startedBy, flags, variables });
  tell(`${new Date().toISOString()}: process ${process.pid} is listening on ${running.started.url}`);
  if (startedBy === 'command') {
    const hasDevice = async (): Promise<boolean> => (await running.started.door.devices.list()).length > 0;
    idle = watchForIdle({ stats: () => running.started.server.stats(), hasDevice }, () => {
      writeRevival(place, undefined);
      running.stop();
    });
    running.stopping.addEventListener('abort', idle.stop);
  }
  return running;
}

async function runUntil(stopped: AbortSignal, running: RunningServer): Promise<void> {
  await Promise.race([untilAborted(stopped), untilAborted(running.stopping)]);
  await running.close();
  tell(`${new Date().toISOString()}: process ${process.pid} has stopped.`);
}

/** The command that started this process may have gone already, and the server runs all the same. */
function report(message: Report): Promise<void> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, () => resolve()) ?? resolve());
}
