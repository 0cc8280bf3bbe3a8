import { type LinkSettings, linkFor } from '../links/settings.ts';
import type { WebhookBody } from './body.ts';

/** Adds a link for each person who is asked, or watches. This happens at delivery, so that the outbox never holds one. */
export async function withLinks(stored: string, settings: LinkSettings): Promise<string> {
  const body = JSON.parse(stored) as WebhookBody;
  const { tenant, data } = body;
  if (data.status !== 'pending') return stored;
  const { id, user, users = [user], watchers = [] } = data;
  const links = await Promise.all(
    [...users, ...watchers].map(async (user) => [user, await linkFor(settings, { id, user, tenant })]),
  );
  return JSON.stringify({ ...body, links: Object.fromEntries(links) });
}
