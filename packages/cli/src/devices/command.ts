import type { Command } from 'commander';
import { dataDirFlag, portFlag, setting } from '../flags.ts';
import type { SignInFlags } from './sign-in.ts';

function withPlace(command: Command): Command {
  return command.addOption(portFlag('the port of the server on this machine')).addOption(dataDirFlag());
}

export function addSignIn(program: Command): void {
  withPlace(program.command('sign-in'))
    .summary('print a link that signs a browser in')
    .description(
      'Print a link that signs one browser in, and start the server if need be. The first device is trusted. Each later one needs the approval of a device or a paired chat.',
    )
    .addOption(setting('--user <name>', 'whose inbox the link opens (default: "default")'))
    .addOption(setting('--token <token>', "a user's own, for a database that has been served with signed tokens"))
    .action(async (flags: SignInFlags) => (await import('./sign-in.ts')).signIn(flags));
}

export function addRevoke(program: Command): void {
  withPlace(program.command('revoke'))
    .summary("end a person's tokens, devices, links and grants")
    .description(
      'For someone who has left, or lost a phone. It ends their devices and grants, the tokens issued to them so far, and the links and chat buttons of what they have been asked. It cannot be undone. If they are your own, it waits as "askuser devices reset" does.',
    )
    .argument('<user>', 'their name, in the default tenant')
    .action(async (user: string, flags: SignInFlags) => (await import('./manage.ts')).revokePerson(user, flags));
}

export function addDevices(program: Command): void {
  const devices = program
    .command('devices')
    .summary('list and end the devices that can answer')
    .description('A device is a browser that has signed in, or "askuser answer" for as long as it runs.');
  withPlace(devices.command('list', { isDefault: true }))
    .description('List them.')
    .option('--json', 'print JSON')
    .action(async (flags: SignInFlags) => (await import('./manage.ts')).list(flags));
  withPlace(devices.command('revoke'))
    .description(
      "Sign one out. It waits as a reset does, and the inbox's Settings do it at once. After the last, a new one needs a paired chat's approval, or a reset.",
    )
    .argument('<id>', 'from "askuser devices"')
    .action(async (id: string, flags: SignInFlags) => (await import('./manage.ts')).revoke(id, flags));
  withPlace(devices.command('reset'))
    .description(
      'Sign all out and trust the next, if you have lost yours. It needs a terminal, and waits ten minutes unless a device or chat approves, and any of them can refuse.',
    )
    .action(async (flags: SignInFlags) => (await import('./manage.ts')).reset(flags));
}
