// A serverless function: a process that serves one request, with the askuser server inside it, and exits.
import { once } from 'node:events';
import { createAgentClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import pg from 'pg';
import { Webhook } from 'standardwebhooks';
import { refundAgent } from '../../packages/tools/test/refund-agent.ts';
import { createLocalServer } from '../support/server.ts';

const { url, webhook, options, request, holdsTool, holdMs } = JSON.parse(process.argv[2]);
const server = createLocalServer({
  store: postgresStore({ url }),
  webhooks: [webhook],
  trustAllCallers: true,
  onEvent() {},
});
const agent = createAgentClient({ transport: localTransport(server) });
const database = new pg.Client(url);
await database.connect();

/** Tells the test how far it has come, and waits to be let on. */
async function pauseAt(point) {
  process.send({ point });
  await once(process, 'message');
}

const runs = {
  load: async (id) => (await database.query('select run from runs where id = $1', [id])).rows[0]?.run,
  async save(id, run) {
    const { rowCount } = await database.query(
      `insert into runs values ($1, $2, $3)
       on conflict (id) do update set version = $2, run = $3 where runs.version = $2 - 1`,
      [id, run.version, JSON.stringify(run)],
    );
    return rowCount === 1;
  },
};

// The table has no unique key, so a second run of the tool would show.
async function refund(amount, approvalId) {
  await database.query('insert into refunds values ($1, $2)', [approvalId, amount]);
  if (holdsTool) await pauseAt('refunded');
  return { refunded: amount };
}

const { advance, wake } = refundAgent({ agent, runs, refund, options, holdMs });

async function serve({ path, headers, body }) {
  if (path === '/chat') return advance(body, [{ role: 'user', content: 'Refund order 42' }]).then(() => 202);
  if (path !== '/hook')
    return (await server.fetch(new Request(`http://localhost${path}`, { method: 'POST', headers, body }))).status;
  const { type, data } = new Webhook(webhook.secret).verify(body, headers);
  return type === 'question.settled' ? wake(data.metadata.runId) : 204;
}

await agent.questions.list();
await pauseAt('ready');
const status = await serve(request);
await server.flush();
await Promise.all([agent.close(), server.close(), database.end()]);
process.send({ status }, () => process.disconnect());
