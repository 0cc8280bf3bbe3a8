import type { ApprovalRequest, Asker, AskOptions, Question } from '@askuser/client';
import {
  AskUserError,
  askedInputOf,
  comparableTeam,
  decidersOf,
  isAskUserError,
  isSameJson,
  isShared,
  namesIn,
  type TeamOptions,
  teamOf,
  without,
} from '@askuser/core';
import { deedsOfSeveral } from '@askuser/core/present';
import { isAgentClient } from '../asker.ts';
import type { Words } from '../results.ts';
import type { Shown, ToolInput } from './input.ts';

export interface Approved extends Words {
  readonly id: string;
  readonly input: Shown;
  readonly by: readonly string[];
  readonly proof?: string | undefined;
  /** Whom its question asked at first, if that was shared. */
  readonly asked?: TeamOptions | undefined;
  /** It was asked by an earlier request, when the tool may have wanted other people. */
  readonly isStored?: boolean;
  /** It was asked after an edit, of the people for that input. Even the call's own input is then an edit, and may need others. */
  readonly isAskedAnew?: boolean;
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
    const { key, user, workflow, signal, onAbort, onMessage } = options;
    if (!isAskUserError(error, 'key_conflict') || key === undefined || !isAgentClient(agent)) throw error;
    const first = await agent.questions.get({ key, user, workflow, shared: isShared(options) }, { signal });
    // A shared question may have had other people, or a lower quorum, than the tool has now.
    const team = teamOf(options, user ?? first.named?.[0] ?? first.user);
    const isSameTeam = !team || isSameJson(comparableTeam(first), comparableTeam(team));
    if (first.type !== 'approval' || !isSameTeam) throw error;
    await agent.questions.wait(first.id, { signal, onMessage }).catch(async (failure: unknown) => {
      if (signal?.aborted && onAbort !== 'detach') await agent.questions.cancel(first.id);
      throw failure;
    });
    const ended = await agent.questions.get(first.id, { signal });
    return { ...approvedIn(ended), posted: { input: askedInputOf(first), isStored: true } };
  }
}

/** For a question that has been answered. */
export function approvedIn(question: Question): Approved {
  const { id, answer, proof, users, named, group, escalate } = question;
  if (answer?.approved !== true || !answer.input)
    throw new AskUserError('internal', 'The server answered with no approval.');
  const asked = users && { users: named ?? without(namesIn({ escalate }), users), group, escalate };
  return {
    id,
    input: answer.input,
    text: answer.text,
    by: decidersOf(question),
    proof,
    asked,
    ...deedsOfSeveral(question),
  };
}
