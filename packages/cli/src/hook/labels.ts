import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Host } from './host.ts';
import type { SessionFiles } from './session-files.ts';

export interface SessionLabels {
  /** Such as `shop 5d886077`. Grants and the breaker belong to a workflow, so each session has its own. */
  workflow: string;
  /** The inbox shows `session` in the question's row. It changes with each prompt, so it is no part of the workflow. */
  metadata: { session?: string };
}

/** The same for a session's hooks and its MCP tools. `cwd` stands in until a prompt has been noted. */
export function labelsOf(host: Host, sessionId: string, files: SessionFiles, cwd: string): SessionLabels {
  const { startFolder = cwd, title } = files;
  const project =
    host === 'claude' ? process.env.CLAUDE_PROJECT_DIR || startFolder : (repositoryOf(startFolder) ?? startFolder);
  // The end of the id, because Codex's start with the time. A folder's name can be as long as a whole workflow's.
  const workflow = `${[...(basename(project) || project)].slice(0, 200).join('')} ${sessionId.slice(-8)}`;
  return { workflow, metadata: title === undefined ? {} : { session: title } };
}

/** Codex gives the folder of each command, and not that of the project. */
function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
