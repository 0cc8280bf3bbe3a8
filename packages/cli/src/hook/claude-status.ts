// Claude Code keeps a file on each running session. It is no documented interface, so nothing here relies on its being there.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible } from '@askuser/core';
import { claudeFolder } from './host-folders.ts';

interface ClaudeStatus {
  sessionId?: unknown;
  /** `waiting` while a prompt is shown in the terminal. */
  status?: unknown;
  statusUpdatedAt?: number;
}

/** Of the Claude Code that started this process. */
export function readClaudeStatus(): ClaudeStatus | undefined {
  return ifPossible(() => JSON.parse(readFileSync(join(claudeFolder(), 'sessions', `${process.ppid}.json`), 'utf8')));
}
