import { type Command, Option } from 'commander';
import { dataDirFlag, portFlag } from '../flags.ts';
import type { EraseFlags, PruneFlags } from './erase.ts';

const guard =
  'It asks your devices and chats first, so that no agent can use it. A server with signed tokens takes the token secret instead.';

function withPlace(command: Command): Command {
  return command
    .option('--json', 'print the counts as JSON')
    .addOption(portFlag('the port of the server on this machine'))
    .addOption(dataDirFlag());
}

export function addErase(program: Command): void {
  // Not from ASKUSER_USER: a variable set for another command must not choose whom to erase.
  const erase = program
    .command('erase')
    .summary("remove a subject's or a person's words for good")
    .description(
      `Remove words, values and files for good, and cancel what is open. A stub stays for the audit. ${guard}`,
    )
    .option('--about <subject>', 'all that was asked with this --about, such as customer:42')
    .addOption(
      new Option('--user <name>', "this person's questions and tasks, and their words in shared ones").conflicts(
        'about',
      ),
    )
    .option('--tenant <name>', 'in this tenant (default: "default")');
  withPlace(erase).action(async (flags: EraseFlags) => (await import('./erase.ts')).erase(flags));

  const prune = program
    .command('prune')
    .summary("delete one tenant's history")
    .description(`Delete the questions and tasks of one tenant that have ended, stubs too. ${guard}`)
    .requiredOption('--before <when>', 'what ended before then: a time ago, such as 90d, or a date')
    .option('--tenant <name>', 'in this tenant (default: "default")');
  withPlace(prune).action(async (flags: PruneFlags) => (await import('./erase.ts')).prune(flags));
}
