import { UsageLimitError } from 'askuser/client';
import { expect } from 'vitest';
import { deferred, startApp } from '../support/app.ts';

export const HOUR = 3_600_000;
export const job = (instruction = 'Fix the build') => ({ to: 'codex', instruction });

/** An app whose workers do nothing with a task until the test tells them what. */
export function startAgents(options) {
  const app = startApp(options);
  const { agent, clock } = app;

  /** Resolves once the server counts it as a worker. */
  async function worker(name, serveOptions) {
    const client = app.newAgent({ name });
    const runs = [];
    let seen = 0;
    const serving = client.serve(async (task) => {
      const { promise, resolve } = deferred();
      const limit = (ms, checkpoint) =>
        resolve(() => {
          throw new UsageLimitError({ retryAt: ms && clock.now() + ms, checkpoint });
        });
      runs.push({ task, limit, end: resolve, finish: (result) => resolve(() => result) });
      return (await promise)();
    }, serveOptions);
    await expect.poll(async () => (await agent.workers()).map((each) => each.name)).toContain(name);
    async function next() {
      await expect.poll(() => runs.length).toBeGreaterThan(seen);
      return runs[seen++];
    }
    return { client, runs, next, stop: () => serving.stop() };
  }

  /** Waits for the task to be so. */
  const comesTo = ({ id }, facts) => expect.poll(() => agent.tasks.get(id)).toMatchObject(facts);

  /** How the task stands once the server has done all that it is going to. */
  async function settled({ id }) {
    await app.server.flush();
    return agent.tasks.get(id);
  }
  return { ...app, worker, comesTo, settled };
}

export const aborted = ({ signal }) => expect.poll(() => signal.aborted).toBe(true);
