import type { Command } from 'commander';
import { aboutFlag, agentFlags, contextFlags, duration } from '../flags.ts';
import type { NotifyFlags } from './notify.ts';

export function addNotify(program: Command): void {
  const command = program
    .command('notify')
    .summary('tell a person something, and go on')
    .description('Send a notice, which opens no dialog and lasts a day. It prints nothing, unless --reply is given.')
    .argument('<text>', 'what has happened')
    .option('--reply', 'let the person reply, wait for that, and print it as JSON. Ctrl+C takes the notice back')
    .option('--topic <name>', 'replace the earlier notice that has this topic')
    .option('--key <key>', 'a later run with the same key sends nothing new, and gets the same reply')
    .option('--timeout <duration>', 'how long it lasts (default: 1d)', duration)
    .addHelpText(
      'after',
      `
Examples:
  askuser notify "The build has finished" --topic build
  npm test 2>&1 | askuser notify "The tests have run" --attach -
  askuser notify "Tests pass. What next?" --reply

With --reply it prints {"text":"Open a PR"}, and exits with 3 if the notice is
dismissed, 4 if it expires, and 5 if it is replaced or cancelled.`,
    )
    .action(async (text: string, flags: NotifyFlags) => (await import('./notify.ts')).notify(text, flags));
  for (const flag of [...contextFlags('more about it'), aboutFlag(), ...agentFlags()]) command.addOption(flag);
}
