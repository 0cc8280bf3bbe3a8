import type { Approval, ApprovalRequest, Asker, AskOptions } from '@askuser/client';
import { isTask } from './asker.ts';

/**
 * For an action that another program carries out, so that no result can be stored for a repeat. A task that is delivered
 * again gets its earlier approvals back. Each is claimed, and one that was used is passed over for the next key.
 */
export async function askUnusedApproval(
  agent: Asker,
  request: ApprovalRequest,
  options: AskOptions,
): Promise<Approval> {
  for (;;) {
    const approval = await agent.askApproval(request, { ...options, key: undefined });
    if (!isTask(agent) || (await agent.claimApproval(approval.id)).status === 'claimed') return approval;
  }
}
