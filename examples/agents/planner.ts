import { createAgentClient, type Task, webSocketTransport } from 'askuser/client';
import { type Job, say, url } from './shared.ts';

const planner = createAgentClient({
  transport: webSocketTransport({ url }),
  name: 'planner',
  connectTimeoutMs: 60_000,
});

function onStatus({ status, doneBy, blocked, progress }: Task): void {
  const more = blocked ? `${blocked.reason}, until ${blocked.until?.toLocaleString()}` : progress;
  say('planner', `the task is ${status} with ${doneBy}${more ? ` (${more})` : ''}`);
}

async function delegate(key: string, instruction: string, input: Job): Promise<void> {
  const report = await planner.askAgent<string>(
    { to: 'reviewer', instruction, input },
    // With the same key, a restarted planner gets this task and its result, and starts no second one.
    // It waits out a short limit. After one of over an hour, the deputy takes the task.
    { key, fallback: ['deputy'], fallbackAfterMs: 3_600_000, onStatus },
  );
  say('planner', `got the report: ${report.replaceAll(/\n+/g, ' ')}`);
}

await delegate('review-code', 'Review the code of release 42', {
  files: ['auth.ts', 'billing.ts', 'routes.ts', 'schema.sql'],
  limit: 'short',
});
await delegate('review-docs', 'Review the docs of release 42', {
  files: ['README.md', 'install.md', 'upgrade.md', 'api.md'],
  limit: 'week',
});
await planner.close();
process.disconnect?.();
