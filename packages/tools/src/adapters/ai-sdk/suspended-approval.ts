// The two halves of an approval that is not waited for: posting it, and collecting its ending.
import type { AgentClient, ApprovalRequest, AskOptions, OnMessage, Question } from '@askuser/client';
import {
  AskUserError,
  askedInputOf,
  checkQuestion,
  cutToFit,
  isAskUserError,
  isBlank,
  isSameJson,
  LIMITS,
  throwIfInvalid,
  toApprovalQuestion,
  unansweredOf,
} from '@askuser/core';
import { advance, isPending, type Pending } from '../../advance.ts';
import type { GatedCall, Verdict } from '../../gate/carry-out.ts';
import { type Gate, verdictOf } from '../../gate/gate.ts';
import { toShown } from '../../gate/input.ts';
import { erased } from '../../gate/notices.ts';
import { type Approved, approvedIn } from '../../gate/rejoin.ts';
import type { NotRunNotice } from '../../gate/types.ts';
import { type AskingCall, findQuestion, startCall, topicOf } from './call-questions.ts';
import type { StoredCall } from './suspend.ts';

/** One call of a gated tool in a run. With `waits`, it waits for the person, and is never pending. */
export interface SuspendedCall {
  readonly agent: AgentClient;
  readonly gate: Gate<never>;
  readonly call: GatedCall;
  readonly runId: string;
  readonly waits?: boolean;
}

type Collected = Verdict | Pending<Question>;

const noApproval: NotRunNotice = {
  from: 'askuser',
  status: 'invalid',
  message: 'No approval of this call is stored, so it was not run now. If it has not been done, make the call again.',
};

/** A new call's question. */
export function postApproval(suspended: SuspendedCall): Promise<Collected> {
  const { agent, gate, call, runId, waits } = suspended;
  return gate.decide<Pending<Question>>(call, async (request, options) => {
    // Only JSON has a topic.
    throwIfInvalid(checkQuestion(toApprovalQuestion(request)));
    const named = await startCall(agent, callOf(gate, runId, call.toolCallId, request.action.input));
    if (waits) return agent.askApproval(request, { ...options, ...named });
    return advanceApproval(suspended, await post(agent, request, { ...options, ...named }));
  });
}

function post(agent: AgentClient, request: ApprovalRequest, { onMessage, ...options }: AskOptions): Promise<Question> {
  return agent.questions.post(toApprovalQuestion(request), { ...options, discuss: onMessage && true });
}

export function findApproval(agent: AgentClient, gate: Gate<never>, stored: StoredCall): Promise<Question | undefined> {
  const { runId, input, position, options } = stored;
  return findQuestion(agent, callOf(gate, runId, options.toolCallId, toShown(input)), position, options.abortSignal);
}

function callOf({ name, place }: Gate<never>, runId: string, toolCallId = '', input: unknown = {}): AskingCall {
  const asks = (question: Question): boolean =>
    question.type === 'approval' && question.action.name === name && isSameJson(askedInputOf(question), input);
  return { runId, toolCallId, request: { name, input }, place, asks };
}

/**
 * It goes by the question that was found, and never posts one. So `when` has no second say, a `context` that reads
 * differently by now loses no approval, and a call that is resumed twice cannot have a grant run the tool a second time.
 */
export async function collectApproval(
  suspended: SuspendedCall,
  stored: StoredCall,
  question: Question | undefined,
): Promise<Collected> {
  const { gate, call, runId } = suspended;
  const { toolCallId } = stored.options;
  if (question?.erased) return { notice: erased };
  if (!question || !callOf(gate, runId, toolCallId, toShown(stored.input)).asks(question)) {
    if (stored.mayBeUnasked) return { notice: noApproval };
    const message = `No approval was asked in the run ${JSON.stringify(runId)} for the call ${JSON.stringify(toolCallId)} of ${gate.name} with this input. Give resume the runId, the people and the workflow that the run had. Otherwise the approval is no longer stored: take the call out of the messages.`;
    throw new AskUserError('not_found', message);
  }
  return unlessUnavailable(await verdictOf<Pending<Question>>(() => advanceStored(suspended, question), call.signal));
}

/** The question that follows an edit. It is shared, so no grant has a say, and its key has all who resume ask once. */
export async function approvalAfter(suspended: SuspendedCall, edited: Approved): Promise<Collected> {
  const { agent, gate, call, runId } = suspended;
  const { signal } = call;
  // `startCall` knows a twin's later questions by this form.
  const key = `${await topicOf(callOf(gate, runId, call.toolCallId, toShown(call.input)))}.${edited.id}#2`;
  const verdict = await gate.decideAnew<Pending<Question>>(call, edited, key, async (request, options) => {
    const question = await agent.questions.get({ key, ...gate.place }, { signal }).catch((error: unknown) => {
      if (!isAskUserError(error, 'not_found')) throw error;
      return post(agent, request, { ...options, topic: undefined, onAbort: 'detach' });
    });
    return advanceStored(suspended, question);
  });
  return unlessUnavailable(verdict);
}

/** As a result, that would take the place of a denial that a later try can still get. */
function unlessUnavailable(verdict: Collected): Collected {
  if (verdict !== 'unasked' && 'notice' in verdict && verdict.notice.status === 'unavailable')
    throw new AskUserError('unavailable', verdict.notice.message);
  return verdict;
}

async function advanceStored(suspended: SuspendedCall, question: Question): Promise<Approved | Pending<Question>> {
  const approved = await advanceApproval(suspended, question);
  return isPending(approved) ? approved : { ...approved, isStored: true };
}

/** Throws for every ending but an approval, as a wait does. */
async function advanceApproval(
  { agent, gate, call, waits }: SuspendedCall,
  given: Question,
): Promise<Approved | Pending<Question>> {
  const { signal } = call;
  const onMessage = gate.onMessageFor(given.type === 'approval' && call.isStored ? given.action.input : call.input);
  const question = onMessage && !waits ? await withReplies(agent, given, onMessage) : given;

  async function collect(): Promise<Approved> {
    if (question.answer?.approved) return approvedIn(question);
    await agent.questions.wait(question.id, { signal, onMessage });
    return approvedIn(await agent.questions.get(question.id, { signal }));
  }
  return waits ? collect() : advance(question, collect);
}

/** A message ends nothing, so the person can still answer when a reply fails. The next resume tries again. */
async function withReplies({ questions }: AgentClient, given: Question, onMessage: OnMessage): Promise<Question> {
  let question = given;
  for (const { index, by, at, text } of unansweredOf(given)) {
    try {
      const reply = await onMessage({ questionId: given.id, index, by, at, text });
      if (typeof reply === 'string' && !isBlank(reply))
        question = await questions.sendMessage(given.id, cutToFit(reply, LIMITS.message), { replyTo: index });
    } catch (error) {
      if (isAskUserError(error, 'already_settled') || isAskUserError(error, 'expired')) return questions.get(given.id);
      console.error('askuser: a message got no reply:', error);
      break;
    }
  }
  return question;
}
