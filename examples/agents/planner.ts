import { createAgentClient, webSocketTransport } from 'askuser/client';
import { type Review, say, url } from './shared.ts';

const planner = createAgentClient({
  transport: webSocketTransport({ url }),
  name: 'planner',
  connectTimeoutMs: 60_000,
});
const input: Review = { files: ['auth.ts', 'billing.ts', 'routes.ts', 'schema.sql'] };

const notes = await planner.askAgent<string[]>(
  { to: 'reviewer', instruction: 'Review these files', input },
  {
    // With the same key, a restarted planner gets this task and its result, and starts no second one.
    key: 'review-release-42',
    onStatus({ status, attempt, blocked }) {
      const why = blocked ? ` (${blocked.reason}, until ${blocked.until?.toLocaleTimeString()})` : '';
      say('planner', `the task is ${status}${status === 'running' ? `, attempt ${attempt}` : why}`);
    },
  },
);
say('planner', `got the review: ${notes.join(', ')}`);
await planner.close();
process.disconnect?.();
