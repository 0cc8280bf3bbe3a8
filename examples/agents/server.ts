import { inboxHandler } from 'askuser/inbox';
import { createAskUserServer } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { databasePath, say } from './shared.ts';

const server = createAskUserServer({
  store: sqliteStore({ path: databasePath }),
  // A demo, with nothing to guard. A product gives `authenticate`.
  trustLocalCallers: true,
  // A short lease, so that the task of a killed reviewer comes back soon.
  limits: { leaseMs: 3_000 },
});
const inbox = inboxHandler();
const { url } = await server.listen({
  port: Number(process.env.PORT ?? 0),
  fallback(request) {
    process.send?.('Someone is looking');
    return inbox(request);
  },
});
say('server', `listening at ${url}`);
process.send?.(url);
