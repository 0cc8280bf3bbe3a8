import { domainToASCII } from 'node:url';
import { ChannelError, checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, People } from '@askuser/server';
import type { SendMailOptions } from 'nodemailer';
import { fill } from '../chat/index.ts';
import { phrasebookOf } from '../labels/words.ts';
import { letterFor, letterOf, withoutEncodedWords } from '../letters/letter.ts';
import { type CommonOptions, checkPeople, knownCommonOptions, readUrl } from '../options.ts';
import { mailboxOf } from './mailbox.ts';
import { type MailTransport, withSmtp, withTransport } from './smtp.ts';

export type { ChannelLabels } from '../labels/en.ts';

/** The options of `email`. */
export interface EmailOptions extends CommonOptions {
  /**
   * `smtps://user:password@host` for TLS on port 465, or `smtp://…` for STARTTLS on port 587. Only on loopback, or with
   * `?requireTLS=false`, may mail go in clear. Or a nodemailer transport, as for OAuth, which is yours to secure and to close.
   */
  readonly smtp: string | MailTransport;
  /** `ask@example.com`, or `Agents <ask@example.com>`. */
  readonly from: string;
  /** Each user's one address. Whoever can read that mailbox can answer. */
  readonly people: People<string>;
}

// One mailbox and no more: a list or a group would hand the link to others.
const addressShape = /^[^\s\p{Cc}@<>(),;:"\\]+@[^\s\p{Cc}@<>(),;:"\\]+$/u;
const notAnAddress = 'must be one e-mail address, such as alice@example.com.';

/**
 * Mails each question to its person, with a link to answer by. The server needs `links`. Throws `invalid`.
 *
 * @example
 * email({ smtp: 'smtps://user:password@mail.example.com', from: 'ask@example.com', people: { alice: 'alice@example.com' } });
 */
export function email(options: EmailOptions): Channel<string> {
  checkOptions(options, { ...knownCommonOptions, smtp: 1, from: 1 });
  const { name = 'email', from, people, delayMs } = options;
  const { smtp, password, domain } = readOptions(options);
  const phrasebook = phrasebookOf(options.labels);
  const withMailer = (signal: AbortSignal, work: (transport: MailTransport) => unknown): Promise<void> =>
    smtp instanceof URL ? withSmtp(smtp, signal, work) : withTransport(smtp, work);

  async function send(address: string, subject: string, rest: SendMailOptions, signal: AbortSignal): Promise<void> {
    if (!addressShape.test(address)) throw new ChannelError(`An address ${notAnAddress}`, { isPermanent: true });
    // So that no out-of-office reply comes back, with the link quoted in it.
    const headers = { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' };
    const mail = { from, to: { name: '', address }, subject: withoutEncodedWords(subject), headers, signal, ...rest };
    await withMailer(signal, (transport) => transport.sendMail(mail));
  }

  return {
    ...{ name, people, delayMs, secrets: [password], needsLinks: true, rewrites: 'messages' },
    ownerOf: (address) => `mailto:${mailboxOf(address)}`,

    async check(signal) {
      await withMailer(signal, (transport) => transport.verify());
    },

    async reconcile(given) {
      const message = await phrasebook.worded(given);
      const letter = letterFor(message);
      if (!letter) return;
      const { question, words, handle, receipt } = message;
      const { title, quote, closing, told, round } = letter;
      const here =
        question.type !== 'notice' ? words.mailAnswerHere : question.reply ? words.mailReplyHere : words.mailReadHere;
      const link = await message.link();
      // The link comes before the agent's words, which may hold another.
      const opening = link
        ? `${fill(message.isWatching ? words.mailReadHere : here, { heading: title })}\n${link}`
        : fill(words.mailAnswerInInbox, { heading: title });
      const text = `${opening}\n\n${quote}\n\n${`${closing}\n${words.doNotForward}`.trimStart()}\n`;
      // The same if it is sent twice, so that a mailbox can drop the repeat.
      const first = `<${handle}.${name}@${domain}>`;
      const [subject, ids] =
        receipt === undefined
          ? [`${title}: ${letter.gist}`, { messageId: first }]
          : [
              title,
              { messageId: `<${handle}.${told}.${round}.${name}@${domain}>`, inReplyTo: first, references: first },
            ];
      await send(message.address, subject, { text, ...ids }, message.signal);
      await message.save({ messageId: first, told, round });
    },

    async notify(notice) {
      const { title, quote } = letterOf(notice, await phrasebook.wordsIn(notice.locale));
      await send(notice.address, title, { text: `${quote}\n` }, notice.signal);
    },
  };
}

interface Settings {
  readonly smtp: URL | MailTransport;
  readonly password: string;
  readonly domain: string;
}

function readOptions({ smtp, from, people }: EmailOptions): Settings {
  const issues: Issue[] = [];
  const isTransport = typeof (smtp as MailTransport | undefined)?.sendMail === 'function';
  const read = readUrl(smtp as string, /^smtps?:$/);
  // With a slash or a hash left in the password, the rest of it would be taken for the host, and shown in errors.
  const isUrl = read && /^\/?$/.test(read.url.pathname) && !`${read.url.search}${read.url.hash}`.includes('@');
  if (!isTransport && !isUrl) {
    const problem =
      typeof smtp === 'object'
        ? "must be a URL as text, or what nodemailer's createTransport gives."
        : 'must be a URL such as smtps://user:password@host. In a password, write / as %2F, # as %23, ? as %3F and % as %25.';
    issues.push(issueAt('smtp', problem));
  }
  const sender = typeof from === 'string' ? from.trim().replace(/^[^<>\p{Cc}]*<(.*)>$/u, '$1') : '';
  if (!addressShape.test(sender))
    issues.push(issueAt('from', 'must be an e-mail address, or a name and <an address>.'));
  checkPeople(issues, people, addressShape, notAnAddress);
  throwIfInvalid(issues);
  const domain = domainToASCII(sender.split('@')[1] ?? '') || 'askuser.invalid';
  return { smtp: read?.url ?? (smtp as MailTransport), password: read?.password ?? '', domain };
}
