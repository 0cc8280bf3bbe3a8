import { type Command, Option } from 'commander';
import {
  aboutFlag,
  agentFlags,
  connectionFlags,
  dataDirFlag,
  duration,
  durationOrZero,
  names,
  setting,
} from '../flags.ts';
import type { AddFlags } from './add.ts';
import type { TaskFlags } from './desk.ts';

export function addTask(program: Command): void {
  const task = program
    .command('task')
    .summary('give an agent a task, and follow it')
    .description('Give an agent a task, and follow it. "askuser tasks" lists them, and "askuser work" does them.');

  const add = task
    .command('add')
    .summary('queue a task')
    .description('Queue a task, and print its id. With no --url or --token, it starts the server if none is running.')
    .argument('<agent>', 'the name of a worker, such as codex')
    .argument('<instruction>', 'what to do; "-" reads it from standard input')
    .option('--folder <folder>', 'where it is done (default: this folder, or that of the task it continues)')
    .option('--no-folder', 'leave that to the worker, as for one on another machine')
    .option('--continue <id>', 'follow up an ended task, in its conversation and folder')
    .option('--fallback <names>', 'who takes over at a usage limit, by commas', names)
    .option('--fallback-after <duration>', 'wait out a limit that is no longer than this (default: 0)', durationOrZero)
    .option('--worktree', 'give it a git worktree and a branch of its own')
    .option('--timeout <duration>', "when it expires (default: the server's)", duration)
    .option('--wait', 'print its result in place of its id; exits with 1 if it fails')
    .option('--json', 'print the whole task as JSON')
    .addHelpText(
      'after',
      `
Examples:
  askuser task add codex "Fix the flaky test" --fallback claude --worktree
  askuser task add codex "Now add a changelog entry" --continue ID --wait`,
    )
    .action(async (agent: string, instruction: string, flags: AddFlags) => {
      await (await import('./add.ts')).add(agent, instruction, flags);
    });
  for (const flag of [aboutFlag(), ...agentFlags(), dataDirFlag()]) add.addOption(flag);

  function about(name: string, summary: string): Command {
    const command = task
      .command(name)
      .summary(summary)
      .argument('<id>', 'as "askuser task add" and "askuser tasks" print it')
      .option('--json', 'print the whole task as JSON')
      .addOption(setting('--user <name>', `the person whom it is for (default: the token's, or "default")`))
      .addOption(new Option('--name <agent>', 'or else, the agent that delegated it'));
    for (const flag of connectionFlags()) command.addOption(flag);
    return command;
  }

  for (const [name, summary] of [
    ['show', 'print a task, its steps and its outcome'],
    ['watch', 'follow a task to its end, and print its result'],
    ['cancel', 'cancel a task, and all that it has asked'],
  ] as const) {
    about(name, summary).action(async (id: string, flags: TaskFlags) => (await import('./manage.ts'))[name](id, flags));
  }
  about('move', 'hand an open task to another agent')
    .argument('<agent>', 'who is to have it')
    .action(async (id: string, to: string, flags: TaskFlags) => (await import('./manage.ts')).move(id, to, flags));
}
