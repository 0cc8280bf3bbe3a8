// A *waiter* is the process that tells the person of a turn's end, and waits for their reply. Claude runs its hook in the
// background, so that hook is the waiter. Codex would hold its terminal meanwhile, so its hook starts one and leaves.
// This is on the path of quick.ts, so it imports only from Node.
import { statSync } from 'node:fs';
import type { HookEvent } from './event.ts';
import type { SessionFiles } from './session-files.ts';

/** Starts each message that a waiter gives a session, so that none passes for one that was typed there. */
export const OWN_MESSAGE = '[askuser]';

export interface Waiter {
  mark: string;
  hostPid: number;
}

export function claimWait(event: HookEvent, session: SessionFiles): Waiter {
  const mark = `${process.pid}-${Date.now()}`;
  session.claimWait(mark, turnIdOf(event));
  return { mark, hostPid: process.ppid };
}

/** Runs this command again, apart from the host, with the same event. */
export async function startWaiter(event: HookEvent, session: SessionFiles): Promise<void> {
  const { mark, hostPid } = claimWait(event, session);
  const { spawn } = await import('node:child_process');
  const args = [...process.execArgv, ...process.argv.slice(1), `--waiter=${hostPid}:${mark}`];
  const transcriptBytes = statSync(String(event.transcript_path), { throwIfNoEntry: false })?.size;
  const input = session.openUnnamed(JSON.stringify({ ...event, transcriptBytes }));
  // With no waiter there is no notice, and the session goes on as it would without askuser.
  spawn(process.execPath, args, { detached: true, stdio: [input, 'ignore', 'ignore'], windowsHide: true })
    .on('error', () => {})
    .unref();
}

/** From the value of `--waiter`. */
export function readWaiter(flag: string): Waiter {
  const [hostPid, mark = ''] = flag.split(':');
  return { mark, hostPid: Number(hostPid) };
}

export function turnIdOf(event: HookEvent): string | undefined {
  return event.prompt_id ?? event.turn_id;
}

/** A worker's task sends a notice of its own. */
export function isUnderWork(): boolean {
  return Boolean(process.env.ASKUSER_TASK_ID || process.env.ASKUSER_ACP);
}

/** Only in its terminal is Claude known to run a hook in the background. With `--print` it would wait for the reply. */
export function isClaudeInTerminal(): boolean {
  const { CLAUDE_CODE_ENTRYPOINT: entry, CLAUDE_CODE_SESSION_ATTENDED: isAttended } = process.env;
  return entry === 'cli' && isAttended !== '0';
}
