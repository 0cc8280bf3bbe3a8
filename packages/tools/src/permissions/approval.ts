import type { ApprovalRequest } from '@askuser/client';
import { cutToFit, isBlank, LIMITS } from '@askuser/core';
import { changesDiff, editDiff, patchDiff } from './diffs.ts';
import { grantOffers } from './grant-offers.ts';
import { commandOf, type PermissionRequest } from './request.ts';

/** The action is the tool's whole input, so an attachment only makes it easier to read. */
export async function approvalFor(request: PermissionRequest): Promise<ApprovalRequest> {
  const { host, tool, input, folder, title, notes = [] } = request;
  const { wish, ...shown } = describe(request);
  const lines = new Set([folder && `In ${folder}`, ...notes].filter(Boolean));
  return {
    question: cutToFit(title || `${host} wants to ${wish}`, LIMITS.question),
    ...(lines.size > 0 && { context: cutToFit([...lines].join('\n'), LIMITS.context) }),
    action: { name: tool, input },
    remember: await grantOffers(request),
    ...(!request.takesChanges && { noComment: true }),
    ...shown,
  };
}

function describe(request: PermissionRequest): { wish: string } & Partial<ApprovalRequest> {
  const { tool, input, changes = [] } = request;
  const { file_path: path, old_string: before, new_string: after, command: patch, plan } = input;
  if (commandOf(request) !== undefined) {
    const wish = `run a command${request.mayLeaveSandbox ? ', which may leave the sandbox' : ''}`;
    return { wish, ...(request.takesChanges && { editable: ['command'] }) };
  }
  if (tool === 'Write' && isText(path)) return { wish: `write ${path}` };
  if (tool === 'Edit' && isText(path) && typeof before === 'string' && typeof after === 'string') {
    const title = input.replace_all ? 'The change, wherever this text is in the file' : 'The change';
    return { wish: `edit ${path}`, attachments: [{ type: 'diff', title, text: editDiff(before, after) }] };
  }
  if (tool === 'apply_patch' && isText(patch)) {
    return { wish: 'change files', attachments: [{ type: 'diff', title: 'The change', text: patchDiff(patch) }] };
  }
  if (tool === 'ExitPlanMode' && isText(plan)) {
    // A plan is prose that nothing runs, so it need not also be read as plain text.
    const action = { name: tool, input: { ...input, plan: undefined } };
    return { wish: 'carry out this plan', action, attachments: [{ type: 'markdown', title: 'The plan', text: plan }] };
  }
  if (changes.length > 0) {
    const [first, ...others] = new Set(changes.map((change) => change.path));
    const wish = others.length === 0 ? `edit ${first}` : 'change files';
    return { wish, attachments: [{ type: 'diff', title: 'The change', text: changesDiff(changes) }] };
  }
  return { wish: `use ${tool}` };
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && !isBlank(value);
}
