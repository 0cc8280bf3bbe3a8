import { UsageLimitError } from 'askuser/client';
import { describe, expect, it } from 'vitest';
import { controls, expectFailure, hostile, sandbox } from './support.ts';

const options = [{ id: 'y', label: 'Yes' }];
const cellsOf = (table: string) =>
  table
    .trimEnd()
    .split('\n')
    .map((line) => line.split(/ {2,}/));

async function setUp() {
  const box = await sandbox();
  const { clock } = await box.server();
  return { box, clock, agent: box.agent({ name: 'planner' }), user: box.user() };
}

describe('askuser history', () => {
  it('prints a table, newest first', async () => {
    const { box, clock, agent, user } = await setUp();
    expect(await box.run(['history'])).toEqual({ code: 0, stdout: '', stderr: 'askuser: No questions.\n' });
    const { id, createdAt } = await agent.questions.post({ type: 'mixed', question: 'Deploy?', options });
    await user.respond(id, { selected: ['y'], text: 'Go\nahead' });
    await clock.advance(1);
    await agent.questions.post({ type: 'text', question: 'Why?' });
    expect(cellsOf((await box.run(['history'])).stdout)).toEqual([
      ['ASKED', 'AGENT', 'STATUS', 'QUESTION', 'ANSWER'],
      [expect.any(String), 'planner', 'pending', 'Why?'],
      [createdAt.toISOString().slice(0, 16).replace('T', ' '), 'planner', 'answered', 'Deploy?', 'Yes: Go ahead'],
    ]);
  });

  it('tells one pick from two, and from a pick with a comment', async () => {
    const { box, agent, user } = await setUp();
    const labels = ['Yes, now', 'Yes: now', 'Yes', 'now'].map((label) => ({ id: label, label }));
    const answers = [['Yes, now'], ['Yes: now'], ['Yes', 'now']].map((selected) => ({ selected }));
    for (const answer of [...answers, { selected: ['Yes'], text: 'now' }]) {
      await user.respond((await agent.questions.post({ type: 'mixed', question: 'Go?', options: labels })).id, answer);
    }
    const cells = cellsOf((await box.run(['history'])).stdout).map((row) => row.at(-1));
    expect(cells.slice(1).reverse()).toEqual(['"Yes, now"', '"Yes: now"', 'Yes, now', 'Yes: now']);
  });

  it('searches past pages that have no match', async () => {
    const box = await sandbox();
    const { clock } = await box.server({ limits: { maxPendingPerUser: 5_000 } });
    const agent = box.agent({ name: 'planner' });
    await agent.questions.post({ type: 'text', question: 'Créer le dépôt ?' });
    await clock.advance(1);
    await Promise.all(Array.from({ length: 2_500 }, () => agent.questions.post({ type: 'text', question: 'Why?' })));
    const found = async (...flags) => (await box.run(['history', '--search', 'DEPOT', ...flags])).stdout;

    expect(cellsOf(await found('--agent', 'planner', '--since', '2001-01-01'))).toMatchObject([
      {},
      { 3: 'Créer le dépôt ?' },
    ]);
    expect(await found('--name', 'planner')).toContain('dépôt');
    expect([await found('--agent', 'other'), await found('--until', '2001-01-01')]).toEqual(['', '']);
  });

  it('filters, and reads as many pages as --limit needs', async () => {
    const { box, agent, user } = await setUp();
    const post = (given = {}) => agent.questions.post({ type: 'text', question: 'Why?' }, given);
    const [skipped, other, forAlice] = await Promise.all([post(), post({ workflow: 'w' }), post({ user: 'alice' })]);
    await Promise.all(Array.from({ length: 520 }, () => post()));
    await user.skip(skipped.id);
    const ids = async (...flags) =>
      JSON.parse((await box.run(['history', '--json', ...flags])).stdout).map((q) => q.id);

    expect(await ids('--status', 'skipped')).toEqual([skipped.id]);
    expect(await ids('--workflow', 'w')).toEqual([other.id]);
    expect(await ids('--user', 'alice')).toEqual([forAlice.id]);
    expect(new Set(await ids('--limit', '510')).size).toBe(510);
    expect(await ids('--name', 'planner', '--limit', '1000')).toHaveLength(523);
    expect((await box.run(['history'])).stderr).toContain('the newest 50');
  });
});

