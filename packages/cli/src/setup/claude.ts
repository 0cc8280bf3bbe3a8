import { join } from 'node:path';
import { claudeFolder, claudeStateFile } from '../hook/host-folders.ts';
import { commandLine } from '../shell.ts';
import type { Setting } from './edit/changes.ts';
import type { Document } from './edit/document.ts';
import { json } from './edit/json.ts';
import { secretFolders, settingsFiles } from './guarded-paths.ts';
import type { HostSetup } from './host-setup.ts';
import { type Launch, NOTICE_HOOK_SECONDS, QUICK_HOOK_SECONDS, WAITING_MESSAGE } from './launch.ts';

/** Asking and telling need no permission. Delegating does, since the other agent may be allowed more. */
export const allowedTools: string[] = ['ask_user', 'wait_for_answer', 'notify_user', 'wait_for_task'].map(
  (tool) => `mcp__askuser__${tool}`,
);

/** What each mode that asks less means for the inbox. */
const modes: Record<string, string> = {
  auto: 'a model approves most commands in your place, so they never reach the inbox',
  acceptEdits: 'it edits files without asking',
  bypassPermissions: 'it asks for no permission, so no command reaches the inbox',
  dontAsk: 'it refuses what it would have asked about, so no command reaches the inbox',
};

export const claudeSetup: HostSetup = {
  title: 'Claude Code',
  folder: claudeFolder,
  files: () => [
    { path: join(claudeFolder(), 'settings.json'), syntax: json, settingsFor },
    {
      path: claudeStateFile(),
      syntax: json,
      server: { path: ['mcpServers', 'askuser'], entryFor },
      settingsFor: () => [],
    },
  ],
  stepsByHand: (launch) => [
    'To try it, save this as askuser.json, and run:',
    '  claude --mcp-config askuser.json --settings askuser.json',
    'To keep it, run setup again with --install. Or copy all but "mcpServers" into ~/.claude/settings.json, and run:',
    `  ${commandLine(['claude', 'mcp', 'add-json', '--scope', 'user', 'askuser', JSON.stringify(entryFor(launch))])}`,
  ],
  problemsIn,
};

/** Claude Code passes its whole environment on. Without `alwaysLoad`, its model would have to search for the tools. */
function entryFor({ node, mcpArgs, callTimeoutMs }: Launch): Record<string, unknown> {
  return { command: node, args: mcpArgs, timeout: callTimeoutMs, alwaysLoad: true };
}

function settingsFor({ node, hookArgs, hookTimeoutMs, dataFolder }: Launch): Setting[] {
  const item = (path: string[], value: unknown): Setting => ({ path, value, isItem: true });
  // With `args`, no shell reads the paths.
  const hook = (event: string, more: object = { timeout: QUICK_HOOK_SECONDS }): Setting =>
    item(['hooks', event], { hooks: [{ type: 'command', command: node, args: hookArgs, ...more }] });
  // Claude's sandbox, where it is on, takes its denied paths from these rules too.
  const denied = [
    ...secretFolders(dataFolder).flatMap((folder) =>
      ['Read', 'Edit'].map((tool) => `${tool}(${patternFor(folder)}/**)`),
    ),
    ...settingsFiles().map((file) => `Edit(${patternFor(file)})`),
  ];
  return [
    hook('PermissionRequest', { timeout: Math.ceil(hookTimeoutMs / 1_000), statusMessage: WAITING_MESSAGE }),
    hook('PostToolBatch'),
    hook('UserPromptSubmit'),
    // In the background, so that the terminal is free while they wait for a reply.
    ...['Stop', 'StopFailure'].map((event) => hook(event, { timeout: NOTICE_HOOK_SECONDS, asyncRewake: true })),
    hook('Notification'),
    hook('SessionEnd'),
    ...allowedTools.map((tool) => item(['permissions', 'allow'], tool)),
    ...denied.map((rule) => item(['permissions', 'deny'], rule)),
    // Otherwise Claude moves a call to the background after two minutes, and tells its model to go on with no answer.
    { path: ['env', 'CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS'], value: '0' },
  ];
}

/** A rule's path is a gitignore pattern, and starts with two slashes if it is absolute. `C:\x` is `//c/x`. */
function patternFor(path: string): string {
  const posix =
    process.platform === 'win32'
      ? path.replaceAll('\\', '/').replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`)
      : path;
  return `/${posix.replace(/[\\*?[\]]/g, '\\$&')}`;
}

function problemsIn(settings: Document): string[] {
  const mode = String(settings.get(['permissions', 'defaultMode']) ?? 'auto');
  return [
    Boolean(settings.get(['disableAllHooks'])) && `"disableAllHooks" in ${settings.path} keeps its hooks from running.`,
    Object.hasOwn(modes, mode) &&
      `It starts in ${mode} mode: ${modes[mode]}. To be asked, start it with "--permission-mode manual", or set "permissions.defaultMode" to "default" in ${settings.path}.`,
  ].filter((problem) => problem !== false);
}
