import type { Paced, RateLimit } from '@askuser/server';
import { WebAPIRateLimitedError } from '@slack/web-api';
import { explained } from './api.ts';

/** Slack counts each method by itself, for the whole workspace. */
export const rateLimits = {
  open: { calls: 50, perMs: 60_000 },
  // Slack says "several hundred".
  post: { calls: 300, perMs: 60_000 },
  postToPerson: { calls: 1, perMs: 1_000, isPerAddress: true },
  update: { calls: 50, perMs: 60_000 },
  upload: { calls: 100, perMs: 60_000 },
} satisfies Record<string, RateLimit>;

/** For tenants that each have a workspace of their own. */
export const tenantsRateLimits: Record<string, RateLimit> = Object.fromEntries(
  Object.entries(rateLimits).map(([name, limit]) => [name, { ...limit, isPerTenant: true }]),
);

/** The method's own comes first, since a wait that Slack asks for is for that. */
export const limitsOn = {
  open: ['open'],
  post: ['post', 'postToPerson'],
  update: ['update'],
  upload: ['upload', 'postToPerson'],
} satisfies Record<string, (keyof typeof rateLimits)[]>;

export function pacedCall<Result>(
  paced: Paced,
  method: keyof typeof limitsOn,
  call: () => Promise<Result>,
): Promise<Result> {
  return paced(limitsOn[method], () =>
    call().catch((error: unknown) => {
      throw error instanceof WebAPIRateLimitedError ? explained(error, 'botToken') : error;
    }),
  );
}
