// A host does not always stop a hook whose decision it will no longer use. A person must not go on to make that decision.
import { isRunning } from '@askuser/core/local';
import { readClaudeStatus } from './claude-status.ts';
import type { HookEvent } from './event.ts';
import type { Host } from './host.ts';
import type { SessionFiles } from './session-files.ts';

const checkEveryMs = 100;
// Claude shows its prompt and starts the hook at the same moment. This allows for a slow start.
const sameMomentMs = 1_000;

/** Aborts once the host has died, or has gone on without this hook. */
export function mootSignal(host: Host, event: HookEvent, session: SessionFiles): AbortSignal {
  const signs = [watchParent()];
  if (host === 'claude') {
    const isOpen = session.openRequest(event.agent_id);
    signs.push(() => !isOpen(), watchOwnPrompt(event));
  }
  const moot = new AbortController();
  const check = (): void => void (signs.some((isMoot) => isMoot()) && moot.abort());
  check();
  setInterval(check, checkEveryMs).unref();
  return moot.signal;
}

function watchParent(): () => boolean {
  const parent = process.ppid;
  // An orphan gets another parent, except on Windows.
  return () => process.ppid !== parent || (parent > 0 && !isRunning(parent));
}

/**
 * Claude shows its own prompt while the hook waits. After a yes there, no hook runs until the command has finished, but the
 * session's status changes at once.
 */
function watchOwnPrompt({ session_id: sessionId, agent_id: agentId }: HookEvent): () => boolean {
  let wasShown = false;
  return () => {
    const now = readClaudeStatus();
    if (now?.sessionId !== sessionId) return false;
    if (now.status !== 'waiting') return wasShown;
    // A subagent in the background has no prompt until its hook ends, so a prompt that came at another time is not its own.
    wasShown ||= agentId === undefined || Math.abs((now.statusUpdatedAt ?? 0) - performance.timeOrigin) < sameMomentMs;
    return false;
  };
}
