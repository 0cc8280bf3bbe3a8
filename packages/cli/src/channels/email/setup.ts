import { unescape as decode } from 'node:querystring';
import { email } from '@askuser/channels/email';
import { UsageError } from '../../failure.ts';
import type { ChannelSetup } from '../channel-module.ts';
import { through } from '../through.ts';

interface Settings {
  smtp: string;
  /** Absent unless it was given, so that the default follows a change of server or address. */
  from?: string;
}

export const emailSetup: ChannelSetup<Settings, string> = {
  read(flags, remembered) {
    const given = (flag: string): string | undefined => (flags[flag] as string | undefined)?.trim();
    const smtp = given('smtp') ?? remembered?.smtp;
    if (smtp === undefined)
      throw new UsageError('Mail needs a server. Give --smtp or ASKUSER_SMTP, such as smtps://user:password@host.');
    if ((flags.email ?? flags.people ?? remembered) === undefined)
      throw new UsageError('Mail needs someone to go to. Give --email or --people.');
    return { settings: { smtp, from: given('emailFrom') ?? remembered?.from }, address: given('email') };
  },

  sendsLinks: true,
  describe: ({ smtp }, address) => `Whoever reads mail to ${address}${through(smtp)}`,

  create({ smtp, from }, { user, people, delayMs }) {
    const login = URL.canParse(smtp) ? decode(new URL(smtp).username) : '';
    const sender = from ?? (login.includes('@') ? login : (people[user] ?? Object.values(people)[0]));
    // With no address at all nothing is sent, so the sender is of no account.
    return { channel: email({ smtp, from: sender ?? 'askuser@localhost', people, delayMs }) };
  },
};
