import type { Asker } from '@askuser/client';
import {
  checkDuration,
  checkNames,
  checkShow,
  checkTeam,
  type Issue,
  issueAt,
  type TeamOptions,
  throwIfInvalid,
} from '@askuser/core';

interface Settings extends TeamOptions {
  timeoutMs?: number;
  user?: string;
  workflow?: string;
  show?: unknown;
  onSecret?: unknown;
}

/** Refuses a developer's mistake when the tool is made. Later, only the model would hear of it. */
export function checkSettings(agent: Asker, settings: Settings): void {
  const issues: Issue[] = [];
  if (typeof agent?.askUser !== 'function') {
    issues.push(issueAt('agent', 'must be an agent client, or the task that a handler was given.'));
  }
  if (settings.onSecret !== undefined && typeof settings.onSecret !== 'function') {
    issues.push(issueAt('onSecret', 'must be a function that puts a secret away, and returns a reference to it.'));
  }
  checkDuration(issues, 'timeoutMs', settings.timeoutMs);
  checkNames(issues, settings);
  checkShow(issues, settings.show);
  checkTeam(issues, { ...settings, type: 'approval' });
  throwIfInvalid(issues);
}
