// What follows a verdict: the tool runs once, with exactly what was approved, if the right people approved it.
import type { Asker } from '@askuser/client';
import { isAskUserError, isRecord, isSameJson } from '@askuser/core';
import { isTask } from '../asker.ts';
import { whatWasWritten } from '../results.ts';
import { inputFor, type ToolInput, toShown } from './input.ts';
import { failureWith, isNotice, notApproved, notRun, type Remark, remarkOn } from './notices.ts';
import { type Outcome, outcomeOf, type Replay, runOnce } from './once.ts';
import type { Approved } from './rejoin.ts';
import type { NotRunNotice } from './types.ts';

/** What a tool finds beside its framework's own options. Both are absent if `when` let the call through. */
export interface ApprovalMarks {
  readonly approvalId?: string | undefined;
  readonly approvalProof?: string | undefined;
}

export interface GatedCall extends ToolInput, Replay {
  /** Set if the same call can be made again. Its approval is then claimed, so that the tool runs once. */
  readonly key?: string;
  readonly toolCallId?: string;
  readonly signal?: AbortSignal;
  run(input: unknown, marks: ApprovalMarks): unknown;
}

export type Verdict = 'unasked' | { approved: Approved } | { notice: NotRunNotice };

/** How a call ended, with what the person had to add. */
export type Ending = Outcome & { remark?: Remark };

/** Stored in the claim in place of an output, so that every repeat of the call goes the same way. */
const superseded = { from: 'askuser', status: 'superseded' };

const needsOthers = notRun('It now needs the approval of other people than those who gave it. Make this call again.');

/** Gives `superseded` if the approval has an edit for which its approvers are not enough. */
export async function carryOut(
  agent: Asker,
  given: GatedCall,
  verdict: Verdict,
  isEnough: (approved: Approved, input: unknown) => Promise<boolean>,
): Promise<Ending | { superseded: Approved }> {
  if (verdict === 'unasked')
    return outcomeOf(() => given.run(given.input, { approvalId: undefined, approvalProof: undefined }));
  if ('notice' in verdict) return verdict;
  const { approved } = verdict;
  const { id, input: shown, proof } = approved;
  const call = { ...given, ...approved.posted };
  const { signal } = call;
  const isEdited = !isSameJson(toShown(call.input), shown);
  const mayNeedOthers = isEdited || approved.isAskedAnew === true;
  // What stops the call before the tool starts, and may be otherwise at the next try, must not use the approval up.
  let cutShort: { reason: unknown } | undefined;

  async function isSuperseded(input: unknown): Promise<boolean> {
    try {
      const isFit = (!mayNeedOthers && !approved.isStored) || (await isEnough(approved, input));
      signal?.throwIfAborted();
      if (isFit || mayNeedOthers) return !isFit;
      throw needsOthers;
    } catch (reason) {
      cutShort = { reason };
      throw reason;
    }
  }

  // The checks are part of what is claimed. They may look at the world, and refuse a repeat only because the tool has run.
  async function run(): Promise<unknown> {
    const checked = await inputFor(call, shown);
    if ('input' in checked) {
      const marks = { approvalId: id, approvalProof: proof };
      return (await isSuperseded(checked.input)) ? superseded : call.run(checked.input, marks);
    }
    const words = whatWasWritten(approved);
    return notRun(`The person approved the input ${JSON.stringify(shown)}, but ${checked.problem}${words}`);
  }

  signal?.throwIfAborted();
  const remark = remarkOn(shown, isEdited, approved);
  const isRepeatable = call.key !== undefined || isTask(agent);
  const isPause = (error: unknown): boolean => cutShort !== undefined || call.isPause?.(error) === true;
  const outcome = await (isRepeatable ? runOnce(agent, id, run, { ...call, isPause }) : outcomeOf(run));
  if (cutShort?.reason === needsOthers) return { notice: needsOthers };
  if (isAskUserError(cutShort?.reason, 'invalid')) return { notice: notApproved(cutShort.reason) };
  if (cutShort) throw cutShort.reason;
  if ('output' in outcome && mayNeedOthers && isSameJson(superseded, outcome.output)) return { superseded: approved };
  if ('output' in outcome && isNotice(outcome.output) && outcome.output.status !== 'approved')
    return { notice: outcome.output };
  if (!remark || !('error' in outcome)) return { ...outcome, remark };
  const isFailure = !signal?.aborted && !call.isPause?.(outcome.error);
  return isFailure ? { error: failureWith(remark, outcome.error) } : outcome;
}

/** What the tool gives its framework. `withRemark` joins the person's remark to an output. */
export function outputOf(
  ending: Ending,
  withRemark = (remark: Remark, output: unknown): unknown => ({ ...remark, output }),
): unknown {
  if ('error' in ending) throw ending.error;
  if ('notice' in ending) return ending.notice;
  return ending.remark ? withRemark(ending.remark, ending.output) : ending.output;
}

/**
 * The id of the approval under which a tool runs, to use as its idempotency key. Pass what the framework gave the tool
 * besides its input. Undefined if `when` let the call through.
 *
 * @example
 * import { tool } from 'ai';
 *
 * const refund = tool({
 *   inputSchema: z.object({ amount: z.int().min(1).max(500) }),
 *   execute: ({ amount }, call) => `Refunded ${amount} under ${approvalIdOf(call)}`,
 * });
 */
export function approvalIdOf(call: object | undefined): string | undefined {
  return isRecord(call) && typeof call.approvalId === 'string' ? call.approvalId : undefined;
}

/**
 * The proof of the approval under which a tool runs, for the code that acts to check with `verifyProof`. Pass what the
 * framework gave the tool besides its input. Undefined if `when` let the call through, or the server has no `proofs`.
 */
export function proofOf(call: object | undefined): string | undefined {
  return isRecord(call) && typeof call.approvalProof === 'string' ? call.approvalProof : undefined;
}
