import type { Command } from 'commander';
import type { Place } from '../background/files.ts';
import { dataDirFlag, portFlag } from '../flags.ts';
import { serverFlags } from '../settings/flags.ts';
import { givenFlags } from './command.ts';

type AtLogin = Place & { atLogin?: boolean };

export function addBackground(program: Command): void {
  const up = program
    .command('up')
    .summary('run the server in the background')
    .description(
      'Start the server in the background, where it outlives the terminal. It takes the flags of "askuser serve", and ' +
        'remembers them for every later start on this port. Run it again to change one.',
    )
    .option('--at-login', 'also start it at each login, by a systemd user unit or a launchd agent')
    .option('--reset', 'forget the flags that were given before')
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
    .description('Stop the server. Agents that are waiting carry on when it is back. A new question starts it again.')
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
