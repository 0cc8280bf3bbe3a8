import type { Command } from 'commander';
import { addRequestFlags, repeated } from '../flags.ts';
import type { ApproveFlags } from './approve.ts';

export function addApprove(program: Command): void {
  const command = program
    .command('approve')
    .summary('ask a person to approve an action')
    .description('Ask a person to approve an action, and exit with 0 only if they do. Ctrl+C cancels the question.')
    .argument('<question>', 'what the person reads first')
    .option('--action <name>', 'what is to be done', 'approve')
    .option('--input <json>', 'all that it is to be done with: a JSON object, or @FILE', '{}')
    .option('--editable <key>', 'let the person change this key of the input; then act on the printed input', repeated)
    .option(
      '--remember <text>',
      'offer to allow the like from now on, in these words; repeat it for a choice, narrowest first. While a grant lasts, the same action and words are approved whatever the input',
      repeated,
    )
    .addHelpText(
      'after',
      `
Examples:
  askuser approve "Deploy?" --action deploy --input '{"env":"prod"}' && ./deploy
  git diff --cached | askuser approve "Commit?" --attach - && git commit
  askuser approve "Drop the table?" --users fay,fred,flo --quorum 2

It prints {"id":"…","input":{"env":"prod"},"by":["alice"]}.
Each approval exits with 0 once. With --key, it re-attaches to one that is
waiting, unused or denied, and otherwise asks anew.

Exit codes:
  0 approved                    3 skipped     6 too many expired in a row
  9 denied                      4 expired     7 server out of reach
  1 any other failure           5 cancelled   8 refused, or not allowed
  2 bad flags or a bad action`,
    )
    .action(async (question: string, flags: ApproveFlags) => (await import('./approve.ts')).approve(question, flags));
  addRequestFlags(command);
}
