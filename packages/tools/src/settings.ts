import type { Asker } from '@askuser/client';
import { checkDuration, checkNames, type Issue, issueAt, throwIfInvalid } from '@askuser/core';

/** Refuses a developer's mistake when the tool is made. Later, only the model would hear of it. */
export function checkSettings(agent: Asker, settings: { timeoutMs?: number; user?: string; workflow?: string }): void {
  const issues: Issue[] = [];
  if (typeof agent?.askUser !== 'function') {
    issues.push(issueAt('agent', 'must be an agent client, or the task that a handler was given.'));
  }
  checkDuration(issues, 'timeoutMs', settings.timeoutMs);
  checkNames(issues, settings);
  throwIfInvalid(issues);
}
