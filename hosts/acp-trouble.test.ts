// What stops a real coding agent half-way. The server's clock is the test's, so nothing here waits for a reset or a lease.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { processesWith } from '../test/cli/support.ts';
import { workersStage } from './support/workers.ts';

const hourMs = 3_600_000;

async function working(name, test) {
  const scene = await workersStage(test);
  const agent = await scene.agent(name);
  const { clock } = await scene.box.server();
  scene.person = scene.box.user();
  const folder = scene.repository('shop');
  const worker = await agent.work();
  const approve = async () => scene.person.respond((await scene.next()).id, { approved: true });
  return { ...scene, ...agent, clock, folder, worker, approve, post: () => scene.add(name, 'Go', '--folder', folder) };
}

const limits = {
  claude: (resetAt) => ({
    error: { type: 'rate_limit_error' },
    headers: {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-representative-claim': 'five_hour',
      'anthropic-ratelimit-unified-reset': Math.floor(resetAt / 1000),
    },
  }),
  gemini: () => ({
    error: {
      code: 429,
      message: 'You have exhausted your capacity on this model. Your quota will reset after 3h0m0s.',
      details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '10800s' }],
    },
  }),
};

describe('a coding agent as a worker', { timeout: 180_000 }, () => {
  it.for(Object.keys(limits))('%s parks until its reset, and resumes', async (name, test) => {
    const { model, run, told, post, approve, until, clock } = await working(name, test);
    const resetAt = Date.now() + 3 * hourMs;
    const meetLimit = () => void Object.assign(model, { limit: limits[name](resetAt) });
    model.queue.push(run('echo first >> log'), meetLimit, 'Finished');
    const id = await post();
    await approve();
    const { blocked } = await until(id, { status: 'parked', blocked: { reason: 'usage_limit' } });
    test.expect(Math.abs(blocked.until - resetAt)).toBeLessThan(hourMs / 10);
    model.limit = undefined;
    await clock.advance(blocked.until - clock.now());
    await until(id, { status: 'completed', result: 'Finished', attempt: 2 });
    test.expect(told()).toMatch(/echo first.*You were interrupted/s);
  });

  it.for(['claude', 'codex'])('%s ends with its killed worker, in the middle of a command', async (name, test) => {
    const { model, run, told, post, approve, until, clock, worker, work, folder, home } = await working(name, test);
    const sleeper = `node -e "fs.writeFileSync('started', ''); setTimeout(() => {}, 100000)" ${home}/sleeper`;
    // Codex leaves a long command running, and turns to its model.
    model.queue.push(run(sleeper), () => new Promise(() => {}));
    const id = await post();
    await approve();
    await test.expect.poll(() => existsSync(join(folder, 'started')), { timeout: 45_000 }).toBe(true);
    await worker.stop('SIGKILL');
    await test.expect.poll(() => processesWith(`${home}/sleeper`), { interval: 100 }).toEqual([]);

    // The agent that is being ended may yet take a turn.
    model.queue = ['Finished', 'Finished'];
    await clock.advance(60_000);
    await work();
    await until(id, { status: 'completed', result: 'Finished', attempt: 2 });
    test.expect(told()).toContain('You were interrupted');
  });

  it("puts Claude's question to the person as a form", async (test) => {
    const { model, post, next, person, until } = await working('claude', test);
    const options = ['Tea', 'Coffee'].map((label) => ({ label, description: label }));
    const questions = [{ question: 'Which?', header: 'Drink', multiSelect: false, options }];
    model.queue.push({ name: 'AskUserQuestion', input: { questions } });
    const id = await post();
    const form = await next();
    const [{ id: field, options: offered }] = form.fields;
    await person.respond(form.id, { values: { [field]: offered.find(({ label }) => label === 'Coffee').id } });
    await until(id, { status: 'completed' });
    test.expect(model.results).toEqual([test.expect.stringMatching(/Which\?.*Coffee/)]);
  });

  it("fails when Gemini's replies keep breaking off, which it tells as the end of a turn", async (test) => {
    const { model, post, until } = await working('gemini', test);
    model.queue.push(...Array(20).fill({ text: 'I will now', finishReason: 'MALFORMED_FUNCTION_CALL' }));
    await until(await post(), { status: 'failed', error: { message: test.expect.stringContaining('no message') } });
  });

  it("fails at an error of Codex's provider, which its adapter tells as a last message", async (test) => {
    const { model, post, until } = await working('codex', test);
    model.limit = { status: 400, error: { type: 'invalid_request_error', message: 'No such model' } };
    await until(await post(), { status: 'failed', error: { message: test.expect.stringContaining('No such model') } });
  });
});
