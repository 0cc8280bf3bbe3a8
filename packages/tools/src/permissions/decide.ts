import type { Asker, AskOptions } from '@askuser/client';
import { isAskUserError } from '@askuser/core';
import { denied } from '../results.ts';
import { askUnusedApproval } from '../unused-approval.ts';
import { approvalFor } from './approval.ts';
import { commandOf, type PermissionRequest } from './request.ts';

/** As both Claude and Codex spell it, but for `comment`, which is what the person added to an approval. */
export type Decision =
  | { behavior: 'allow'; updatedInput?: Record<string, unknown>; comment?: string }
  | { behavior: 'deny'; message: string; comment?: undefined };

/** Resolves only with a person's decision, or their grant. Any other ending rejects, as in `askApproval`. */
export async function askPermission(agent: Asker, request: PermissionRequest, options: AskOptions): Promise<Decision> {
  try {
    const { input, text } = await askUnusedApproval(agent, await approvalFor(request), options);
    const isEdited = commandOf(request) !== undefined && input.command !== request.input.command;
    return { behavior: 'allow', ...(isEdited && { updatedInput: input }), ...(text && { comment: text }) };
  } catch (error) {
    if (!isAskUserError(error, 'denied')) throw error;
    return { behavior: 'deny', message: denied(error).message };
  }
}
