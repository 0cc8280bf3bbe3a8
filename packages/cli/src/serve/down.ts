import { removeAtLogin } from '../background/at-login.ts';
import { statusOf, stopServer } from '../background/control.ts';
import { lastPlaceOf, type Place, writeRevival } from '../background/files.ts';
import { withStartLock } from '../background/start-lock.ts';
import { tell } from '../output.ts';

export async function down(flags: Place & { atLogin?: boolean }): Promise<void> {
  const { port } = flags;
  if (flags.atLogin)
    tell(removeAtLogin(port) ? 'It will no longer start at login.' : 'It was not set to start at login.');
  const place = lastPlaceOf(flags);
  await withStartLock(place, async () => {
    const running = await statusOf(port);
    // Or a command that is waiting would start it again at once.
    writeRevival(place, 'leave');
    if (!running) return tell(`No server is running on port ${port}.`);
    await stopServer(port, running);
    const pending = running.open?.questions.pending ?? 0;
    const waiting = pending === 1 ? 'A question waits' : `${pending} questions wait`;
    const stopped = running.detached.length > 0 ? 'the server and its workers' : 'the server';
    tell(`Stopped ${stopped}.${pending > 0 ? ` ${waiting} until it is back: "askuser up".` : ''}`);
  });
}
