import type { Command, Option } from 'commander';
import { DEFAULT_USER, dataDirFlag, duration, extensionFlag, httpUrl, portFlag, setting } from '../flags.ts';
import { channelFlags } from './channels/command.ts';
import type { ServeFlags } from './serve.ts';

export function storageFlags(): Option[] {
  // A variable cannot be repeated, so it lists its URLs.
  const webhooks = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text.trim().split(/[\s,]+(?=https?:\/\/)/i),
  ];
  return [
    setting('--db <file or url>', 'a SQLite file or a postgres:// URL (default: SQLite in the data folder)'),
    setting('--db-listen <url or off>', 'a direct postgres:// URL to listen on, if --db is a pooler'),
    dataDirFlag(),
    setting('--retention <duration>', 'delete what ended longer ago, such as 90d (default: never)').argParser(duration),
    setting('--webhook <url>', 'post signed events to this URL; may be repeated').argParser(webhooks),
    setting('--no-channels', 'leave the remembered channels off'),
    setting('--trust-local-callers', 'for development: let any process on this machine answer, with no sign-in'),
  ];
}

/** What `serve` and `up` both take. */
export function serverFlags(portDescription: string): Option[] {
  return [
    portFlag(portDescription),
    setting('--host <address>', 'the address to listen on; 0.0.0.0 serves your network').default('127.0.0.1'),
    setting('--public-url <url>', 'where a proxy or tunnel serves this server').argParser(httpUrl),
    setting(
      '--timeout <duration>',
      "a question's default and longest timeout (default: 5m, and an agent may ask for up to 1y)",
    ).argParser(duration),
    extensionFlag(),
    ...storageFlags(),
    setting('--user <name>', "whom the printed link and the channels' flags are for").default(DEFAULT_USER),
    setting('--hide-link', 'print no sign-in link or pairing code, even to a terminal'),
    ...channelFlags(),
  ];
}

/** Without the defaults, which must not hide what `askuser up` has remembered. */
export function givenFlags<Flags extends ServeFlags>(command: Command): Flags {
  const isGiven = (name: string): boolean => name === 'port' || command.getOptionValueSource(name) !== 'default';
  const given = Object.fromEntries(Object.entries(command.opts()).filter(([name]) => isGiven(name)));
  // Commander takes a variable that is set at all, even to "false", for a yes.
  const isDenied = /^(0|false|no|off)$/i.test(process.env.ASKUSER_HIDE_LINK ?? '');
  if (isDenied && command.getOptionValueSource('hideLink') === 'env') given.hideLink = false;
  return given as Flags;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .summary('run the server and its inbox page')
    .description('Run the server in the foreground, with the inbox page at /. It needs no flags.');
  for (const flag of serverFlags('the port to listen on; 0 takes a free one')) command.addOption(flag);

  command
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
}
