import { checkAbout } from '../about.ts';
import type { Issue } from '../errors.ts';
import { checkJson } from '../input/json.ts';
import { checkDuration, checkFilledText, checkNames, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { FallbackOptions, TaskInput, TaskShow } from './types.ts';

export interface PostTask extends TaskInput, FallbackOptions {
  key?: string;
  user?: string;
  workflow?: string;
  timeoutMs?: number;
  show?: TaskShow;
  about?: readonly string[];
}

/** Like `checkQuestion`: limits and sense, on both the client and the server. */
export function checkTask(input: PostTask, maxNesting: number = LIMITS.nesting): Issue[] {
  const issues: Issue[] = [];
  checkNames(issues, input);
  checkAbout(issues, input.about);
  checkDuration(issues, 'timeoutMs', input.timeoutMs);
  checkShow(issues, input.show);
  checkFallback(issues, input);
  checkFilledText(issues, 'folder', input.folder, LIMITS.folder);
  checkFilledText(issues, 'continues', input.continues, LIMITS.key);
  checkFilledText(issues, 'instruction', input.instruction, Number.POSITIVE_INFINITY);
  return [
    ...issues,
    ...checkTaskValue('instruction', input.instruction),
    ...checkTaskValue('input', input.input, maxNesting),
  ];
}

function checkFallback(issues: Issue[], { fallback, fallbackAfterMs }: FallbackOptions): void {
  if (fallbackAfterMs !== 0) checkDuration(issues, 'fallbackAfterMs', fallbackAfterMs);
  if (fallback === undefined) {
    if (fallbackAfterMs !== undefined) issues.push(issueAt('fallbackAfterMs', 'needs a fallback.'));
  } else if (!Array.isArray(fallback) || fallback.some((name) => typeof name !== 'string'))
    issues.push(issueAt('fallback', "must be a list of agents' names."));
  else if (fallback.length > LIMITS.fallback)
    issues.push(overLimit('fallback', LIMITS.fallback, fallback.length, 'names long'));
  else for (const [index, name] of fallback.entries()) checkFilledText(issues, `fallback[${index}]`, name, LIMITS.name);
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
