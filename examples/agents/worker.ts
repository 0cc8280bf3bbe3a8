// A worker that stands for a model. It takes its name from its first argument.
import { setTimeout as sleep } from 'node:timers/promises';
import { createAgentClient, UsageLimitError, webSocketTransport } from 'askuser/client';
import { type Job, say, url } from './shared.ts';

interface Checkpoint {
  done: string[];
  hasHitLimit: boolean;
}

const name = process.argv[2] ?? 'reviewer';
const stepMs = Number(process.env.STEP_MS ?? 2_000);
const limitMs = { short: 5 * stepMs, week: 7 * 86_400_000 };
const worker = createAgentClient({ transport: webSocketTransport({ url }), name, connectTimeoutMs: 60_000 });

worker.serve<Job | undefined, Checkpoint>(
  async (task) => {
    // A task from the inbox has only an instruction.
    const { files, limit } = task.input ?? { files: ['app.ts', 'app.test.ts', 'CHANGELOG.md'] };
    // A task can be delivered again, so the work starts from the last checkpoint. After a fallback there is none.
    const checkpoint = task.checkpoint ?? { done: [], hasHitLimit: false };
    if (task.handover) say(name, `takes over from ${task.handover.from}, who was at "${task.handover.progress}"`);

    for (const file of files.slice(checkpoint.done.length)) {
      // Stands for a provider's 429. With a real one, throw `usageLimitFrom(error) ?? error`.
      if (limit && name === 'reviewer' && checkpoint.done.length === 2 && !checkpoint.hasHitLimit) {
        say(name, 'hit its usage limit');
        const retryAt = Date.now() + limitMs[limit];
        throw new UsageLimitError({ retryAt, checkpoint: { ...checkpoint, hasHitLimit: true } });
      }
      task.progress(`Reading ${file}`);
      await sleep(stepMs, undefined, { signal: task.signal });
      checkpoint.done.push(file);
      await task.saveCheckpoint(checkpoint);
      say(name, `reviewed ${file}`);
    }
    return [`**Nothing to change**, says ${name}.`, '', ...checkpoint.done.map((file) => `- \`${file}\` is fine`)].join(
      '\n',
    );
  },
  { description: name === 'reviewer' ? 'Reviews code and docs' : 'Stands in for the reviewer' },
);
