import { Argument } from 'commander';

export const HOSTS = ['claude', 'codex'] as const;
export type Host = (typeof HOSTS)[number];

export function hostArgument(): Argument {
  return new Argument('<host>', 'Claude Code or Codex').choices(HOSTS);
}
