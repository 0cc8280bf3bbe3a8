// The two halves of an approval that is not waited for: posting it, and collecting its ending.
import type { AgentClient, AskOptions, Question } from '@askuser/client';
import {
  AskUserError,
  checkQuestion,
  decidersOf,
  isSameJson,
  isShared,
  namesIn,
  throwIfInvalid,
  toApprovalQuestion,
} from '@askuser/core';
import { deedsOfSeveral } from '@askuser/core/present';
import { advance, isPending, type Pending } from '../../advance.ts';
import { type Gate, type GatedCall, type Verdict, verdictOf } from '../../gate/gate.ts';
import { toShown } from '../../gate/input.ts';
import { notRun } from '../../gate/notices.ts';
import type { Approved } from '../../gate/rejoin.ts';
import type { NotRunNotice } from '../../gate/types.ts';
import { type AskingCall, findQuestion, startCall } from './call-questions.ts';
import type { StoredCall } from './suspend.ts';

const noApproval: NotRunNotice = {
  from: 'askuser',
  status: 'invalid',
  message: 'No approval of this call is stored, so it was not run now. If it has not been done, make the call again.',
};

/** A new call's question. It may still be pending, unless the call `waits` for the person. */
export function postApproval(
  agent: AgentClient,
  gate: Gate<never>,
  call: GatedCall,
  { runId, waits }: { runId: string; waits?: boolean },
): Promise<Verdict | Pending> {
  return gate.decide<Pending>(call, async (request, options) => {
    const approval = toApprovalQuestion(request);
    // Only JSON has a topic.
    throwIfInvalid(checkQuestion(approval));
    const named = await startCall(agent, callOf(gate, runId, call.toolCallId ?? '', request.action.input));
    if (waits) return agent.askApproval(request, { ...options, ...named });
    const question = await agent.questions.post(approval, { ...options, ...named });
    return advance(question, () => approvedIn(agent, question));
  });
}

export function findApproval(agent: AgentClient, gate: Gate<never>, stored: StoredCall): Promise<Question | undefined> {
  const { runId, input, position, options } = stored;
  return findQuestion(agent, callOf(gate, runId, options.toolCallId, toShown(input)), position, options.abortSignal);
}

function callOf({ name, settings }: Gate<never>, runId: string, toolCallId: string, input: unknown): AskingCall {
  const action = { name, input };
  const asks = (question: Question): boolean => question.type === 'approval' && isSameJson(question.action, action);
  return { runId, toolCallId, request: action, settings, asks };
}

/**
 * It goes by the question that was found, and never posts one. So `when` has no second say, a `context` that reads
 * differently by now loses no approval, and a call that is resumed twice cannot have a grant run the tool a second time.
 */
export async function collectApproval(
  agent: AgentClient,
  gate: Gate<never>,
  stored: StoredCall,
  question: Question | undefined,
): Promise<Verdict | Pending<Question>> {
  const { toolCallId, abortSignal: signal } = stored.options;
  if (!question || !callOf(gate, stored.runId, toolCallId, toShown(stored.input)).asks(question)) {
    if (stored.mayBeUnasked) return { notice: noApproval };
    const message = `No approval was asked in the run ${JSON.stringify(stored.runId)} for the call ${JSON.stringify(toolCallId)} of ${gate.name} with this input. Give resume the runId, the people and the workflow that the run had. Otherwise the approval is no longer stored: take the call out of the messages.`;
    throw new AskUserError('not_found', message);
  }
  if (question.status === 'answered' && !satisfies(question, gate.settings))
    return {
      notice: notRun('It now needs the approval of other people than those who gave it. Make this call again.'),
    };
  const verdict = await verdictOf<Pending<Question>>(
    () => advance(question, () => approvedIn(agent, question)),
    signal,
  );
  // As a result, this would take the place of a denial that a later try can still get.
  if (verdict !== 'unasked' && 'notice' in verdict && verdict.notice.status === 'unavailable')
    throw new AskUserError('unavailable', verdict.notice.message);
  return verdict;
}

/** As `collectApproval`, but it waits for the person. */
export async function awaitApproval(agent: AgentClient, gate: Gate<never>, stored: StoredCall): Promise<Verdict> {
  const signal = stored.options.abortSignal;
  for (let question = await findApproval(agent, gate, stored); ; ) {
    const collected = await collectApproval(agent, gate, stored, question);
    if (!isPending(collected)) return collected;
    const verdict = await verdictOf<never>(() => approvedIn(agent, collected.pending, signal), signal);
    if (verdict === 'unasked' || !('approved' in verdict)) return verdict;
    // Read again, to learn who approved.
    question = await agent.questions.get(collected.pending.id, { signal });
  }
}

/** The tool's people or quorum may have changed since it asked. An unshared question is found by its person. */
function satisfies(question: Question, settings: AskOptions): boolean {
  if (!isShared(settings)) return true;
  const names = namesIn({ ...settings, users: settings.users ?? [settings.user ?? question.user] });
  return decidersOf(question).filter((name) => names.includes(name)).length >= (settings.quorum ?? 1);
}

/** Throws for every ending but an approval, as a wait does. */
async function approvedIn(agent: AgentClient, question: Question, signal?: AbortSignal): Promise<Approved> {
  const { id, answer: stored } = question;
  const { approved, input, text } = stored ?? (await agent.questions.wait(id, { signal }));
  if (approved !== true || !input) throw new AskUserError('internal', 'The server answered with no approval.');
  return { id, input, text, ...deedsOfSeveral(question) };
}
