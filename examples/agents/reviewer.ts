import { setTimeout as sleep } from 'node:timers/promises';
import { createAgentClient, UsageLimitError, webSocketTransport } from 'askuser/client';
import { type Review, say, url } from './shared.ts';

interface Progress {
  notes: string[];
  hasHitLimit: boolean;
}

const stepMs = Number(process.env.STEP_MS ?? 1_000);
const reviewer = createAgentClient({
  transport: webSocketTransport({ url }),
  name: 'reviewer',
  connectTimeoutMs: 60_000,
});

reviewer.serve<Review, Progress>(async (task) => {
  // A task can be delivered again, so the work starts from the last checkpoint.
  const progress = task.checkpoint ?? { notes: [], hasHitLimit: false };
  say('reviewer', `attempt ${task.attempt}, with ${progress.notes.length} of ${task.input.files.length} files done`);

  for (const file of task.input.files.slice(progress.notes.length)) {
    // Stands for a provider's 429. With a real one, throw `usageLimitFrom(error) ?? error`.
    if (progress.notes.length === 2 && !progress.hasHitLimit) {
      say('reviewer', 'hit its usage limit');
      throw new UsageLimitError({ retryAt: Date.now() + 5 * stepMs, checkpoint: { ...progress, hasHitLimit: true } });
    }
    await sleep(stepMs, undefined, { signal: task.signal });
    progress.notes.push(`${file} is fine`);
    await task.saveCheckpoint(progress);
    say('reviewer', `reviewed ${file}`);
  }
  return progress.notes;
});
