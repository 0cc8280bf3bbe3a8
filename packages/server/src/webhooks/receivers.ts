import { createHash } from 'node:crypto';
import { urlToHttpOptions } from 'node:url';
import { checkOptions, type Issue, invalidAt, issueAt, throwIfInvalid } from '@askuser/core';
import type { LinkSettings } from '../links/settings.ts';

/** One receiver in the server's option `webhooks`. */
export interface WebhookOptions {
  /** http or https. A user name and password in it are sent as basic authentication. */
  url: string;
  /** As Standard Webhooks has it: `whsec_`, then at least 24 random bytes in base64. With several, a message has a signature of each. */
  secret: string | readonly string[];
  /** Adds `links` to the news of a pending question. Whoever reads this webhook can then answer it. */
  links?: boolean;
}

export interface Receiver {
  readonly url: URL;
  readonly keys: readonly Buffer[];
  /** Its name in the outbox. It holds nothing secret, and outlasts a change of secret or password. */
  readonly topic: string;
  /** Set if it gets links. */
  readonly links?: LinkSettings;
}

const shortestKeyBytes = 24;

/** Throws `invalid`, quoting no URL or secret, because the message may reach a log. */
export function toReceivers(webhooks: readonly WebhookOptions[] = [], links?: LinkSettings): Receiver[] {
  if (!Array.isArray(webhooks))
    throw invalidAt('webhooks', 'must be an array of { url, secret }, or a function that gives one for a tenant.');
  const issues: Issue[] = [];
  const receivers: Receiver[] = [];
  for (const [index, webhook] of webhooks.entries()) {
    checkOptions(webhook as WebhookOptions, { url: 1, secret: 1, links: 1 }, `webhooks[${index}]`);
    const refuse = (field: string, problem: string): unknown =>
      issues.push(issueAt(`webhooks[${index}].${field}`, problem));
    const url = toUrl(webhook?.url);
    const keys = toKeys(webhook?.secret);
    if (!url) refuse('url', 'must be an http or https URL.');
    if (!keys) {
      const recipe = 'echo "whsec_$(openssl rand -base64 32)"';
      refuse('secret', `must be "whsec_" and ${shortestKeyBytes} bytes or more in base64. Make one with: ${recipe}`);
    }
    const { links: wantsLinks = false } = webhook ?? {};
    if (typeof wantsLinks !== 'boolean') refuse('links', 'must be true or false.');
    else if (wantsLinks && !links) refuse('links', "needs the server's own option links: { url, secret }.");
    if (!url || !keys) continue;
    const topic = topicOf(url);
    if (receivers.some((other) => other.topic === topic)) refuse('url', 'is listed twice.');
    receivers.push({ url, keys, topic, links: wantsLinks ? links : undefined });
  }
  throwIfInvalid(issues);
  return receivers;
}

function toUrl(given: string): URL | undefined {
  try {
    const url = new URL(given);
    // Throws for a password with a stray percent sign, as every delivery would.
    urlToHttpOptions(url);
    return url.protocol === 'http:' || url.protocol === 'https:' ? url : undefined;
  } catch {
    return undefined;
  }
}

function toKeys(secret: unknown): Buffer[] | undefined {
  const keys = [secret].flat().map(toKey);
  return keys.length > 0 && keys.every((key) => key !== undefined) ? keys : undefined;
}

function toKey(secret: unknown): Buffer | undefined {
  const base64 = typeof secret === 'string' ? /^(?:whsec_)?([A-Za-z\d+/]+={0,2})$/.exec(secret.trim())?.[1] : undefined;
  const key = base64 && base64.length % 4 === 0 ? Buffer.from(base64, 'base64') : undefined;
  return key && key.length >= shortestKeyBytes ? key : undefined;
}

function topicOf({ host, origin, pathname, search }: URL): string {
  const digest = createHash('sha256').update(`${origin}${pathname}${search}`).digest('hex');
  return `webhook/${host.slice(0, 300)}/${digest.slice(0, 16)}`;
}
