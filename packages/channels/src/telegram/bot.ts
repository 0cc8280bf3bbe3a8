// Calls to the Bot API. What fails here fails as a `ChannelError`, without the token, which is part of every URL.
import { ChannelError, messageOf } from '@askuser/core';
import { fetchOnce } from '@askuser/server/outbound';
import { Api, type HttpError } from 'grammy';

/** Telegram will never take this call, as when the message to rewrite was deleted. */
class BadRequest extends ChannelError {}

const remedies: [RegExp, string][] = [
  [/^(401|404)/, 'Check the token: @BotFather in Telegram shows it.'],
  [/^409.*webhook/, "Delete the bot's webhook, or make another bot for askuser."],
  [
    /^409/,
    'Another program receives for this bot. Stop it, or make another bot. Servers on one database can share one.',
  ],
  [/^403 Forbidden: |chat not found/, "The address must be a person's numeric id, and they must have started the bot."],
];

export interface Bot {
  readonly token: string;
  readonly apiRoot: string;
}

/** A client whose calls all end when `signal` aborts. */
export function apiOf({ token, apiRoot }: Bot, signal: AbortSignal, timeoutSeconds = 60): Api {
  const blanked = (text: string): string => text.replaceAll(token, '[token]');
  const api = new Api(token, { apiRoot, timeoutSeconds, fetch: fetchForGrammy as never });
  api.config.use(async (call, method, payload) => {
    const response = await call(method, payload, signal as never).catch((error: HttpError) => {
      const reason = messageOf((error.error as Error | undefined)?.cause ?? error.error);
      throw new ChannelError(blanked(`Telegram is out of reach at ${apiRoot}: ${reason}`));
    });
    if (response.ok) return response;

    const { error_code: code, description, parameters } = response;
    const said = `${code} ${description}`;
    const remedy = remedies.find(([pattern]) => pattern.test(said))?.[1] ?? '';
    const message = blanked(`Telegram refused ${method} (${said}). ${remedy}`.trim());
    if (code === 400) throw new BadRequest(message, { isPermanent: true });
    const retryAfterMs = parameters?.retry_after && parameters.retry_after * 1000;
    // Telegram gives its reason for forbidding a chat. A bare refusal may be a proxy's, and a token can be put right.
    throw new ChannelError(message, { retryAfterMs, isPermanent: said.startsWith('403 Forbidden: ') });
  });
  return api;
}

/**
 * grammy's own fetch keeps its sockets open for ever, and fails in a bundle that renames its AbortSignal class. Node's does
 * not take that class either, so the signal is passed on by hand.
 */
function fetchForGrammy(url: string, init: RequestInit & { signal: AbortSignal }): Promise<Response> {
  const call = new AbortController();
  if (init.signal.aborted) call.abort();
  init.signal.addEventListener('abort', () => call.abort());
  return fetchOnce(url, { ...init, signal: call.signal });
}

/** For a `catch`: the refusals that match are as good as a success. */
export function allowing(refusals: RegExp): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof BadRequest && refusals.test(error.message))) throw error;
  };
}

/** Groups and channels have negative ids, or names. A private chat has its person's id. */
export function isPrivateChat(address: string | number): boolean {
  return /^[1-9]\d*$/.test(String(address));
}
