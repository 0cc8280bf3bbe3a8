import { checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import { checkSecret } from '../access/signed-tokens.ts';
import { type LinkPayload, linkKeyOf, signLink } from './tokens.ts';

/** The server's option `links`. */
export interface LinkOptions {
  /** Where the inbox is served, as a phone reaches it: `https://ask.example.com`. */
  url: string;
  /** At least 32 characters, and random. Whoever has it can answer any question; changing it ends every link. */
  secret: string;
}

export interface LinkSettings {
  readonly url: string;
  readonly key: Uint8Array;
}

/** Throws `invalid`, quoting neither value, because the message may reach a log. */
export function toLinkSettings(options: LinkOptions | undefined): LinkSettings | undefined {
  if (options === undefined) return undefined;
  checkOptions(options, { url: 1, secret: 1 }, 'links');
  const issues: Issue[] = [];
  const url = typeof options?.url === 'string' ? options.url.trim() : '';
  if (!isPageAddress(url)) {
    const problem = 'must be the http or https address of the inbox, with no password and no # in it.';
    issues.push(issueAt('links.url', problem));
  }
  checkSecret(issues, 'links.secret', options?.secret);
  throwIfInvalid(issues);
  // A space in the path would end the link in a mail.
  return { url: url.replaceAll(' ', '%20'), key: linkKeyOf(options.secret) };
}

/** The token is in the fragment, which a browser sends to no server, and so to no log. */
export async function linkFor({ url, key }: LinkSettings, payload: LinkPayload): Promise<string> {
  return `${url}#link=${await signLink(key, payload)}`;
}

function isPageAddress(url: string): boolean {
  if (!/^https?:\/\/[^#\p{Cc}]+$/iu.test(url) || !URL.canParse(url)) return false;
  const { username, password } = new URL(url);
  return username === '' && password === '';
}
