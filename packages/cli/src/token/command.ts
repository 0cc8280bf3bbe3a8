import { Argument, type Command } from 'commander';
import { type ConnectionFlags, dataDirFlag, duration, httpUrl, names, portFlag, setting } from '../flags.ts';
import type { TokenFlags } from './signed-token.ts';

type Role = 'user' | 'agent' | 'auditor';
type Flags = TokenFlags & ConnectionFlags;

export function addToken(program: Command): void {
  const command = program
    .command('token')
    .summary('print the local token, or make one for a user, an agent or an auditor')
    .description(
      'With no role, print the local token of the server on this machine, which can ask, delegate, work and read. With a role and a name, make a signed token: run that where the server runs, or with its ASKUSER_TOKEN_SECRET.',
    )
    .addArgument(
      new Argument('[role]', 'users answer; agents ask and work; auditors read').choices(['user', 'agent', 'auditor']),
    )
    .argument('[name]', 'whose token it is')
    .option('--header', 'print it as a header line, for "curl -H @-", which keeps it out of ps')
    .addOption(setting('--url <url>', 'the server whose local token it is, if not the default'))
    .addOption(portFlag('its port, used with no --url'))
    .option('--users <names>', 'whom an agent may ask, by commas, or "*" (default: "default")', names)
    .option('--groups <names>', 'which groups an agent may ask, by commas, or "*" (default: none)', names)
    .option('--agents <names>', 'to whom it may delegate, by commas, or "*" (default: none)', names)
    .option('--tenant <name>', 'tenants never see each other (default: "default")')
    .option('--expires <duration>', 'how long it lasts (default: 30d)', duration)
    .option('--link <url>', "print a user's sign-in link and QR code for the server at this URL", httpUrl)
    .addOption(dataDirFlag())
    .addHelpText(
      'after',
      `
Examples:
  askuser token --header | curl -H @- http://127.0.0.1:7411/v1/questions
  askuser token user alice --link https://ask.example.com
  askuser token agent deployer --users alice --agents reviewer --expires 1y
  askuser token auditor compliance --tenant acme`,
    )
    .action(async (role: Role | undefined, name: string | undefined, flags: Flags) => {
      if (flags.header && flags.link) command.error('Give --header or --link, not both.');
      if (role && name !== undefined) return (await import('./signed-token.ts')).token(role, name, flags);
      if (role) command.error(`Give a name too, as in "askuser token ${role} NAME".`);
      const signedOnly = (['users', 'groups', 'agents', 'tenant', 'expires', 'link'] as const).find(
        (flag) => flags[flag] !== undefined,
      );
      if (signedOnly) command.error(`--${signedOnly} is for a signed token. Give a role and a name.`);
      await (await import('./local-token.ts')).localToken(flags);
    });
}
