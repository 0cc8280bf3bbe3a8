import type { Option } from 'commander';
import type { StorageFlags } from '../data/database.ts';
import { type AgentFlags, agentFlags, duration, extensionFlag, setting } from '../flags.ts';
import { storageFlags } from '../settings/flags.ts';

export interface HostedFlags extends AgentFlags, StorageFlags {
  timeout?: number;
  extension?: number;
}

/** What `mcp`, `hook` and `setup` all take. */
export function askingFlags(): Option[] {
  const timeout = setting('--timeout <duration>', "a question's timeout (default: the server's)").argParser(duration);
  return [timeout, extensionFlag(), ...agentFlags()];
}

/** For a command that a host runs, and that starts the server if need be. */
export function hostedFlags(): Option[] {
  return [...askingFlags(), ...storageFlags().map((flag) => flag.helpGroup('For the server that it starts:'))];
}
