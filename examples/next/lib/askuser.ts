// askuser's server runs inside the app. The agent reaches it directly, and pages by app/api/askuser.
import { randomBytes } from 'node:crypto';
import { createAgentClient } from 'askuser/client';
import { createAskUserServer, localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { dataFolder } from './database';
import { once } from './once';
import { personIn } from './sessions';
import { people } from './shop';
import { closeOnSignal } from './shutdown';

const { DATABASE_URL, WEBHOOK_SECRET, APP_URL, PORT } = process.env;
const DAY_MS = 24 * 3_600_000;

export const askuser = once('askuser', () => {
  // A process that posts to itself can make its secret up.
  const webhookSecret = WEBHOOK_SECRET || `whsec_${randomBytes(32).toString('base64')}`;
  const server = createAskUserServer({
    basePath: '/api/askuser',
    // Under its default name, the schema would also take the app's tables if the database's role were `askuser`.
    store: DATABASE_URL
      ? postgresStore({ url: DATABASE_URL, schema: 'desk_questions' })
      : sqliteStore({ path: `${dataFolder}/askuser.db` }),
    async authenticate({ headers }) {
      const name = await personIn(headers);
      return name ? { role: 'user', name } : null;
    },
    limits: { defaultTimeoutMs: DAY_MS },
    webhooks: [{ url: new URL('/api/webhook', APP_URL || `http://127.0.0.1:${PORT}`).href, secret: webhookSecret }],
  });
  closeOnSignal(server);
  const agent = createAgentClient({
    transport: localTransport(server, { role: 'agent', name: 'Assistant', users: people }),
  });
  return { server, agent, webhookSecret };
});
