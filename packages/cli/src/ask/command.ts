import { type Command, Option } from 'commander';
import { addRequestFlags, repeated } from '../flags.ts';
import type { AskFlags } from './ask.ts';

export function addAsk(program: Command): void {
  const command = program
    .command('ask')
    .summary('ask a person, and print the answer')
    .description('Ask a person, wait, and print the answer as JSON. Ctrl+C cancels the question.')
    .argument('[question]', 'with none, the question is read as JSON from --file or standard input')
    .option('-o, --option <id=label>', 'a choice; repeat it for each. With no "=", the label is the id', repeated)
    .option('--recommend <id>', 'mark an option as recommended', repeated)
    .option('--multiple', 'let the person pick several options, and not exactly one')
    .option('--allow-other', 'accept typed text in place of an option')
    .addOption(new Option('--text <need>', 'ask for text as well as an option').choices(['optional', 'required']))
    .option('--secret', 'ask for one masked value, such as an API key, that only this command can read')
    .option(
      '--assume <answer>',
      "what to go on with if nobody answers in time: an option's id, which may be repeated, or text. The person is shown it",
      repeated,
    )
    .option('--allow-files', 'let the person add files, such as a screenshot')
    .option('--save-to <folder>', "where the answer's files go, replacing none (default: a new temporary folder)")
    .option('--placeholder <text>', 'the hint in the text field')
    .option('-f, --file <path>', 'a JSON file that holds the question, which may be a form; "-" is standard input')
    .addHelpText(
      'after',
      `
Examples:
  askuser ask "Deploy?" --option yes=Yes --option no=No
  askuser ask "Which region?" --assume Oslo --timeout 10m
  askuser ask "Is this plan right?" --attach plan.md
  askuser ask "The API key?" --secret
  askuser ask "Who takes this page?" --users fay,fred --escalate 2m=meg
  askuser ask --file question.json

It prints {"selected":["yes"]}, or {"selected":[],"text":"Oslo"}.
A form or a secret gives {"selected":[],"values":{"secret":"…"}}.
An assumption also has "assumed":true, and exits with 0.
Each of an answer's files is saved, and listed with its "path".
To act only on a yes, use "askuser approve".

An attachment's type goes by its extension, or else by its content. To say it
yourself, give markdown:FILE, diff:FILE or code:FILE. An empty one is refused.

Exit codes:
  0 answered, whatever the answer   3 skipped     6 too many expired in a row
  1 any other failure               4 expired     7 server out of reach
  2 bad flags or a bad question     5 cancelled   8 refused, or not allowed`,
    )
    .action(async (question: string | undefined, flags: AskFlags) => {
      const { ask } = await import('./ask.ts');
      await ask(question, flags, (flag) => command.getOptionValueSource(flag) === 'cli');
    });
  addRequestFlags(command);
}
