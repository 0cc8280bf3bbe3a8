import { readClaudeStatus } from '../hook/claude-status.ts';
import { labelsOf, type SessionLabels } from '../hook/labels.ts';
import { SessionFiles } from '../hook/session-files.ts';

/** The labels that the hooks of the calling session use. Undefined under a host that names no session. */
export function labelsOfCall(meta: Record<string, unknown>, dataFolder: string): SessionLabels | undefined {
  const host = typeof meta.sessionId === 'string' ? 'codex' : 'claude';
  // Claude's variable goes stale at /clear, since its MCP servers run on.
  const id = host === 'codex' ? meta.sessionId : (readClaudeStatus()?.sessionId ?? process.env.CLAUDE_CODE_SESSION_ID);
  if (typeof id !== 'string' || id === '') return undefined;
  return labelsOf(host, id, new SessionFiles(dataFolder, id), process.cwd());
}
