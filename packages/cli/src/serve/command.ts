import type { Command } from 'commander';
import { serverFlags } from '../settings/flags.ts';
import type { ServeFlags } from './serve.ts';

/** Without the defaults, which must not hide what `askuser up` has remembered. */
export function givenFlags<Flags extends ServeFlags>(command: Command): Flags {
  const isGiven = (name: string): boolean => name === 'port' || command.getOptionValueSource(name) !== 'default';
  return Object.fromEntries(Object.entries(command.opts()).filter(([name]) => isGiven(name))) as Flags;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .summary('run the server and its inbox page')
    .description('Run the server in the foreground, with the inbox page at /. It needs no flags.')
    .addHelpText(
      'after',
      `
Programs of your account can ask with no set-up. Only a device that has signed
in can answer, and a link that signs a browser in is printed to a terminal.

Beyond loopback, with --public-url or with ASKUSER_TOKEN_SECRET, people have
tokens from "askuser token", and the link has one, with a QR code for a phone.

Secrets are made on first use and kept in the data folder. Servers on one
database must share them: set ASKUSER_TOKEN_SECRET, ASKUSER_WEBHOOK_SECRET and
ASKUSER_LINK_SECRET.

Channels are remembered for later starts, and with them --public-url; see
"askuser channels".`,
    )
    .action(async () => (await import('./serve.ts')).serve(givenFlags(command)));
  for (const flag of serverFlags('the port to listen on; 0 takes a free one')) command.addOption(flag);
}
