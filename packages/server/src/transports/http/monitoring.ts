import { createHash, timingSafeEqual } from 'node:crypto';
import { AskUserError, invalidAt } from '@askuser/core';
import { isSameSecret } from '@askuser/core/local';
import type { Hono } from 'hono';
import { bearerIn } from '../../access/access.ts';
import type { Network } from '../../admission/network.ts';
import { METRICS_CONTENT_TYPE } from '../../observe/metrics.ts';
import type { HttpEnv } from './env.ts';
import { wrongMethod } from './responses.ts';

export interface Monitoring {
  isStoreUp(): Promise<true | undefined>;
  metrics(): Promise<string>;
  metricsToken: string | undefined;
}

const shortestToken = 16;

export function serveMonitoring(app: Hono<HttpEnv>, network: Network, monitoring: Monitoring): void {
  const requireReader = metricsGate(network, monitoring);

  app.get('/healthz', async () => {
    if (await monitoring.isStoreUp()) return Response.json({ status: 'ok' });
    // The cause may name the database, so it goes to the operator alone.
    throw new AskUserError('unavailable', 'The server is closing, or cannot reach its store.');
  });
  app.get('/metrics', async (c) => {
    requireReader(bearerIn(c.req.raw.headers));
    return new Response(await monitoring.metrics(), { headers: { 'content-type': METRICS_CONTENT_TYPE } });
  });
  for (const path of ['/healthz', '/metrics']) app.all(path, () => wrongMethod(['GET']));
}

/** The figures count every tenant, so no principal's token opens them. */
function metricsGate(
  { takesNamesOnTrust, local }: Network,
  { metricsToken }: Monitoring,
): (token: string | undefined) => void {
  if (metricsToken === undefined) {
    return (token) => {
      // The account that holds the local token can read the database, so it may read the figures too.
      if (!takesNamesOnTrust && !(local && isSameSecret(token, local.token)))
        throw new AskUserError(
          'forbidden',
          'Metrics are not served: no metricsToken is set. "askuser serve" reads it from ASKUSER_METRICS_TOKEN.',
        );
    };
  }
  // A secret read from a file ends in a newline, which no header can.
  const wanted = typeof metricsToken === 'string' ? metricsToken.trim() : '';
  if (wanted.length < shortestToken) {
    throw invalidAt('metricsToken', `must be at least ${shortestToken} characters long.`);
  }
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return (token = '') => {
    if (timingSafeEqual(digest(token), digest(wanted))) return;
    throw new AskUserError('unauthorized', "Metrics need the server's metricsToken, as a bearer token.");
  };
}
