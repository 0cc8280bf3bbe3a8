import { hostedFlags } from '../hosted/flags.ts';
import type { Launch } from './launch.ts';
import { commandLine } from './shell.ts';

// What opens a browser on Linux and in WSL.
const desktop = [
  ...['BROWSER', 'DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS'],
  ...['XDG_CURRENT_DESKTOP', 'XDG_RUNTIME_DIR', 'WSL_DISTRO_NAME', 'WSL_INTEROP'],
];

/** Only tables, so that it can be added to the end of a config.toml. */
export function codexSetup(launch: Launch): { configuration: string; steps: string[] } {
  const { node, hookArgs, mcpArgs, hookTimeoutMs, callTimeoutMs } = launch;
  const ours = [...hostedFlags().map(({ envVar }) => envVar as string), 'ASKUSER_TASK_ID', ...Object.keys(process.env)];
  const variables = [...new Set(ours.filter((name) => name.startsWith('ASKUSER_'))), ...desktop];
  return {
    // It starts with a line break, in case the file does not end with one.
    configuration: `
[mcp_servers.askuser]
command = ${text(node)}
args = ${list(mcpArgs)}
tool_timeout_sec = ${callTimeoutMs / 1_000}
# Codex passes few variables to an MCP server, unless they are named here.
env_vars = ${list(variables)}

[[hooks.PermissionRequest]]
[[hooks.PermissionRequest.hooks]]
type = "command"
command = ${text(commandLine([node, ...hookArgs]))}
timeout = ${Math.ceil(hookTimeoutMs / 1_000)}
statusMessage = "Waiting for your answer in the askuser inbox"`,
    steps: [
      'Add this to the end of ~/.codex/config.toml, in place of any earlier copy.',
      'Then start codex, and trust the hook with /hooks. Until then Codex does not run it.',
    ],
  };
}

/** JSON's strings are also TOML's. */
const text = (value: string): string => JSON.stringify(value);
const list = (values: string[]): string => `[${values.map(text).join(', ')}]`;
