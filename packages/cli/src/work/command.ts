import type { Command } from 'commander';
import { connectionFlags, count, dataDirFlag, setting } from '../flags.ts';
import type { WorkFlags } from './work.ts';

export function addWork(program: Command): void {
  const command = program
    .command('work')
    .summary('run a program for each delegated task')
    .description('Run a program for each task sent to this name. It reads the task, and prints the result.')
    .usage('--name <name> [options] -- <program> [arguments...]')
    .argument('<program>', 'started with no shell')
    .argument('[arguments...]', 'passed to it as they are')
    .passThroughOptions()
    .addOption(setting('--name <name>', "the agent whose tasks these are (default: the token's)"))
    .option('--concurrency <count>', 'how many tasks run at once', count, 1)
    .option('--json', 'give the whole task as one line of JSON, and read the result as JSON')
    .addHelpText(
      'after',
      `
Standard input gets the instruction, and then, after a blank line, any input.

The program's exit code:
  0      completes the task. Its standard output is the result
  75     parks the task on a usage limit. Its last line of output may say
         until when: an ISO time, Unix seconds, or a duration such as 5h
  other  fails the task, unless its output ends as that of Claude Code,
         Codex or Gemini CLI does at a usage limit. That parks it too

Examples:
  askuser work --name counter -- wc -w
  askuser work --name coder -- claude -p`,
    )
    .action(async (file: string, args: string[], flags: WorkFlags) => {
      await (await import('./work.ts')).work(file, args, flags);
    });
  for (const flag of [...connectionFlags(), dataDirFlag()]) command.addOption(flag);
}
