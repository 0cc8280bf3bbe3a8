// What a model is told when a gated call did not simply run as it was written.
import { type AskUserError, isRecord, messageOf } from '@askuser/core';
import { denied, unanswered, type Words, whatWasWritten } from '../results.ts';
import type { ApprovalNotice, ApprovedNotice, NotRunNotice } from './types.ts';

const from = 'askuser';

export type Remark = Omit<ApprovedNotice, 'output'>;

/** It goes by a field, because outputs are stored as JSON and read again. */
export function isNotice(output: unknown): output is ApprovalNotice {
  return isRecord(output) && output.from === from && typeof output.status === 'string';
}

export function notApproved(error: AskUserError): NotRunNotice {
  if (error.code === 'key_conflict') {
    const message = `This call was made before, and the person was asked in other words. The tool was not run now, but may have run then. Do not call it again for the same thing before you have checked.`;
    return { from, status: 'invalid', message };
  }
  const result = error.code === 'denied' ? denied(error) : unanswered(error);
  return { from, ...result, message: `The tool was not run. ${result.message}` };
}

export function notRun(why: string): NotRunNotice {
  return { from, status: 'invalid', message: `The tool was not run. ${why}` };
}

export function running(id: string, claimedAt: Date): NotRunNotice {
  const message =
    'This call was approved and started, and has reported no result: the tool is running or may have run. Do not call it again for the same thing before you have checked.';
  return { from, status: 'running', id, claimedAt: claimedAt.toISOString(), message };
}

export const erased = {
  from,
  status: 'cancelled',
  message:
    'What this call asked has been erased, with any answer. Nothing was run now, though it may have been before. Do not make the call again.',
} as const satisfies NotRunNotice;

export const outputLost: NotRunNotice = {
  from,
  status: 'completed',
  message: 'This call was approved and the tool has run, but its output could not be kept. Do not run it again.',
};

/** Undefined if nobody had anything to add. */
export function remarkOn(
  input: Record<string, unknown>,
  edited: boolean,
  { text, responses }: Words,
): Remark | undefined {
  const written = whatWasWritten({ text, responses });
  if (!edited && !written) return undefined;
  const lead = edited
    ? 'The person edited the input before approving. The tool was called with "input", not with your arguments.'
    : 'The person approved the call.';
  return {
    from,
    status: 'approved',
    edited,
    input,
    ...(text && { text }),
    ...(responses && { responses }),
    message: lead + written,
  };
}

/** Without the remark, the model would take the failure for that of its own arguments. */
export function failureWith(remark: Remark, cause: unknown): Error {
  return new Error(`${messageOf(cause)}\n${JSON.stringify(remark)}`, { cause });
}
