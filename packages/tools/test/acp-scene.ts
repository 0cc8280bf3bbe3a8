import { acpHandler } from 'askuser/tools/acp';
import { expect, onTestFinished } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { scriptedAgent } from './acp-agent.ts';

/** A server on a manual clock, and the worker `coder`, whose agent is scripted. */
export async function acpScene(turns, { name, methods, config, limits, ...options } = {}) {
  const coder = await scriptedAgent(turns, { name, methods, config });
  const app = startApp({ limits });
  const attempts = [];
  const handler = acpHandler({ ...coder.options, ...options });
  function serve(name = 'coder') {
    const worker = app.newAgent({ name });
    onTestFinished(async () => {
      await worker.close();
      await Promise.allSettled(attempts);
    });
    worker.serve((task) => attempts[attempts.push(handler(task)) - 1], { maxWaiting: 10 });
    return worker;
  }
  const worker = serve();
  const seen = new Set();

  const post = async (task, options) =>
    (await app.agent.tasks.post({ to: 'coder', instruction: 'Mend the till', ...task }, options)).id;
  async function until(id, expected) {
    await expect.poll(() => app.agent.tasks.get(id)).toMatchObject(expected);
    return app.agent.tasks.get(id);
  }
  return {
    ...{ ...coder, app, worker, serve, attempts, post, until },
    result: (id) => app.agent.tasks.wait(id),
    async next() {
      const unseen = () => app.user.getState().pending.find(({ id }) => !seen.has(id));
      await expect.poll(unseen).toBeDefined();
      const question = unseen();
      seen.add(question.id);
      return question;
    },
    /** Waits for that attempt to be parked, and lets its time come. */
    async unpark(id, attempt = 1) {
      const task = await until(id, { status: 'parked', attempt });
      await app.clock.advance(task.blocked.until - app.clock.now());
      return task;
    },
  };
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
