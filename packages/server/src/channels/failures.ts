import { type Backoff, backoffMs, type ChannelError, DAY_MS, messageOf } from '@askuser/core';
import { stacklessError } from '../stackless-error.ts';
import type { Channel } from './channel.ts';

export const backoff: Backoff = { firstMs: 1_000, maxMs: 5 * 60_000 };
/** With that backoff, about a day. */
export const MOST_FAILURES = 300;

/** By its name, because each CommonJS entry of the package has a copy of the class. */
function adviceIn(error: unknown): Partial<ChannelError> {
  return (error as Error | undefined)?.name === 'ChannelError' ? (error as ChannelError) : {};
}

/** The wait that the platform asked for, if it did. */
export function askedWaitMs(error: unknown): number | undefined {
  const { retryAfterMs = 0 } = adviceIn(error);
  return retryAfterMs > 0 ? Math.min(Math.ceil(retryAfterMs), DAY_MS) : undefined;
}

/** How long to wait after this failure and `earlier` others in a row. Undefined if it is permanent. */
export function waitAfter(error: unknown, earlier: number, pace: Backoff = backoff): number | undefined {
  return adviceIn(error).isPermanent ? undefined : (askedWaitMs(error) ?? backoffMs(pace, earlier));
}

/** Fit for a log. An HTTP client's error carries its whole request, so only the message is kept, less the secrets. */
export function reasonOf({ secrets = [] }: Channel, thrown: unknown): string {
  const hidden = secrets.filter(Boolean).flatMap((secret) => [secret, encodeURIComponent(secret)]);
  return hidden.reduce((text, secret) => text.replaceAll(secret, '[hidden]'), messageOf(thrown));
}

export function toReportable(channel: Channel, what: string, thrown: unknown): Error {
  return stacklessError(`The ${channel.name} channel ${what}: ${reasonOf(channel, thrown)}`);
}
