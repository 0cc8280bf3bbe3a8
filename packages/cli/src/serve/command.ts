import type { Command } from 'commander';
import type { Place } from '../background/files.ts';
import { dataDirFlag, portFlag } from '../flags.ts';
import { serverFlags } from '../settings/flags.ts';
import type { ServeFlags } from './serve.ts';

/** Without the defaults, which must not hide what `askuser up` has remembered. */
function givenFlags<Flags extends ServeFlags>(command: Command): Flags {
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
ASKUSER_LINK_SECRET. ASKUSER_METRICS_TOKEN opens /metrics on a server that
needs tokens.

Channels are remembered for later starts, and with them --public-url; see
"askuser channels".`,
    )
    .action(async () => (await import('./serve.ts')).serve(givenFlags(command)));
  for (const flag of serverFlags('the port to listen on; 0 takes a free one')) command.addOption(flag);
}

type AtLogin = Place & { atLogin?: boolean };

export function addBackground(program: Command): void {
  const up = program
    .command('up')
    .summary('run the server in the background')
    .description(
      'Start the server in the background, where it outlives the terminal. It takes the flags of "askuser serve", and ' +
        'remembers them for every later start on this port. Run it again to change one.',
    )
    .option(
      '--at-login',
      'also start it at each login, by a systemd user unit or a launchd agent; run it again if Node or askuser moves',
    )
    .option('--reset', 'forget the flags that were given before; channels stay')
    .action(async () => (await import('./up.ts')).up(givenFlags(up)));
  for (const flag of serverFlags('the port to listen on')) up.addOption(flag);

  const about = (name: string, options?: { hidden: boolean }): Command =>
    program.command(name, options).addOption(portFlag("the server's port")).addOption(dataDirFlag());

  about('status')
    .summary('show the server, its channels and its limits')
    .description("Show the server on this machine, and what is wrong with a host's set-up. Exits with 7 if none runs.")
    .option('--json', 'print one line of JSON')
    .action(async (flags: Place & { json?: boolean }) => (await import('./status.ts')).status(flags));

  about('down')
    .summary('stop the server')
    .description(
      'Stop the server and its detached workers. Agents that are waiting carry on when it is back. A new question starts it again.',
    )
    .option('--at-login', 'also stop starting it at each login')
    .action(async (flags: AtLogin) => (await import('./down.ts')).down(flags));

  about('background', { hidden: true })
    .description('The process of the background server. "askuser up" starts it.')
    .option('--at-login', 'take the settings that "askuser up" has remembered')
    .action(async ({ atLogin, port, dataDir }: AtLogin) => {
      const { runAtLogin, runInBackground } = await import('../running/process.ts');
      await (atLogin ? runAtLogin : runInBackground)({ port, dataDir });
    });
}
