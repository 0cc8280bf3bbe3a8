import { type Command, Option } from 'commander';
import { connectionFlags, count, setting } from '../flags.ts';

const questionStatuses = ['pending', 'answered', 'denied', 'skipped', 'expired', 'cancelled', 'ended'] as const;
const openTaskStatuses = ['queued', 'running', 'parked', 'open'] as const;
const taskStatuses = [...openTaskStatuses, 'completed', 'failed', 'expired', 'cancelled', 'ended'] as const;

export function addLists(program: Command): void {
  addList(program, 'history', 'list questions and their answers', questionStatuses)
    .option('--notices', 'only notices; with --status pending they are otherwise left out')
    .option('--no-notices', 'leave notices out');
  addList(program, 'tasks', 'list delegated tasks', taskStatuses);
}

function addList(program: Command, name: 'history' | 'tasks', summary: string, statuses: readonly string[]): Command {
  const command = program
    .command(name)
    .summary(summary)
    .description('Print a table or JSON, newest first.')
    .addOption(new Option('--status <status>', 'only these').choices(statuses))
    .option('--workflow <name>', "only this workflow's")
    .option('--search <words>', 'only those with all these words, whatever their case or accents')
    .option('--agent <name>', 'only what this agent asked')
    .option('--since <when>', 'asked then or later: a time ago, such as 30d, or a date')
    .option('--until <when>', 'asked before then')
    .option('--limit <count>', 'how many', count, 50)
    .option('--json', 'print a JSON array, with every field in full')
    .addOption(setting('--user <name>', `the person whom they are for (default: the token's, or "default")`))
    .addOption(
      new Option('--name <agent>', "list what this agent has asked; needed with an agent's token").conflicts('agent'),
    );
  for (const flag of connectionFlags()) command.addOption(flag);
  return command.action(async (flags) => (await import('./lists.ts'))[name](flags));
}
