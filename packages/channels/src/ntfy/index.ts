import { ChannelError, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, People } from '@askuser/server';
import { shorten } from '../chat/index.ts';
import { letterFor, letterOf, withoutEncodedWords } from '../letters/letter.ts';
import { type CommonOptions, checkPeople, readUrl } from '../options.ts';
import { callNtfy, type NtfyServer, notNtfy } from './api.ts';
import { fit } from './fit.ts';

export interface NtfyOptions extends CommonOptions {
  /** The server, with no topic: `https://ntfy.sh` by default. A user name and password in it are sent as basic authentication. */
  readonly url?: string;
  /** An access token, for a server that wants one. */
  readonly token?: string;
  /** Each user's topic. Whoever can read it can answer, so on a public server it must be long and random. */
  readonly people: People<string>;
}

const topicShape = /^[\w-]{1,64}$/;
const notATopic = 'must be an ntfy topic: up to 64 letters, digits, "-" and "_".';

/**
 * Sends each question to its person's ntfy topic, with a link to answer by. The server needs `links`. Throws `invalid`.
 *
 * @example
 * createAskUserServer({ store, links, channels: [ntfy({ people: { alice: 'a-long-random-topic' } })] });
 */
export function ntfy(options: NtfyOptions): Channel<string> {
  const { name = 'ntfy', people, delayMs } = options;
  const { server, secrets } = readOptions(options);

  async function publish(topic: string, title: string, rest: object, signal: AbortSignal): Promise<string> {
    if (!topicShape.test(topic)) throw new ChannelError(`An address ${notATopic}`, { isPermanent: true });
    // A file of people may give a topic of digits as a number.
    const body = { topic: String(topic), title: withoutEncodedWords(shorten(title, 120)), ...rest };
    const { id } = await callNtfy(server, '', { body, signal });
    if (typeof id !== 'string') throw notNtfy();
    return id;
  }

  return {
    ...{ name, people, delayMs, secrets, needsLinks: true },

    async check(signal) {
      // ntfy refuses bad credentials on any route, this one too.
      if ((await callNtfy(server, 'v1/health', { signal })).healthy !== true) throw notNtfy();
    },

    async reconcile(message) {
      if (message.receipt !== undefined) return;
      const { title, quote, closing } = letterFor(message);
      const url = await message.link();
      const notification = {
        message: `${fit(quote, '(Cut short. The link shows all of it.)')}\n\n${closing}`,
        // High, so that the phone shows it at once: an agent is waiting.
        priority: 4,
        ...(url && { click: url, actions: [{ action: 'view', label: 'Answer', url, clear: true }] }),
      };
      await message.save({ id: await publish(message.address, title, notification, message.signal) });
    },

    async notify(notice) {
      const { title, quote } = letterOf(notice);
      await publish(notice.address, title, { message: fit(quote, '(Cut short.)') }, notice.signal);
    },
  };
}

function readOptions(options: NtfyOptions): { server: NtfyServer; secrets: string[] } {
  const issues: Issue[] = [];
  const token = String(options.token ?? '').trim();
  const read = readUrl(options.url ?? 'https://ntfy.sh', /^https?:$/);
  if (!read) issues.push(issueAt('url', 'must be the http or https URL of an ntfy server.'));
  if (!/^[!-~]*$/.test(token)) issues.push(issueAt('token', 'must be an ntfy access token, such as tk_….'));
  checkPeople(issues, options.people, topicShape, notATopic);
  throwIfInvalid(issues);

  const { url, user, password } = read as NonNullable<typeof read>;
  const basic = password && Buffer.from(`${user}:${password}`).toString('base64');
  const authorization = token ? `Bearer ${token}` : basic ? `Basic ${basic}` : undefined;
  return {
    server: { url: url.origin + url.pathname.replace(/\/*$/, '/'), authorization },
    secrets: [token, password, basic],
  };
}
