import type { Command } from 'commander';
import { duration, setting } from '../flags.ts';
import { hostedFlags } from '../hosted/flags.ts';
import type { McpFlags } from './mcp.ts';

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .summary('give an MCP host the tools to ask')
    .description(
      'Serve ask_user, wait_for_answer, notify_user, ask_agent and wait_for_task over MCP, on standard input and output. ' +
        'With no --url or --token, it starts the server if none is running, and opens the inbox when it is needed.',
    )
    .option('--rich', 'let the model ask several questions as one form, with markdown and previews')
    .option('--no-folder', 'send no folder with a task, as for workers on another machine')
    .addOption(
      setting('--max-wait <duration>', "the longest call; at most the host's timeout (default: 45s)").argParser(
        duration,
      ),
    )
    .addHelpText(
      'after',
      `
In an MCP configuration:
  { "mcpServers": { "askuser": { "command": "askuser", "args": ["mcp"] } } }`,
    )
    .action(async (flags: McpFlags) => (await import('./mcp.ts')).mcp(flags));
  for (const flag of hostedFlags()) command.addOption(flag);
}
