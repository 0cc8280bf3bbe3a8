// At Esc, Codex ends a hook with SIGKILL, so the hook cannot take its own question back. A second process holds a pipe
// from the hook, and does that when the pipe closes.

import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import type { HostedFlags } from '../hosted/flags.ts';
import { withHostedAgent } from '../hosted/hosted.ts';
import { cancelMarked } from '../task-questions.ts';

/** Guards the questions whose `metadata.hook` is the mark. Gives a function that dismisses the guard. */
export function startGuard(mark: string): () => void {
  const node = [process.execPath, ...process.execArgv, ...process.argv.slice(1), `--withdraw=${mark}`];
  // A shell waits in a fraction of the time and memory that Node takes.
  const shell = ['/bin/sh', '-c', 'read -r line; exec "$@"', 'askuser-guard'];
  const [command = '', ...args] = process.platform === 'win32' ? node : [...shell, ...node];
  // Detached, since the host kills the hook's whole process group.
  const guard = spawn(command, args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  // With no guard, a killed hook's question still ends at its deadline.
  guard.on('error', () => {});
  return () => void guard.kill('SIGKILL');
}

export async function withdrawOnceHookIsGone(mark: string, flags: HostedFlags): Promise<void> {
  await text(process.stdin);
  await withHostedAgent(flags, (agent) =>
    Promise.all([cancelMarked(agent, 'hook', mark), cancelMarked(agent, 'hook', mark, { notices: true })]),
  );
}
