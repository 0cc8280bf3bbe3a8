import { type Command, Option } from 'commander';
import { connectionFlags, count, repeated } from '../flags.ts';
import type { AuditFlags } from './audit.ts';

export function addAudit(program: Command): void {
  const command = program
    .command('audit')
    .summary('list who decided what, for everyone in a tenant')
    .description("Print every question of a tenant, newest first. A server that needs a token needs an auditor's.")
    .option('--since <when>', 'asked then or later: a time ago, such as 30d, or a date, with or without a time')
    .option('--until <when>', 'asked before then')
    .option('--settled-since <when>', 'ended then or later')
    .option('--settled-until <when>', 'ended before then')
    .option(
      '--status <status>',
      'pending, answered, denied, skipped, expired, cancelled, or ended for any but the first',
    )
    .option('--by <name>', 'only what this person answered, approved, denied or skipped')
    // Not from ASKUSER_USER or ASKUSER_WORKFLOW: a variable set for another command must not hide part of an audit.
    .option('--user <name>', 'only what this person was asked')
    .option('--agent <name>', 'only what this agent asked')
    .option('--workflow <name>', "only this workflow's")
    .option('--action <name>', 'only approvals of this action')
    .option('--metadata <key=value>', 'only questions with this in their metadata; may be repeated', repeated)
    .option('--limit <count>', 'how many at most (default: all)', count)
    .option('--json', 'print a JSON array, with every field in full')
    .addOption(new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json'))
    .addHelpText(
      'after',
      `
Examples:
  askuser audit --since 30d
  askuser audit --since 2027-01-01 --until 2027-04-01 --action refund --csv > refunds.csv`,
    )
    .action(async (flags: AuditFlags) => (await import('./audit.ts')).audit(flags));
  for (const flag of connectionFlags()) command.addOption(flag);
}
