import { invalidAt, messageOf } from '@askuser/core';
import type { Credentials } from '../access/access.ts';
import type { ServerEvent } from './events.ts';

/** A trouble that has not recurred for this long is news again. */
const quietMs = 60_000;
const mostTroublesRemembered = 100;

/** Gives each event to the listener. With none, failures go to the log. The returned function never throws. */
export function createReporter(
  listener: ((event: ServerEvent) => unknown) | undefined,
  now: () => number,
): (event: ServerEvent) => void {
  const lastSeenAt = new Map<string, number>();

  /** An outage fails every poll, and should not fill the log. */
  function logOnce(trouble: string, ...shown: unknown[]): void {
    const isNews = now() - (lastSeenAt.get(trouble) ?? Number.NEGATIVE_INFINITY) >= quietMs;
    if (isNews && lastSeenAt.size >= mostTroublesRemembered) lastSeenAt.clear();
    lastSeenAt.set(trouble, now());
    if (isNews) console.error('askuser:', ...shown);
  }

  function log(event: ServerEvent): void {
    if (event.type === 'error') logOnce(messageOf(event.error), event.error);
  }

  if (!listener) return log;
  if (typeof listener !== 'function') throw invalidAt('onEvent', 'must be a function.');
  return (event) => {
    // The async wrapper catches a throw and a rejection alike, and still calls the listener at once.
    (async () => listener(event))().catch((error: unknown) => logOnce(messageOf(error), 'onEvent threw:', error));
  };
}

/**
 * What `authenticate` threw, fit for a log. Its message may quote the credentials, and an HTTP client's error carries
 * its whole request, so only the message and the stack are kept.
 */
export function withoutCredentials(thrown: unknown, { token, headers }: Credentials): Error {
  const cookies = (headers.get('cookie') ?? '')
    .split(';')
    .map((cookie) => cookie.slice(cookie.indexOf('=') + 1).trim());
  // A short cookie, such as "1" or "en", is no credential, and hiding it would garble the text.
  const secrets = [token, headers.get('authorization'), ...cookies.filter((value) => value.length >= 8)];
  const hide = (text: string): string =>
    secrets.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '[hidden]') : rest), text);
  const error = new Error(`authenticate threw: ${hide(messageOf(thrown))}`);
  if (thrown instanceof Error && thrown.stack) error.stack = `authenticate threw: ${hide(thrown.stack)}`;
  return error;
}
