import { withAgent } from '../connect.ts';
import { UsageError } from '../failure.ts';
import { isStandardInput, readAttachments } from '../files/attachments.ts';
import type { RequestFlags } from '../flags.ts';
import { printJson } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { forTask, grantForTask } from '../task-questions.ts';
import { readInput } from './input.ts';
import { useApproval } from './rounds.ts';

export interface ApproveFlags extends RequestFlags {
  action: string;
  input: string;
  editable?: string[];
  remember?: string[];
}

export async function approve(question: string, flags: ApproveFlags): Promise<void> {
  const { context, markdown, editable, remember, attach, key, timeout: timeoutMs, users, quorum, escalate } = flags;
  const { group, except, remind: remindAfterMs } = flags;
  if (flags.input === '@-' && attach?.some(isStandardInput))
    throw new UsageError('Standard input cannot hold both the input and an attachment.');
  const action = { name: flags.action, input: await readInput(flags.input) };
  const attachments = attach && (await readAttachments(attach));
  const offers = remember?.length === 1 ? remember[0] : remember?.map((text) => ({ text }));
  const request = { question, context, markdown, action, editable, remember: grantForTask(offers), attachments };
  const given = {
    ...forTask({ key, about: flags.about, timeoutMs, users, group, except, quorum, escalate, remindAfterMs }),
    signal: stopSignal(),
  };
  const approval = await withAgent(flags, (agent) =>
    // With no key, no other run can come upon this approval.
    given.key === undefined
      ? agent.askApproval(request, given)
      : useApproval(agent, request, { ...given, key: given.key }),
  );
  await printJson(approval);
}
