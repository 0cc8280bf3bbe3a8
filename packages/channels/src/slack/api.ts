// Slack's client, set to try once and say nothing: the server retries, and reports what fails.
import { ChannelError } from '@askuser/core';
import { fetchOnce } from '@askuser/server/outbound';
import {
  type Logger,
  LogLevel,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebAPIRequestError,
  WebClient,
  type WebClientOptions,
} from '@slack/web-api';

export interface Access {
  readonly appToken: string;
  readonly apiUrl: string;
}

export type TokenName = 'botToken' | 'appToken';

export const TIMEOUT_MS = 30_000;
const ignore = (): void => {};

export const silent: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

export function clientOptions({ apiUrl }: Access, signal: AbortSignal): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    logger: silent,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: TIMEOUT_MS,
    fetch: (url, init) =>
      fetchOnce(url, {
        ...(init as RequestInit),
        signal: AbortSignal.any(init?.signal ? [signal, init.signal] : [signal]),
      }),
  };
}

/** Its calls end with `signal`. */
export function clientOf(access: Access, token: string, signal: AbortSignal): WebClient {
  return new WebClient(token, clientOptions(access, signal));
}

/** Runs calls, and turns their failure into a `ChannelError`. */
export async function withSlack<Result>(
  slack: WebClient,
  calls: (slack: WebClient) => Promise<Result>,
  token: TokenName = 'botToken',
): Promise<Result> {
  try {
    return await calls(slack);
  } catch (error) {
    throw explained(error, token);
  }
}

export function refusalOf(error: unknown): string | undefined {
  return error instanceof WebAPIPlatformError ? error.data.error : undefined;
}

const tokenRefusals = /^(not_authed|invalid_auth|account_inactive|token_(revoked|expired)|not_allowed_token_type)$/;
const addressRefusals = /^(user_(not_found|not_visible|disabled)|cannot_dm_bot|channel_not_found)$/;
const contentRefusals = /^(invalid_blocks|msg_(blocks_)?too_long|cant_update_message|edit_window_closed)$/;
const tokenHints: Record<TokenName, string> = {
  botToken: 'the bot token. It starts with "xoxb-", and is under "OAuth & Permissions" in the app\'s settings',
  appToken: 'the app-level token. It starts with "xapp-", and is under "Basic Information" in the app\'s settings',
};

export function explained(error: unknown, token: TokenName): unknown {
  if (error instanceof WebAPIRateLimitedError) return rateLimited(error.retryAfter * 1000);
  if (error instanceof WebAPIRequestError) {
    const { cause = error.original } = error.original;
    return new ChannelError(`Slack is out of reach: ${(cause as Error).message || (cause as { code?: string }).code}`);
  }
  if (!(error instanceof WebAPIPlatformError)) return error;
  const { error: code, needed } = error.data as { error: string; needed?: string };
  // What is not JSON comes as the code, whole: a proxy's page, say.
  if (!/^\w+$/.test(code)) return new ChannelError("The reply is not one of Slack's. Is the API's URL right?");
  // A message waits for a token or a scope to be put right, so neither is permanent.
  if (tokenRefusals.test(code)) return new ChannelError(`Slack refuses (${code}) ${tokenHints[token]}.`);
  if (code === 'missing_scope') return lacksScopes([needed ?? 'that this call needs']);
  if (addressRefusals.test(code))
    return new ChannelError(`Slack cannot reach this person (${code}). Check their member ID.`, { isPermanent: true });
  return new ChannelError(`Slack refused a call: ${code}.`, { isPermanent: contentRefusals.test(code) });
}

function rateLimited(retryAfterMs: number): ChannelError {
  return new ChannelError(`Slack asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.`, { retryAfterMs });
}

export function lacksScopes(scopes: readonly string[]): ChannelError {
  return new ChannelError(`The Slack app lacks the scope ${scopes.join(', ')}. Add it, and install the app again.`);
}
