import type { Issue } from '../errors.ts';
import { checkJson } from '../input/json.ts';
import { checkDuration, checkFilledText, checkNames, issueAt, LIMITS } from '../limits.ts';
import type { TaskInput, TaskShow } from './types.ts';

export interface PostTask extends TaskInput {
  key?: string;
  user?: string;
  workflow?: string;
  timeoutMs?: number;
  show?: TaskShow;
}

/** Like `checkQuestion`: limits and sense, on both the client and the server. */
export function checkTask(input: PostTask, maxNesting: number = LIMITS.nesting): Issue[] {
  const issues: Issue[] = [];
  checkNames(issues, input);
  checkDuration(issues, 'timeoutMs', input.timeoutMs);
  checkShow(issues, input.show);
  checkFilledText(issues, 'folder', input.folder, LIMITS.folder);
  checkFilledText(issues, 'continues', input.continues, LIMITS.key);
  checkFilledText(issues, 'instruction', input.instruction, Number.POSITIVE_INFINITY);
  return [
    ...issues,
    ...checkTaskValue('instruction', input.instruction),
    ...checkTaskValue('input', input.input, maxNesting),
  ];
}

export function checkShow(issues: Issue[], show: unknown): void {
  if (show !== undefined && show !== 'all' && show !== 'progress')
    issues.push(issueAt('show', 'must be "all" or "progress".'));
}

export function checkTaskValue(
  field: 'instruction' | 'input' | 'result' | 'checkpoint' | 'defaultKeys' | 'message',
  value: unknown,
  maxNesting: number = LIMITS.nesting,
): Issue[] {
  const issues: Issue[] = [];
  checkJson(issues, field, value, LIMITS.taskValueBytes, maxNesting);
  return issues;
}
