import { Argument, type Command } from 'commander';
import type { Place } from '../background/files.ts';
import { dataDirFlag, portFlag } from '../flags.ts';

export function addAway(program: Command): void {
  program
    .command('away')
    .summary('hear in your channels when a coding agent stops')
    .description(
      'While away is on, Claude Code and Codex tell your channels, and not only the inbox, when they have finished, failed ' +
        'or reached a limit. A Codex session that stopped at a limit is also told to go on at the reset.',
    )
    .addArgument(new Argument('[state]', 'with none, it prints which holds').choices(['on', 'off']))
    .addOption(portFlag("the server's port"))
    .addOption(dataDirFlag())
    .action(async (state: 'on' | 'off' | undefined, flags: Place) => (await import('./away.ts')).away(state, flags));
}
