// askuser's server runs inside the app. The agent reaches it directly, and pages by app/api/askuser.
import { randomBytes } from 'node:crypto';
import { type AgentClient, createAgentClient } from 'askuser/client';
import { createAskUserServer, localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { dataFolder } from './database';
import { financeOf } from './finance';
import { once } from './once';
import { proofKeys } from './proof-key';
import { personIn } from './sessions';
import { customerOf, shops } from './shop';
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
      const person = await personIn(headers);
      return person ? { role: 'user', ...person } : null;
    },
    groups: ({ tenant, group }) => (group === 'finance' ? financeOf(tenant) : []),
    profiles: ({ tenant, user }) => ({ displayName: customerOf(tenant, user)?.name }),
    proofs: { privateKey: proofKeys().privateKey },
    limits: { defaultTimeoutMs: DAY_MS },
    webhooks: [{ url: new URL('/api/webhook', APP_URL || `http://127.0.0.1:${PORT}`).href, secret: webhookSecret }],
  });
  closeOnSignal(server);
  const agents = Object.keys(shops).map((tenant) => {
    const transport = localTransport(server, {
      role: 'agent',
      name: 'Assistant',
      tenant,
      users: '*',
      groups: ['finance'],
    });
    return [tenant, createAgentClient({ transport })] as const;
  });
  return { server, agents: new Map(agents), webhookSecret };
});

/** A shop's own agent, which can reach nobody in another. */
export const agentOf = (tenant: string): AgentClient => askuser().agents.get(tenant) as AgentClient;
