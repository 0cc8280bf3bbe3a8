import { realpathSync } from 'node:fs';
import { isDefaultServer } from '../connect.ts';
import { dataFolderPath } from '../data/data-folder.ts';
import { DEFAULT_EXTENSION_MS, serverUrl } from '../flags.ts';
import type { Host } from '../hook/host.ts';
import type { HostedFlags } from '../hosted/flags.ts';

/** How a host runs askuser on this machine, whatever its PATH and its folder. */
export interface Launch {
  node: string;
  hookArgs: string[];
  mcpArgs: string[];
  dataFolder: string;
  /** After these the host gives up. They are longer than askuser's own waits, so that it ends those itself. */
  hookTimeoutMs: number;
  callTimeoutMs: number;
}

export const QUICK_HOOK_SECONDS = 10;
/** Longer than a notice lasts. */
export const NOTICE_HOOK_SECONDS: number = 25 * 3_600;
export const WAITING_MESSAGE = 'Waiting for your answer in the askuser inbox';

const [minute, day] = [60_000, 86_400_000];
const maxWaitMs = 30 * minute;
// A longer timer overflows in JavaScript, and fires at once.
const longestTimerMs = 24 * day;

export function launchOf(host: Host, flags: HostedFlags): Launch {
  // With no --timeout the server chooses, and may be changed later.
  const { timeout = day, extension = DEFAULT_EXTENSION_MS } = flags;
  // The file itself: the command on the PATH may be a link that goes when the shell does.
  const script = [...process.execArgv, realpathSync(process.argv[1] as string)];
  const args = argsOf(host, flags);
  return {
    node: process.execPath,
    hookArgs: [...script, 'hook', host, ...args],
    mcpArgs: [...script, 'mcp', '--rich', `--max-wait=${write(maxWaitMs)}`, ...args],
    dataFolder: dataFolderPath(flags.dataDir),
    hookTimeoutMs: Math.min(timeout + extension + minute, longestTimerMs),
    callTimeoutMs: maxWaitMs + minute,
  };
}

function argsOf(host: Host, flags: HostedFlags): string[] {
  const { token, port, timeout, extension, dataDir } = flags;
  const values = {
    name: flags.name ?? (token === undefined ? host : undefined),
    user: flags.user,
    workflow: flags.workflow,
    timeout: timeout === undefined ? undefined : write(timeout),
    extension: extension === undefined ? undefined : write(extension),
    // With a URL, a host that was started without the token starts no open server in the place of the guarded one.
    url: isDefaultServer(flags) ? undefined : serverUrl(flags),
    // Even the defaults are spelled out, since a host or a project may set the variables that they depend on.
    port: isDefaultServer(flags) ? port : undefined,
    'data-dir': dataFolderPath(dataDir),
  };
  return Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
}

function write(ms: number): string {
  const units = Object.entries({ h: 60 * minute, m: minute, s: 1_000 });
  const [unit, size] = units.find(([, size]) => ms % size === 0) ?? ['ms', 1];
  return `${ms / size}${unit}`;
}
