import { Argument, type Command, Option } from 'commander';
import { dataFolderPath } from '../data/data-folder.ts';
import { hostedFlags } from '../hosted/flags.ts';
import type { HookFlags } from './hook.ts';
import { HOSTS, type Host } from './host.ts';

export function addHook(program: Command): void {
  const command = program
    .command('hook')
    .summary("put a coding agent's prompts in the inbox")
    .description(
      'Be the hook of Claude Code or Codex: read its event on standard input, ask the person for a permission, or tell ' +
        'them that a turn has ended and pass on their reply. With no --url or --token, it starts the server if none is running.',
    )
    .addArgument(new Argument('<host>', 'Claude Code or Codex').choices(HOSTS))
    .addOption(new Option('--withdraw <mark>').hideHelp())
    .addOption(new Option('--waiter <mark>').hideHelp())
    .addHelpText(
      'after',
      `
"askuser setup claude codex --install" installs it.

If nobody decides, it prints nothing and exits with 0. If it cannot ask, it
exits with 1. Either way the host falls back to its own prompt.`,
    )
    .action(async (host: Host, flags: HookFlags) => {
      const isSpelled = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      // As `setup` installs it. No variable that a project sets may then lead it to a server of the agent's own.
      const isInstalled = isSpelled('dataDir') && !isSpelled('url');
      const serverOf = isInstalled ? dataFolderPath(flags.dataDir) : undefined;
      await (await import('./hook.ts')).hook(host, { ...flags, serverOf });
    });
  for (const flag of hostedFlags()) command.addOption(flag);
}
