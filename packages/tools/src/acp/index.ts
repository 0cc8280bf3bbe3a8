import type { RunningTask } from '@askuser/client';
import { attempt } from './attempt.ts';
import { check } from './check.ts';
import { type AcpOptions, settingsOf } from './options.ts';

export type { CodingAgentName } from '../programs/index.ts';
export type { AcpOptions };

/**
 * A handler that has a coding agent do each task in the task's folder, over the Agent Client Protocol. The agent's
 * permissions and questions go to the task's person, and its last message is the result. After a usage limit or a crash,
 * and for a follow-up, it resumes the same conversation. Throws `invalid` for a wrong option.
 *
 * @example
 * agent.serve(acpHandler({ agent: 'codex', roots: ['.'] }), { maxWaiting: 100 });
 */
export function acpHandler(options: AcpOptions): (task: RunningTask) => Promise<string> {
  const settings = settingsOf(options);
  return (task) => attempt(task, settings);
}

/**
 * Starts the agent once, and calls no model. Rejects `invalid` if its program is missing or too old, if Node is too old
 * for it, or if it is not signed in, with the command that mends that. An `env` that is a function is not used.
 *
 * @example
 * await checkAcpAgent({ agent: 'codex' });
 */
export async function checkAcpAgent(options: AcpOptions): Promise<void> {
  await check(settingsOf(options));
}
