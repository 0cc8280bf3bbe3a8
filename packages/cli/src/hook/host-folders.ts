import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function claudeFolder(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'));
}

export function codexFolder(): string {
  return resolve(process.env.CODEX_HOME || join(homedir(), '.codex'));
}

/** Has Claude's MCP servers. Unless the variable is set, it lies beside the folder. */
export function claudeStateFile(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json');
}
