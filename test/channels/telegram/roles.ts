// What runs in the story's processes. The arguments are a role and its settings, as JSON.
import { telegram } from 'askuser/channels/telegram';
import { createAgentClient, webSocketTransport } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { createLocalServer } from '../../support/server.ts';

const roles = {
  async server({ path, port, ...channel }) {
    // So long that the story would never end if a restarted server waited for the killed one's lease.
    const limits = { leaseMs: 3_600_000 };
    const server = createLocalServer({ store: sqliteStore({ path }), channels: [telegram(channel)], limits });
    await server.listen({ port });
    process.on('message', () => server.flush().then(() => process.send('flushed')));
    process.send('listening');
  },

  async agent({ url }) {
    const agent = createAgentClient({
      transport: webSocketTransport({ url }),
      name: 'billing',
      connectTimeoutMs: 60_000,
    });
    const action = { name: 'refund', input: { order: 42 } };
    process.send(await agent.askApproval({ question: 'Refund order 42?', action }, { user: 'alice' }));
  },
};

await roles[process.argv[2]](JSON.parse(process.argv[3]));
