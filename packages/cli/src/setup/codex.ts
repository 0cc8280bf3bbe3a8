import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '@askuser/core';
import { desktopVariables } from '../background/environment.ts';
import { codexFolder } from '../hook/host-folders.ts';
import { hostedFlags } from '../hosted/flags.ts';
import { commandLine } from '../shell.ts';
import { isTrusted, moveTrust } from './codex-trust.ts';
import type { Setting } from './edit/changes.ts';
import type { Document } from './edit/document.ts';
import { toml } from './edit/toml.ts';
import { RECEIPT_NAME, secretFolders, settingsFiles } from './guarded-paths.ts';
import type { HostSetup } from './host-setup.ts';
import { type Launch, QUICK_HOOK_SECONDS, WAITING_MESSAGE } from './launch.ts';
import { ownHooksIn } from './own-entries.ts';

export const codexSetup: HostSetup = {
  title: 'Codex',
  folder: codexFolder,
  files: () => [
    {
      path: join(codexFolder(), 'config.toml'),
      syntax: toml,
      server: { path: ['mcp_servers', 'askuser'], entryFor },
      settingsFor,
    },
  ],
  stepsByHand: () => [
    'Run setup again with --install, or merge this into ~/.codex/config.toml, where no table may appear twice.',
    'Then start codex, and trust the hooks with /hooks. Until then Codex does not run them.',
  ],
  problemsIn,
  afterEdits: moveTrust,
};

function entryFor({ node, mcpArgs, callTimeoutMs }: Launch): Record<string, unknown> {
  const ours = [...hostedFlags().map(({ envVar }) => envVar as string), 'ASKUSER_TASK_ID', ...Object.keys(process.env)];
  return {
    command: node,
    args: mcpArgs,
    tool_timeout_sec: callTimeoutMs / 1_000,
    // Otherwise the model is not offered the tools, and can call them only from a script, which it does not wait for.
    omit_tools_from: ['code_mode', 'deferred'],
    // Codex passes few variables to an MCP server, unless they are named here.
    env_vars: [...new Set(ours.filter((name) => name.startsWith('ASKUSER_'))), ...desktopVariables],
  };
}

function settingsFor(launch: Launch, config: Document): Setting[] {
  const { node, hookArgs, hookTimeoutMs } = launch;
  // With `exec`, Codex itself is the hook's parent in every shell, so the hook notices its death.
  const command = `${process.platform === 'win32' ? '' : 'exec '}${commandLine([node, ...hookArgs])}`;
  const hook = (event: string, more: object): Setting => ({
    path: ['hooks', event],
    value: { hooks: [{ type: 'command', command, ...more }] },
    isItem: true,
  });
  return [
    hook('PermissionRequest', { timeout: Math.ceil(hookTimeoutMs / 1_000), statusMessage: WAITING_MESSAGE }),
    hook('UserPromptSubmit', { timeout: QUICK_HOOK_SECONDS }),
    hook('Stop', { timeout: QUICK_HOOK_SECONDS }),
    // The longest that Codex allows for this one.
    hook('SessionEnd', { timeout: 3 }),
    patienceFor(hookTimeoutMs, config),
    ...denialsFor(launch, config),
  ];
}

/** The model runs commands from a script, and by default goes on after 30 seconds, even while the hook waits. */
function patienceFor(ms: number, config: Document): Setting {
  const [path, key] = [['features', 'code_mode'], 'default_exec_yield_time_ms'] as const;
  const enabled = config.get(path);
  if (typeof enabled === 'boolean') return { path, value: { enabled, [key]: ms } };
  return { path: [...path, key], value: Math.max(ms, Number(config.get([...path, key])) || 0) };
}

/**
 * Under a profile that denies any path, even an approved command stays in the sandbox, with no network. So paths are added
 * only to a profile that denies one already.
 */
function denialsFor({ dataFolder }: Launch, config: Document): Setting[] {
  const rules = denyingRulesOf(config);
  if (!rules) return [];
  // Codex fails to start a session if denied files lie in a folder that is not there.
  const files = settingsFiles().filter((path) => !path.endsWith(RECEIPT_NAME) && existsSync(path));
  const paths = [
    ...secretFolders(dataFolder).map((folder) => ruleFor(folder, '/**')),
    ...files.map((file) => ruleFor(file, '')),
  ];
  return paths.map((path) => ({ path: [...rules, path], value: 'deny' }));
}

/** Codex takes a path that has any of these characters for a pattern, which matches only files. */
function ruleFor(path: string, patternEnding: string): string {
  const escaped = path.replace(/[*?[\]]/g, '[$&]');
  return escaped === path ? path : escaped + patternEnding;
}

/** The path of the file rules of the profile in force, if they deny anything. `sandbox_mode` overrides every profile. */
function denyingRulesOf(config: Document): string[] | undefined {
  const denies = (rule: unknown): boolean =>
    isRecord(rule) ? Object.values(rule).some(denies) : rule === 'deny' || rule === 'none';
  const rules = ['permissions', String(config.get(['default_permissions'])), 'filesystem'];
  return config.get(['sandbox_mode']) === undefined && denies(config.get(rules)) ? rules : undefined;
}

function problemsIn(config: Document): string[] {
  const problems = [
    !ownHooksIn(config, 'codex').every((hook) => isTrusted(config, hook)) &&
      'It does not run the hooks until you trust them, and "codex exec" skips them in silence. Start codex, and use /hooks.',
    config.get(['features', 'hooks']) === false && `"features.hooks" is off in ${config.path}.`,
    config.get(['approval_policy']) === 'never' && 'Its approval_policy is "never", so no command reaches the inbox.',
    !denyingRulesOf(config) &&
      "Its commands can read askuser's data and your browser's profile. Denying them would also keep approved commands off the network: see docs/agents/codex.md.",
  ];
  return problems.filter((problem) => problem !== false);
}
