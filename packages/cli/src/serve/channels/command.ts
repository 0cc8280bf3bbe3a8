import { Argument, type Command } from 'commander';
import { channelModules } from '../../channels/index.ts';
import { DEFAULT_USER, dataDirFlag, httpUrl, portFlag, setting } from '../../flags.ts';
import type { ChannelFlags } from '../../settings/channels/plan.ts';
import { channelFlags } from '../../settings/flags.ts';
import type { AddFlags } from './add.ts';

export function addChannels(program: Command): void {
  const names = channelModules.map(({ name }) => name);
  const channels = program
    .command('channels')
    .summary('add, try, list or forget the ways to reach people')
    .description('Channels are remembered for every later server on this data folder, whichever command starts it.');

  const add = channels
    .command('add')
    .description('Turn a channel on in the running server, which is started if need be, and send what is waiting.')
    .addArgument(new Argument('<channel>').choices(names))
    .argument('[address]', 'a Telegram id, a Slack member ID, the URL of an ntfy server or topic, or a mail address')
    .addOption(setting('--user <name>', `whose address it is (default: "${DEFAULT_USER}")`))
    .addOption(setting('--public-url <url>', 'where links lead').argParser(httpUrl))
    .addOption(portFlag("the server's port"))
    .addOption(dataDirFlag())
    .addHelpText(
      'after',
      `
Examples, with each channel's tokens in its variables:
  askuser channels add telegram
  askuser channels add slack
  askuser channels add ntfy https://ntfy.sh
  askuser channels add email ann@example.com`,
    )
    .action(async (name: string, address: string | undefined, flags: AddFlags) => {
      await (await import('./add.ts')).add(name, address, flags);
    });
  for (const flag of channelFlags()) add.addOption(flag);

  const test = channels
    .command('test')
    .description('Send a trial message by each channel, and say what is wrong. Flags given here are not remembered.')
    .addArgument(new Argument('[channel]', 'try only this one').choices(names))
    .addOption(setting('--user <name>', `whom to send it to (default: "${DEFAULT_USER}", or the only person)`))
    .addOption(setting('--public-url <url>', 'where links lead').argParser(httpUrl))
    .addOption(dataDirFlag())
    .action(async (name: string | undefined, flags: ChannelFlags) => (await import('./trial.ts')).trial(name, flags));
  for (const flag of channelFlags()) test.addOption(flag);

  channels
    .command('list')
    .description('Show the remembered channels, and whom each reaches.')
    .addOption(dataDirFlag())
    .action(async (flags: ChannelFlags) => (await import('./manage.ts')).list(flags));

  channels
    .command('forget')
    .alias('remove')
    .description('Forget a channel, with its tokens and pairings, and turn it off in the running server.')
    .addArgument(new Argument('<channel>').choices([...names, 'all']))
    .option('--user <name>', "forget only this person's address")
    .addOption(portFlag("the server's port"))
    .addOption(dataDirFlag())
    .action(async (name: string, flags: AddFlags) => (await import('./manage.ts')).forget(name, flags));
}
