// Suspend and resume as a serverless host runs them: each request is a new process, and all state is in PostgreSQL.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { usePostgres } from '../stores/support.ts';
import { bundled } from '../support/bundle.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startReceiver } from '../webhooks/receiver.ts';

describeWithPostgres('a serverless agent', () => {
  const postgres = usePostgres();
  const script = bundled(import.meta.dirname, 'function.ts');
  beforeAll(() =>
    postgres.query(
      'create table runs (id text primary key, version integer, run json); create table refunds (approval text, amount integer)',
    ),
  );

  /** Starts a run, which suspends. The webhooks are recorded, for the test to deliver as often as it likes. */
  async function suspendedRun(runId, options) {
    const receiver = await startReceiver();

    /** Resolves once the process is about to serve the request. */
    async function start(request, more = {}) {
      const settings = { url: postgres.url, webhook: receiver.webhook, options, request, ...more };
      const child = fork(script, [JSON.stringify(settings)], {
        execArgv: [],
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      const closed = once(child, 'close');
      const next = () =>
        Promise.race([
          once(child, 'message').then(([message]) => message.status ?? message.point),
          closed.then(() => Promise.reject(new Error('The function ended without a reply.'))),
        ]);
      await next();
      return { go: () => child.send('go') && next(), kill: () => child.kill('SIGKILL') && closed };
    }
    const serve = async (request, more?) => (await start(request, more)).go();

    expect(await serve({ path: '/chat', body: runId })).toBe(202);
    const [{ data: question }] = receiver.verified();
    const headers = { 'content-type': 'application/json' };
    return {
      start,
      serve,
      respond: (answer) =>
        serve({ path: `/v1/questions/${question.id}/respond`, headers, body: JSON.stringify(answer) }),
      settled: () => receiver.requests.find(({ body }) => JSON.parse(body).type === 'question.settled'),
      refunds: () => postgres.query(`select amount from refunds where approval = '${question.id}'`),
      async ending() {
        const [{ run }] = await postgres.query(`select run from runs where id = '${runId}'`);
        const [, , result, reply] = run.messages;
        return { told: result?.content[0].output.value, reply: reply?.content[0].text };
      },
    };
  }

  it('makes one refund of an edited approval, whose webhook comes twice at once, and then again', async () => {
    const run = await suspendedRun('edited', { editable: ['amount'] });
    expect(await run.refunds()).toEqual([]);
    expect(await run.respond({ approved: true, values: { amount: 80 } })).toBe(200);
    const both = await Promise.all([run.start(run.settled()), run.start(run.settled())]);
    expect(await Promise.all(both.map(({ go }) => go()))).toContain(204);
    expect(await run.serve(run.settled())).toBe(204);
    expect(await run.refunds()).toEqual([{ amount: 80 }]);
    expect(await run.ending()).toMatchObject({ told: { edited: true, output: { refunded: 80 } }, reply: 'Done' });
  });

  it("makes one refund of a team's approval, though the process dies before it has stored the result", async () => {
    const run = await suspendedRun('killed', { users: ['fay', 'flo'] });
    expect(await run.respond({ approved: true, user: 'flo' })).toBe(200);
    const first = await run.start(run.settled(), { holdsTool: true });
    expect(await first.go()).toBe('refunded');
    expect(await run.serve(run.settled())).toBe(503);
    expect(await run.ending()).toEqual({});

    await first.kill();
    expect(await run.serve(run.settled(), { holdMs: 1 })).toBe(204);
    expect(await run.refunds()).toEqual([{ amount: 120 }]);
    expect(await run.ending()).toMatchObject({ told: { status: 'running' }, reply: 'Done' });
  });
});
