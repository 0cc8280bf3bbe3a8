import type { ApprovalRequest, Asker, AskOptions } from '@askuser/client';
import { type ApprovalQuestionInput, comparableTeam, isAskUserError, isSameJson, isShared } from '@askuser/core';
import { deedsOfSeveral } from '@askuser/core/present';
import { isAgentClient } from '../asker.ts';
import type { Words } from '../results.ts';
import type { Shown, ToolInput } from './input.ts';

export interface Approved extends Words {
  readonly id: string;
  readonly input: Shown;
  /** The call's input as it was posted, if that may differ from what the call has by now. */
  readonly posted?: Partial<ToolInput>;
}

/**
 * A key names one call. When that call comes again, its words may read differently, or a default such as a new id. What the
 * person was asked the first time still decides it: otherwise a tool that has run would be reported as not run.
 */
export async function askOrRejoin(agent: Asker, request: ApprovalRequest, options: AskOptions): Promise<Approved> {
  try {
    return await agent.askApproval(request, options);
  } catch (error) {
    const { key, user, workflow, signal, onAbort } = options;
    if (!isAskUserError(error, 'key_conflict') || key === undefined || !isAgentClient(agent)) throw error;
    const first = await agent.questions.get({ key, user, workflow, shared: isShared(options) }, { signal });
    // A shared question may have had other people, or a lower quorum, than the tool has now.
    const team = { ...options, users: options.users ?? [user ?? first.user] };
    const isSameTeam = !isShared(options) || isSameJson(comparableTeam(first), comparableTeam(team));
    if (first.type !== 'approval' || !isSameTeam) throw error;
    const { input, text } = await agent.questions
      .wait<ApprovalQuestionInput>(first.id, { signal })
      .catch(async (failure: unknown) => {
        if (signal?.aborted && onAbort !== 'detach') await agent.questions.cancel(first.id);
        throw failure;
      });
    const ended = first.users ? await agent.questions.get(first.id, { signal }) : first;
    return {
      id: first.id,
      input,
      text,
      ...deedsOfSeveral(ended),
      posted: { input: first.action.input, isStored: true },
    };
  }
}
