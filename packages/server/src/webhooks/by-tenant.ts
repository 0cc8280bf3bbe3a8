// Receivers that the host gives for each tenant. A function cannot be asked inside a commit, so an event is one message, and
// its receivers are looked up at each try. Nothing is held for a tenant whose messages go through.
import type { Topic } from '../broker/outbox/outbox.ts';
import type { LinkSettings } from '../links/settings.ts';
import type { LookUp } from '../look-ups/look-ups.ts';
import type { Message } from '../stores/store.ts';
import type { WebhookBody } from './body.ts';
import { type Receiver, toReceivers, type WebhookOptions } from './receivers.ts';
import { carriesWebhooks, mostAttempts, settleMs, type WebhookHost, webhookTopic } from './topic.ts';

type Found = readonly WebhookOptions[] | null | undefined;
export type WebhookSource = (customer: { tenant: string }) => Found | Promise<Found>;

const mostReceivers = 10;
const mostRemembered = 10_000;

/** Throws for nonsense. A row of the host's database will do: null counts as absent, and other keys are left alone. */
export function readReceivers(given: unknown, links: LinkSettings | undefined): Receiver[] {
  const list = given ?? [];
  if (!Array.isArray(list) || list.length > mostReceivers)
    throw new Error(`It must give a list of up to ${mostReceivers} of { url, secret }, or nothing.`);
  return toReceivers(
    list.map((row) => ({ url: row?.url, secret: row?.secret, links: row?.links ?? undefined })),
    links,
  );
}

export function tenantsWebhookTopic(
  receiversOf: LookUp<{ tenant: string }, Receiver[]>,
  lookUpTimeoutMs: number,
  host: WebhookHost,
): Topic {
  /** By tenant and receiver: those that have asked for a wait. */
  const quiet = new Map<string, Topic>();
  /** By message: who is done with one that is to come again for another. Other servers do not know, and send them a repeat. */
  const served = new Map<string, string[]>();
  const isQuiet = (sender: Topic | undefined): sender is Topic => (sender?.opensAt?.('') ?? 0) > host.now();

  /** Gives when to try again, or undefined if this receiver is done with the message. */
  async function deliverTo(
    receiver: Receiver,
    tenant: string,
    message: Message,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const key = JSON.stringify([tenant, receiver.topic]);
    const earlier = quiet.get(key);
    if (!isQuiet(earlier)) quiet.delete(key);
    const sender = quiet.get(key) ?? webhookTopic(receiver, { ...host, tenant });
    const later = await sender.deliver(message, signal);
    if (isQuiet(sender)) remember(quiet, key, sender);
    return later?.againAt;
  }

  function abandon({ id, attempts: attempt }: Message, tenant: string): Receiver[] {
    const reason = 'Its receivers could not be looked up.';
    host.report({ type: 'webhook.abandoned', at: new Date(host.now()), id, tenant, receiver: '', attempt, reason });
    return [];
  }

  return {
    ...carriesWebhooks,
    name: 'webhook/tenants',
    holdMs: lookUpTimeoutMs + host.timeoutMs + settleMs,

    async deliver(message, signal) {
      const { tenant } = JSON.parse(message.body) as WebhookBody;
      const receivers = await receiversOf({ tenant }).catch((error: unknown) => {
        if (message.attempts < mostAttempts || signal.aborted) throw error;
        return abandon(message, tenant);
      });
      const before = served.get(message.id) ?? [];
      const owed = receivers.filter(({ topic }) => !before.includes(topic));
      const outcomes = await Promise.all(owed.map((receiver) => deliverTo(receiver, tenant, message, signal)));
      const retries = outcomes.filter((againAt) => againAt !== undefined);
      const done = [...before, ...owed.filter((_, index) => outcomes[index] === undefined).map(({ topic }) => topic)];
      served.delete(message.id);
      if (retries.length === 0) return undefined;
      if (done.length > 0) remember(served, message.id, done);
      return { againAt: Math.min(...retries) };
    },
  };
}

function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if (map.set(key, value).size > mostRemembered) map.delete(map.keys().next().value as string);
}
