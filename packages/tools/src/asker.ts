import type { AgentClient } from '@askuser/client';
import type { ToolAgent } from './types.ts';

export function isAgentClient(agent: ToolAgent): agent is AgentClient {
  return typeof (agent as AgentClient)?.questions?.post === 'function';
}

/** A task that is delivered again gets the answers and approvals that it had before. */
export function isTask(agent: ToolAgent): boolean {
  return 'saveCheckpoint' in agent;
}
