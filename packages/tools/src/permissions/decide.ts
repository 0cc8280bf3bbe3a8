import type { Asker, AskOptions } from '@askuser/client';
import { isAskUserError } from '@askuser/core';
import { denied } from '../results.ts';
import { askUnusedApproval } from '../unused-approval.ts';
import { approvalFor } from './approval.ts';
import type { PermissionRequest } from './request.ts';

/** As both Claude and Codex spell it. */
export type Decision =
  { behavior: 'allow'; updatedInput?: Record<string, unknown> } | { behavior: 'deny'; message: string };

/** Resolves only with a person's decision, or their grant. Any other ending rejects, as in `askApproval`. */
export async function askPermission(agent: Asker, request: PermissionRequest, options: AskOptions): Promise<Decision> {
  try {
    await askUnusedApproval(agent, await approvalFor(request), options);
    return { behavior: 'allow' };
  } catch (error) {
    if (!isAskUserError(error, 'denied')) throw error;
    return { behavior: 'deny', message: denied(error).message };
  }
}
