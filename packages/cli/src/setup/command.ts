import { Argument, type Command, Option } from 'commander';
import { dataDirFlag } from '../flags.ts';
import { HOSTS, type Host } from '../hook/host.ts';
import { askingFlags } from '../hosted/flags.ts';
import type { SetupFlags } from './setup.ts';

export function addSetup(program: Command): void {
  const command = program
    .command('setup')
    .summary('install askuser into Claude Code or Codex')
    .description(
      "Put Claude Code's or Codex's prompts in the inbox, and give it the MCP tools. With neither --install nor --remove, " +
        'it only prints the configuration. The other flags are passed on to "askuser hook" and "askuser mcp", but never a token.',
    )
    .addArgument(new Argument('<hosts...>', 'Claude Code, Codex or both').choices(HOSTS))
    .option('--install', "merge it into the host's own settings, and start the server; safe to repeat")
    .addOption(new Option('--remove', 'undo --install').conflicts('install'))
    .addHelpText(
      'after',
      `
Examples:
  askuser setup claude codex --install --timeout 8h
  askuser setup codex --remove`,
    )
    .action(async (hosts: Host[], flags: SetupFlags) => (await import('./setup.ts')).setup(hosts, flags));
  for (const flag of [...askingFlags(), dataDirFlag()]) command.addOption(flag);
}
