import { AskUserError, ifPossible, invalidAt, type Known, messageOf } from '@askuser/core';

/** A function is called anew for each connection, and again after a refusal, so it can fetch a fresh token. */
export type Token = string | (() => string | undefined | Promise<string | undefined>);

/** The options of `webSocketTransport`, which `httpTransport` takes too. */
export interface NetworkOptions {
  /** The server's URL, such as `http://127.0.0.1:7411`. In a browser it may be relative to the page. */
  url: string | URL;
  /** A bearer token, or a function that gives one. A function is called for each connection, and again after a refusal. */
  token?: Token | undefined;
}

export const knownNetworkOptions: Known<NetworkOptions> = { url: 1, token: 1 };

/** The URL with an http or https scheme, and with nothing secret left in it, so that errors can name it. */
export function baseUrlOf(url: string | URL): string {
  const parsed = url === undefined ? undefined : ifPossible(() => new URL(url, globalThis.location?.href));
  if (!parsed || !/^(http|ws)s?:$/.test(parsed.protocol)) {
    throw invalidAt('url', 'must start with http://, https://, ws:// or wss://, as in http://127.0.0.1:7411.');
  }
  return `${parsed.protocol.replace('ws', 'http')}//${parsed.host}${parsed.pathname.replace(/\/+$/, '')}`;
}

export async function resolveToken(token: Token | undefined): Promise<string | undefined> {
  let text: string | undefined;
  try {
    // Tokens read from a file or a command tend to end in a line break.
    text = (typeof token === 'function' ? await token() : token)?.trim() || undefined;
  } catch (cause) {
    throw new AskUserError('unavailable', `The token function failed: ${messageOf(cause)}`, { cause });
  }
  // fetch would refuse it too, but with the token in its message.
  if (text && /[^ -~]/.test(text))
    throw new AskUserError('unauthorized', 'The token must be printable ASCII on one line.');
  return text;
}
