import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { isAskUserError, messageOf } from '@askuser/core';
import { CannotStart, type CodingAgent, codingAgents, requireProgram } from '../programs/index.ts';
import { type Connection, withConnection } from './connection.ts';
import { isSignedOut, signedOut } from './errors.ts';
import { environmentFrom, type Settings } from './options.ts';
import { closeSession, newSession } from './session.ts';

const mostStartMs = 60_000;

export async function check(settings: Settings): Promise<void> {
  const { command, roots, silenceTimeoutMs } = settings;
  const env = environmentFrom(typeof settings.env === 'function' ? undefined : settings.env);
  const known = Object.values(codingAgents).find((agent) => agent.command === basename(command));
  if (known) await requireNode(known, env);
  try {
    requireProgram(command, env);
  } catch (error) {
    throw known ? new CannotStart(`${messageOf(error)} ${install(known)}`) : error;
  }

  const cwd = roots[0] ?? '.';
  const impatient = { ...settings, silenceTimeoutMs: Math.min(silenceTimeoutMs, mostStartMs) };
  await withConnection(impatient, { cwd, env }, async (connection) => {
    const version = connection.about.agentInfo?.version ?? '';
    if (known?.leastVersion && version.localeCompare(known.leastVersion, 'en', { numeric: true }) < 0)
      throw new CannotStart(`"${command}" is version ${version}, which is too old. ${install(known)}`);
    if (!(await isSignedIn(connection, cwd))) throw signedOut(connection.habits);
  }).catch((error) => {
    if (isAskUserError(error)) throw error;
    const advice = known
      ? install(known)
      : 'It must speak the Agent Client Protocol, which may take a flag such as --acp.';
    throw new CannotStart(`"${command}" does not start as a coding agent. ${messageOf(error)}\n${advice}`);
  });
}

function install({ packageName }: CodingAgent): string {
  return `Run "npm install --global ${packageName}@latest".`;
}

/** The adapter is a script, so it runs on the first Node on its PATH, which need not be this one. */
async function requireNode(agent: CodingAgent, env: NodeJS.ProcessEnv): Promise<void> {
  if (!agent.leastNode) return;
  const found = await promisify(execFile)('node', ['--version'], { env }).catch(() => undefined);
  const version = found?.stdout.trim();
  if (Number.parseInt(version?.slice(1) ?? '', 10) >= agent.leastNode) return;
  throw new CannotStart(
    `${agent.title}'s adapter needs Node ${agent.leastNode} or later, and PATH has ${version ?? 'none'}. Install a newer one, as with "nvm install --lts". ${install(agent)}`,
  );
}

async function isSignedIn(connection: Connection, cwd: string): Promise<boolean> {
  // Claude opens a session for anyone. Those that cannot be asked refuse one.
  if (connection.about.agentCapabilities?.auth?.status)
    return (await connection.request('auth/status', {})).state !== 'unauthenticated';
  try {
    await closeSession(connection, await newSession(connection, cwd));
    return true;
  } catch (error) {
    if (isSignedOut(error)) return false;
    throw error;
  }
}
