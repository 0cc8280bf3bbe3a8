import { digestsOf, type ServerFlags } from '../settings/server-flags.ts';
import { stopServer } from './control.ts';
import type { StartedBy } from './files.ts';
import type { ServerStatus } from './replies.ts';

/** Stops the running server, for one with these flags to take its place. Hold the start lock until that one listens. */
export async function takeOver(running: ServerStatus, flags: ServerFlags, from: StartedBy[]): Promise<void> {
  const { port } = flags;
  const { startedBy, pid, open, digests } = running;
  if (!from.includes(startedBy)) {
    throw new Error(
      `Port ${port} is in use by "askuser ${startedBy}", process ${pid}. Stop that with "askuser down", or give another --port.`,
    );
  }
  if (digests.db !== digestsOf(flags).db && open && open.questions.pending + open.tasks.running > 0) {
    throw new Error(
      `The server on port ${port} has another database, and agents are waiting there. Let them finish, or stop it with "askuser down".`,
    );
  }
  await stopServer(port, running);
}
