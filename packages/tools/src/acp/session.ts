import type { SessionModeState } from '@agentclientprotocol/sdk';
import { usageLimitFrom } from '@askuser/client';
import type { Connection } from './connection.ts';
import { isAgentError, isSignedOut } from './errors.ts';

const closeMs = 2_000;

export async function newSession(connection: Connection, cwd: string): Promise<string> {
  const { sessionId, modes } = await connection.request('session/new', { cwd, mcpServers: [] });
  await setAskingMode(connection, sessionId, modes);
  return sessionId;
}

/** Gives false if the agent no longer has that conversation, or can resume none. */
export async function resumeSession(connection: Connection, cwd: string, sessionId: string): Promise<boolean> {
  const { sessionCapabilities, loadSession } = connection.about.agentCapabilities ?? {};
  const way = connection.habits.resumesBy ?? (sessionCapabilities?.resume ? 'resume' : loadSession && 'load');
  if (!way) return false;
  const resumed = await connection.request(`session/${way}`, { sessionId, cwd, mcpServers: [] }).catch((error) => {
    // Most agents have no error of their own for a conversation that is gone.
    if (isAgentError(error) && !isSignedOut(error) && !usageLimitFrom(error)) return false as const;
    throw error;
  });
  if (resumed !== false) await setAskingMode(connection, sessionId, resumed?.modes);
  return resumed !== false;
}

/** Lets the agent write down the end of its conversation before it is ended. */
export async function closeSession(connection: Connection, sessionId: string): Promise<void> {
  if (!connection.about.agentCapabilities?.sessionCapabilities?.close) return;
  const timer = setTimeout(() => connection.stop(new Error('It did not close its session.')), closeMs);
  await connection.request('session/close', { sessionId }).catch(() => {});
  clearTimeout(timer);
}

/** An agent that refuses its asking mode is given no work. */
async function setAskingMode(
  { habits, request }: Connection,
  sessionId: string,
  modes: SessionModeState | null | undefined,
): Promise<void> {
  const modeId = habits.askingMode ?? modes?.availableModes.find(({ id }) => id === 'default')?.id;
  if (modeId) await request('session/set_mode', { sessionId, modeId });
}
