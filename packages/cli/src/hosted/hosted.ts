// What `mcp`, `hook` and `work` share: they run with nobody at a terminal, and start the server if need be.
import { provenSocketTransport } from '@askuser/client/local';
import type { AgentClient } from '@askuser/client/node';
import { ensureServer, requireKnownPort, reviving } from '../background/ensure.ts';
import { readRevival } from '../background/files.ts';
import { isListening } from '../background/probe.ts';
import { destinationOf, isDefaultServer, withAgent } from '../connect.ts';
import { messageOf, UsageError } from '../failure.ts';
import { DEFAULT_EXTENSION_MS } from '../flags.ts';
import { tell } from '../output.ts';
import { withinCap } from './cap.ts';
import type { HostedFlags } from './flags.ts';

// A client's first call may have to wait for the server to start again, on a machine that is busy.
const connectTimeoutMs = 15_000;

interface HostedOptions {
  /** It carries on when the server cannot start, unless a flag is at fault, and each call tries again. */
  isPatient?: boolean;
  /** The operations with which its new work begins. */
  newWork?: readonly string[];
}

export async function withHostedAgent<T>(
  flags: HostedFlags,
  use: (agent: AgentClient) => Promise<T>,
  { isPatient = false, newWork = ['questions.post'] }: HostedOptions = {},
): Promise<T> {
  const transport = withinCap(provenSocketTransport(destinationOf(flags)));
  if (!isDefaultServer(flags)) return withAgent(flags, use, { transport });
  requireKnownPort(flags);
  await ensureServer(flags).catch((error: unknown) => {
    if (!isPatient || error instanceof UsageError) throw error;
    tell(`${messageOf(error)} Each call will try again.`);
  });
  return withAgent(flags, use, { transport: reviving(transport, flags, newWork), connectTimeoutMs });
}

/** Every turn ends with a notice, and that must not undo `askuser down`. Undefined if the server was stopped so. */
export async function withNotifier<T>(
  flags: HostedFlags,
  use: (agent: AgentClient) => Promise<T>,
): Promise<T | undefined> {
  return (await wasStopped(flags)) ? undefined : withHostedAgent(flags, use, { newWork: [] });
}

/** Whether the server is down, and is meant to be. */
export async function wasStopped(flags: HostedFlags): Promise<boolean> {
  return isDefaultServer(flags) && readRevival(flags) === 'leave' && !(await isListening(flags.port));
}

export function deadlineOf({ timeout, extension }: HostedFlags): { timeoutMs?: number; maxExtensionMs?: number } {
  // A question that names its timeout gets no more time unless it says how much.
  return {
    timeoutMs: timeout,
    maxExtensionMs: extension ?? (timeout === undefined ? undefined : DEFAULT_EXTENSION_MS),
  };
}
