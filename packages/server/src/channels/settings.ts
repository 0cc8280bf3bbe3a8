import { DAY_MS, type Issue, invalidAt, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, RateLimit } from './channel.ts';

const nameShape = /^[a-z][a-z\d-]{0,31}$/;
/** An audit must be able to tell a channel's answers from these. */
const otherWays = ['client', 'rest', 'link', 'grant'];
const longestDelayMs: number = 365 * DAY_MS;

/** Throws `invalid`. It quotes no address, since an address can be a secret. */
export function checkChannels(channels: readonly Channel[], hasLinks: boolean): void {
  if (!Array.isArray(channels)) throw invalidAt('channels', 'must be an array of channels.');
  const issues: Issue[] = [];
  for (const [index, channel] of channels.entries()) {
    const refuse = (field: string, problem: string): unknown =>
      issues.push(issueAt(`channels[${index}]${field}`, problem));
    if (![channel?.check, channel?.reconcile, channel?.notify].every((method) => typeof method === 'function')) {
      refuse('', 'must be a channel, such as ntfy({ url, people }) gives.');
      continue;
    }
    const { name, people, delayMs = 0, needsLinks, rewrites = 'always', rateLimits = {} } = channel;
    if (typeof name !== 'string' || !nameShape.test(name) || otherWays.includes(name)) {
      refuse('.name', `must be up to 32 lower-case letters, digits and hyphens, and none of ${otherWays.join(', ')}.`);
    } else if (channels.findIndex((other) => other?.name === name) < index) {
      refuse('.name', `is "${name}", as an earlier channel's is. Give one of them another name.`);
    }
    if (typeof people !== 'function' && !isAddressBook(people)) {
      refuse('.people', "must be an object that gives each user's address, or a function.");
    }
    if (!(typeof delayMs === 'number' && delayMs >= 0 && delayMs <= longestDelayMs)) {
      refuse('.delayMs', 'must be a number of milliseconds, from 0 to a year.');
    }
    if (!['always', 'sparingly', 'messages', 'never'].includes(rewrites))
      refuse('.rewrites', 'must be always, sparingly, messages or never.');
    if (!Object.values<RateLimit>(rateLimits).every(isRateLimit)) {
      refuse('.rateLimits', 'must each be { calls, perMs }, with a whole number of calls, and both above 0.');
    }
    if (needsLinks && !hasLinks) refuse('', `sends links, so the server needs links: { url, secret }.`);
  }
  throwIfInvalid(issues);
}

function isRateLimit(limit: RateLimit): boolean {
  return Number.isInteger(limit?.calls) && limit.calls > 0 && Number.isFinite(limit.perMs) && limit.perMs > 0;
}

function isAddressBook(people: unknown): boolean {
  if (Object.prototype.toString.call(people) !== '[object Object]') return false;
  return Object.values(people as object).every((address) => address == null || isAddress(address));
}

export function isAddress(value: unknown): value is string | number {
  return typeof value === 'string' || Number.isFinite(value);
}