describe('askuser tasks', () => {
  it('says that a running task waits for the person, also through a subtask, and leaves its JSON as it is', async () => {
    const { box, agent, user } = await setUp();
    let release = () => {};
    const released = new Promise((resolve) => (release = resolve));
    box.agent({ name: 'lead' }).serve((task) => task.askAgent({ to: 'reviewer', instruction: 'Inner' }));
    box.agent({ name: 'reviewer' }).serve(async (task) => {
      await task.askUser({ type: 'text', question: 'Which?' });
      await released;
    });
    await agent.tasks.post({ to: 'lead', instruction: 'Outer' });
    await expect.poll(() => user.getState().pending.length).toBe(1);
    const statuses = async () => cellsOf((await box.run(['tasks'])).stdout).map((row) => row[4]);
    expect(await statuses()).toEqual(['STATUS', 'waiting for you', 'waiting for you']);
    const { stdout } = await box.run(['tasks', '--json']);
    expect(JSON.parse(stdout)).toMatchObject([{ status: 'running' }, { status: 'running' }]);
    await user.respond(user.getState().pending[0].id, { text: 'That' });
    expect(await statuses()).toEqual(['STATUS', 'running', 'running']);
    release();
  });

  it('shows results, failures, and until when a task is parked', async () => {
    const { box, clock, agent } = await setUp();
    const retryAt = new Date(clock.now() + 3_600_000);
    box.agent({ name: 'reviewer' }).serve(({ instruction }) => {
      if (instruction === 'Good') return { ok: true };
      throw instruction === 'Bad' ? new Error('No diff') : new UsageLimitError({ retryAt });
    });
    for (const [instruction, status] of Object.entries({ Good: 'completed', Bad: 'failed', Costly: 'parked' })) {
      const { id } = await agent.tasks.post({ to: 'reviewer', instruction });
      await expect.poll(async () => (await agent.tasks.get(id)).status).toBe(status);
      await clock.advance(1);
    }
    const until = retryAt.toISOString().slice(0, 16).replace('T', ' ');
    expect(cellsOf((await box.run(['tasks'])).stdout).map((row) => row.slice(2))).toEqual([
      ['FROM', 'TO', 'STATUS', 'INSTRUCTION', 'OUTCOME'],
      ['planner', 'reviewer', 'parked', 'Costly', `usage limit until ${until}`],
      ['planner', 'reviewer', 'failed', 'Bad', 'No diff'],
      ['planner', 'reviewer', 'completed', 'Good', '{"ok":true}'],
    ]);
    const { stdout } = await box.run(['tasks', '--json', '--name', 'planner', '--status', 'open']);
    expect(JSON.parse(stdout)).toMatchObject([{ blocked: { reason: 'usage_limit', until: retryAt.toISOString() } }]);
  });
});

it.each(['history', 'tasks'])("askuser %s says how to list with an agent's token", async (command) => {
  const box = await sandbox();
  await box.server({ authenticate: () => ({ role: 'agent', name: 'ci' }) });
  expectFailure(await box.run([command, '--token', 'a']), 8, 'give its --name');
});

it.each([
  ['history', 'question'],
  ['tasks', 'instruction'],
])('askuser %s prints no control character, and its JSON loses none', async (command, field) => {
  const { box } = await setUp();
  const agent = box.agent({ name: hostile });
  await agent.questions.post({ type: 'text', question: hostile });
  await agent.tasks.post({ to: `${hostile}2`, instruction: hostile });
  const [table, json] = await Promise.all([box.run([command]), box.run([command, '--json'])]);
  expect(table.stdout).toContain('\\u001b[2J');
  expect(table.stdout + json.stdout).not.toMatch(controls);
  expect(JSON.parse(json.stdout)[0][field]).toBe(hostile);
});
