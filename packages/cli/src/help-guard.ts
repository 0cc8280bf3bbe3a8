import type { Command } from 'commander';
import { UsageError } from './failure.ts';

/**
 * Help and the version exit with 0, which a script takes for an approval or an answer. So a variable that holds "-h" or
 * "--version" must not get them printed in place of asking. `askuser ask --help` with nothing else is left alone.
 */
export function refuseHelpInPlaceOfAsking(program: Command, args: string[]): void {
  const name = args.find((arg) => !arg.startsWith('-'));
  if (name !== 'approve' && !((name === 'ask' || name === 'notify') && args.length > 2)) return;
  const refuse = (): never => {
    throw new UsageError(
      `Nothing was asked. For help, run "askuser help ${name}". Put "--" before a question that may start with "-".`,
    );
  };
  // Commander writes only help and the version to standard output.
  for (const command of [program, ...program.commands]) command.configureOutput({ writeOut: refuse });
}
