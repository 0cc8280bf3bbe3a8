import { type Command, Option } from 'commander';
import { connectionFlags, count, dataDirFlag, duration, portFlag, repeated, setting } from '../flags.ts';
import type { WorkFlags } from './flags.ts';

export function addWork(program: Command): void {
  const command = program
    .command('work')
    .summary('run a coding agent or a program for each delegated task')
    .description('Take the tasks that are sent to a name, and run a coding agent or a program for each.')
    .usage('--run <agent> [options]\n       askuser work --name <name> [--acp] [options] -- <program> [arguments...]')
    .argument('[program]', 'started with no shell')
    .argument('[arguments...]', 'passed to it as they are')
    .passThroughOptions()
    .addOption(
      new Option('--run <agent>', 'a coding agent: claude, codex, gemini or opencode').conflicts(['acp', 'json']),
    )
    .addOption(new Option('--acp', 'the program speaks the Agent Client Protocol').conflicts('json'))
    .addOption(setting('--name <name>', "the agent whose tasks these are (default: the token's, or that of --run)"))
    .option('--description <text>', 'what it is good for, shown to those who may delegate to it')
    .option('--root <folder>', 'tasks may run in it or below; may be repeated (default: this folder)', repeated)
    .option(
      '--prompt-timeout <duration>',
      "how long a prompt waits for its person (default: 12h, or for a plain program its hook's)",
      duration,
    )
    .option('--concurrency <count>', 'how many tasks run at once, besides those that wait', count, 1)
    .option('--json', 'give the whole task as one line of JSON, and read the result as JSON')
    .option('--detach', 'have the background server run it, now and after each restart')
    .addOption(new Option('--remove <name>', 'stop a detached worker, and forget it').conflicts(['run', 'detach']))
    .addHelpText(
      'after',
      `
A plain program gets the instruction on standard input, and then, after a blank
line, any input. Its exit code:
  0      completes the task. Its standard output is the result
  75     parks the task on a usage limit. Its last line of output may say
         until when: an ISO time, Unix seconds, or a duration such as 5h
  other  fails the task, unless its output ends as that of Claude Code,
         Codex or Gemini CLI does at a usage limit. That parks it too

Examples:
  askuser work --run codex --root ~/code --detach
  askuser work --name counter -- wc -w
  askuser work --remove codex`,
    )
    .action(async (file: string | undefined, args: string[], given: WorkFlags & { detach?: true; remove?: string }) => {
      const { detach, remove, ...flags } = given;
      const words = file === undefined ? [] : [file, ...args];
      if (remove !== undefined) await (await import('./detach.ts')).removeDetached(remove, words, flags);
      else if (detach) await (await import('./detach.ts')).detach(words, flags);
      else await (await import('./work.ts')).workInForeground(words, flags);
    });
  for (const flag of [...connectionFlags(), dataDirFlag()]) command.addOption(flag);

  program
    .command('background-worker', { hidden: true })
    .description('The process of a detached worker. The server starts it.')
    .addOption(portFlag("the server's port"))
    .addOption(dataDirFlag())
    .action(async (place: Pick<WorkFlags, 'port' | 'dataDir'>) => (await import('./process.ts')).workForServer(place));
}
