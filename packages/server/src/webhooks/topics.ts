import type { Topic } from '../broker/outbox/outbox.ts';
import type { Limits } from '../limits.ts';
import type { LinkSettings } from '../links/settings.ts';
import type { LookUps } from '../look-ups/look-ups.ts';
import { readReceivers, tenantsWebhookTopic, type WebhookSource } from './by-tenant.ts';
import { toReceivers, type WebhookOptions } from './receivers.ts';
import { type WebhookHost, webhookTopic } from './topic.ts';

interface Parts extends Pick<WebhookHost, 'now' | 'report'> {
  readonly limits: Limits;
  readonly lookUps: LookUps;
  readonly links: LinkSettings | undefined;
}

/** What the option `webhooks` adds to the outbox. Throws `invalid`. */
export function webhookTopics(
  webhooks: readonly WebhookOptions[] | WebhookSource | undefined,
  { limits, lookUps, links, now, report }: Parts,
): Topic[] {
  const host = { timeoutMs: limits.webhookTimeoutMs, now, report };
  if (typeof webhooks !== 'function')
    return toReceivers(webhooks, links).map((receiver) => webhookTopic(receiver, host));
  const receiversOf = lookUps.guard('webhooks', webhooks, (given) => readReceivers(given, links));
  return [tenantsWebhookTopic(receiversOf, limits.lookUpTimeoutMs, host)];
}
