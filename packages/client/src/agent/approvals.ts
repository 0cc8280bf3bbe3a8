import { type ApprovalRequest, AskUserError, decidersOf, toApprovalQuestion } from '@askuser/core';
import { type Deed, deedsOfSeveral } from '@askuser/core/present';
import type { AskOptions } from './question-post.ts';
import { answerOf, askForEnding } from './questions.ts';
import type { Requester } from './requests.ts';

/** What `askApproval` resolves with. Act on its `input`, which the person may have changed. */
export interface Approval<Input = Record<string, unknown>> {
  /** The question's. It is the same whenever the key is, so it can make the action itself safe to repeat. */
  id: string;
  /** The action's, with the person's edits. Act on this, and not on what was asked. */
  input: Input;
  /** Who approved, or gave the grant. */
  by: string[];
  /** What the person added. In a quorum, this is only the last approver's: see `responses`. */
  text?: string;
  /** What each person did and wrote, oldest first. Absent unless there were several responses. */
  responses?: Deed[];
  /** If the server has `proofs`: who approved this input, signed. The service that acts checks it with `verifyProof`. */
  proof?: string;
}

export async function askApproval(
  requester: Requester,
  request: ApprovalRequest,
  options: AskOptions = {},
): Promise<Approval> {
  const ending = await askForEnding(requester, toApprovalQuestion(request), options);
  const { approved, input, text } = answerOf(ending);
  if (approved !== true || !input) throw new AskUserError('internal', 'The server answered with no approval.');
  return {
    id: ending.id,
    input,
    by: decidersOf(ending),
    ...(text !== undefined && { text }),
    ...deedsOfSeveral(ending),
    ...(ending.proof !== undefined && { proof: ending.proof }),
  };
}
