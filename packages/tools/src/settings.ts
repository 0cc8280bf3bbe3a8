import {
  checkDuration,
  checkNames,
  checkOptions,
  checkShow,
  checkTeam,
  type Issue,
  issueAt,
  type Known,
  type TeamOptions,
  throwIfInvalid,
} from '@askuser/core';
import type { AskSettings, ToolAgent } from './types.ts';

/** The settings that questions and tasks share. */
export const knownSettings = { timeoutMs: 1, user: 1, workflow: 1, traceparent: 1, about: 1, onAbort: 1 } as const;

export const knownAskSettings: Known<AskSettings> = {
  ...knownSettings,
  maxExtensionMs: 1,
  breaker: 1,
  users: 1,
  group: 1,
  except: 1,
  remindAfterMs: 1,
  quorum: 1,
  escalate: 1,
  metadata: 1,
};

interface Settings extends TeamOptions {
  timeoutMs?: number;
  user?: string;
  workflow?: string;
  show?: unknown;
  onSecret?: unknown;
}

/** Refuses a developer's mistake when the tool is made. Later, only the model would hear of it. */
export function checkSettings(agent: ToolAgent, settings: Settings): void {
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
  for (const [index, step] of settings.escalate?.entries() ?? [])
    checkOptions(step, { afterMs: 1, users: 1, group: 1, watchers: 1 }, `escalate[${index}]`);
}
