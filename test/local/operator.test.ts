// The command's server as an operator runs it: in containers, on PostgreSQL.
import { expect, it, onTestFinished } from 'vitest';
import { expectFailure, nextPending, sandbox } from '../cli/support.ts';
import { describeWithPostgres, startPostgres } from '../support/postgres.ts';
import { send } from '../support/served.ts';

/** Nothing can be made below a file, whichever account runs the test. */
const withNoHome = (box) => ({ HOME: box.write('file', ''), USERPROFILE: box.write('file', '') });

it('says why a server that needs its local token cannot start with no home folder, and an open one does', async () => {
  const box = await sandbox();
  const env = withNoHome(box);
  expectFailure(await box.run(['serve'], { env }), 1, /^askuser: Cannot leave the local token.*Set HOME/);
  await box.serve(['--trust-local-callers'], { env });
  expect((await send(`${box.url}/v1/questions`)).status).toBe(200);
});

describeWithPostgres('two nodes with no home folder', () => {
  it("start, and take a task's token whichever of them gave it", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const [one, two] = [await sandbox(), await sandbox()];
    const env = { ...withNoHome(one), ASKUSER_DATA_DIR: '', ASKUSER_TOKEN_SECRET: 's'.repeat(32) };
    const flags = ['--db', postgres.url, '--public-url', 'https://ask.example.com'];
    const nodes = await Promise.all([one, two].map((box) => box.serve(flags, { env })));
    const tokenFor = async (...words) => (await one.run(['token', ...words], { env })).stdout.trim();

    const program = [process.execPath, '-e', 'console.error(process.env.ASKUSER_TOKEN); setInterval(() => {}, 1e3)'];
    const ASKUSER_TOKEN = await tokenFor('agent', 'coder');
    const worker = one.start(['work', '--name', 'coder', '--', ...program], { env: { ...env, ASKUSER_TOKEN } });
    const planner = two.agent({ token: await tokenFor('agent', 'planner', '--agents', 'coder') });
    const task = await planner.tasks.post({ to: 'coder', instruction: 'Go' });
    await worker.until(/askuser_task\S+\n/);
    const [token] = /askuser_task\S+/.exec(worker.seen.stderr);

    const json = { type: 'text', question: 'Why?' };
    const ask = () => send(`${two.url}/v1/questions`, { method: 'POST', json, token });
    const { id } = (await ask()).body;
    expect(await nextPending(one.user({ token: await tokenFor('user', 'default') }))).toMatchObject({
      id,
      agent: 'coder',
    });
    await planner.tasks.cancel(task.id);
    expect((await ask()).status).toBe(401);
    await worker.stop();
    for (const node of nodes) expect(await node.stop()).toMatchObject({ code: 0, stderr: '' });
  });
});
