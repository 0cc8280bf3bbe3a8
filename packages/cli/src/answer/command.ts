import type { Command } from 'commander';
import { connectionFlags, setting } from '../flags.ts';
import type { AnswerFlags } from './answer.ts';

export function addAnswer(program: Command): void {
  const command = program
    .command('answer')
    .summary('answer questions in this terminal')
    .description(
      'Answer questions in this terminal, oldest first, and wait for more. Notices come while no question waits. Ctrl+C leaves; Esc offers Skip, and to ask the agent if it listens.',
    )
    .addOption(setting('--user <name>', `whose questions (default: the token's, or "default")`));
  for (const flag of connectionFlags()) command.addOption(flag);
  command.action(async (flags: AnswerFlags) => (await import('./answer.ts')).answer(flags));
}
