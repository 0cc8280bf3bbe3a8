import { ChannelError, checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, People } from '@askuser/server';
import { shorten } from '../chat/index.ts';
import { phrasebookOf } from '../labels/words.ts';
import { letterFor, letterOf, withoutEncodedWords } from '../letters/letter.ts';
import { type CommonOptions, checkPeople, knownCommonOptions, readUrl } from '../options.ts';
import { callNtfy, type NtfyServer, notNtfy } from './api.ts';
import { fit } from './fit.ts';

export type { ChannelLabels } from '../labels/en.ts';

/** The options of `ntfy`. */
export interface NtfyOptions extends CommonOptions {
  /** The server, with no topic, such as `https://ntfy.sh`. A user name and password in it are sent as basic authentication. */
  readonly url: string;
  /** An access token, for a server that wants one. */
  readonly token?: string | undefined;
  /** Each user's topic. Whoever can read it can answer, so it must be random, and with no token or password 20 characters or more. */
  readonly people: People<string>;
}

interface TopicRule {
  readonly shape: RegExp;
  readonly problem: string;
}

const guardedTopic: TopicRule = {
  shape: /^[\w-]{1,64}$/,
  problem: 'must be an ntfy topic: up to 64 letters, digits, "-" and "_".',
};
const openTopic: TopicRule = {
  shape: /^[\w-]{20,64}$/,
  problem:
    'must be an ntfy topic of 20 to 64 letters, digits, "-" and "_": with no access token, whoever guesses it can answer. Make one with: openssl rand -hex 16',
};

/**
 * Sends each question to its person's ntfy topic, with a link to answer by. The server needs `links`. Throws `invalid`.
 *
 * @example
 * createAskUserServer({ store, links, channels: [ntfy({ url: 'https://ntfy.sh', people: { alice: process.env.NTFY_TOPIC } })] });
 */
export function ntfy(options: NtfyOptions): Channel<string> {
  checkOptions(options, { ...knownCommonOptions, url: 1, token: 1 });
  const { name = 'ntfy', people, delayMs } = options;
  const { server, secrets, topics } = readOptions(options);
  const phrasebook = phrasebookOf(options.labels);

  async function publish(topic: string, title: string, rest: object, signal: AbortSignal): Promise<string> {
    if (!topics.shape.test(topic)) throw new ChannelError(`An address ${topics.problem}`, { isPermanent: true });
    // A file of people may give a topic of digits as a number.
    const body = { topic: String(topic), title: withoutEncodedWords(shorten(title, 120)), ...rest };
    const { id } = await callNtfy(server, '', { body, signal });
    if (typeof id !== 'string') throw notNtfy();
    return id;
  }

  return {
    ...{ name, people, delayMs, secrets, needsLinks: true, rewrites: 'messages' },
    ownerOf: (topic) => `ntfy:${topic}`,

    async check(signal) {
      // ntfy refuses bad credentials on any route, this one too.
      if ((await callNtfy(server, 'v1/health', { signal })).healthy !== true) throw notNtfy();
    },

    async reconcile(given) {
      const message = await phrasebook.worded(given);
      const letter = letterFor(message);
      if (!letter) return;
      const { question, words } = message;
      const { title, quote, closing, told, round } = letter;
      const label = message.isWatching
        ? words.open
        : question.type !== 'notice'
          ? words.answer
          : question.reply
            ? words.reply
            : words.open;
      const url = await message.link();
      const notification = {
        message: `${fit(quote, words.cutShortSeeLink)}\n\n${closing}`.trimEnd(),
        // High, so that the phone shows it at once: an agent is waiting. For a notice with no reply, none is.
        priority: question.type === 'notice' && !question.reply ? 3 : 4,
        ...(url && { click: url, actions: [{ action: 'view', label, url, clear: true }] }),
      };
      await message.save({ id: await publish(message.address, title, notification, message.signal), told, round });
    },

    async notify(notice) {
      const words = await phrasebook.wordsIn(notice.locale);
      const { title, quote } = letterOf(notice, words);
      await publish(notice.address, title, { message: fit(quote, words.cutShort) }, notice.signal);
    },
  };
}

function readOptions(options: NtfyOptions): { server: NtfyServer; secrets: string[]; topics: TopicRule } {
  const issues: Issue[] = [];
  const token = String(options.token ?? '').trim();
  const read = readUrl(options.url, /^https?:$/);
  if (!read)
    issues.push(
      issueAt(
        'url',
        'must be the http or https URL of an ntfy server. For the public one, give url: "https://ntfy.sh".',
      ),
    );
  if (!/^[!-~]*$/.test(token)) issues.push(issueAt('token', 'must be an ntfy access token, such as tk_….'));
  const topics = token || read?.password ? guardedTopic : openTopic;
  checkPeople(issues, options.people, topics.shape, topics.problem);
  throwIfInvalid(issues);

  const { url, user, password } = read as NonNullable<typeof read>;
  const basic = password && Buffer.from(`${user}:${password}`).toString('base64');
  const authorization = token ? `Bearer ${token}` : basic ? `Basic ${basic}` : undefined;
  return {
    server: { url: url.origin + url.pathname.replace(/\/*$/, '/'), authorization },
    secrets: [token, password, basic],
    topics,
  };
}
