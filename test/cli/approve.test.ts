import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { controls, expectFailure, hostile, nextPending, sandbox } from './support.ts';

async function setUp() {
  const box = await sandbox();
  return { box, ...(await box.server()), user: box.user() };
}
const diff = '--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n';

describe('askuser approve', () => {
  it('exits with 0 on approval, prints the edited input, and shows in the history', async () => {
    const { box, user } = await setUp();
    const flags = ['--action', 'refund', '--input', '{"order":"42","amount":120}', '--editable', 'amount'];
    const asking = box.start(['approve', 'Refund?', ...flags]);
    const { id, action } = await nextPending(user);
    expect(action).toEqual({ name: 'refund', input: { order: '42', amount: 120 } });
    await user.respond(id, { approved: true, values: { amount: 80 } });
    const { code, stdout } = await asking.done;
    expect([code, JSON.parse(stdout)]).toEqual([0, { id, input: { order: '42', amount: 80 }, by: ['default'] }]);
    expect((await box.run(['history'])).stdout).toMatch(/answered +Refund\? +approved refund with amount 80/);
  });

  it('attaches a pipe and a file, and exits with 9 and the reason on a denial', async () => {
    const { box, user } = await setUp();
    box.write('plan.md', 'Do it');
    const asking = box.start(['approve', 'Commit?', '--attach', '-', '--attach', 'plan.md'], { input: diff });
    const { id, action } = await nextPending(user);
    expect(action).toEqual({ name: 'approve', input: {} });
    expect(await user.attachment(id, 0)).toEqual({ type: 'diff', text: diff });
    expect(await user.attachment(id, 1)).toEqual({ type: 'markdown', title: 'plan.md', text: 'Do it' });
    await user.respond(id, { approved: false, text: `Not today ${hostile}` });
    const result = await asking.done;
    expectFailure(result, 9, 'Not today');
    expect(result.stderr).not.toMatch(controls);
    expect((await box.run(['history', '--status', 'denied'])).stdout).toMatch(
      /denied +Commit\? +denied approve: Not today/,
    );
  });

  it.each([
    [3, ({ user }, id) => user.skip(id)],
    [4, ({ clock }) => clock.advance(300_000)],
    [5, ({ box }, id) => box.agent().questions.cancel(id)],
    [130, (_app, _id, asking) => asking.stop('SIGINT')],
  ])('exits with %i when nobody decides', async (code, end) => {
    const app = await setUp();
    const asking = app.box.start(['approve', 'Deploy?']);
    await end(app, (await nextPending(app.user)).id, asking);
    expect(await asking.done).toMatchObject({ code, stdout: '' });
  });

  it.each([
    [['--input', '{env: 1}'], 'line 1, column 2'],
    [['--input', ''], '--input is empty'],
    [['--input', '[]'], 'one JSON object'],
    [['--input', '{"a":{"env":"dev","env":"prod"}}'], '"env" twice'],
    [['--input', '{"id":9007199254740993}'], 'too large'],
    [['--attach', '-'], 'Standard input is empty'],
    [['--attach', 'absent.md'], 'no such file'],
    [['-h'], 'Nothing was asked'],
  ])('refuses %j', async (flags, message) => {
    expectFailure(await (await sandbox()).run(['approve', 'Deploy?', ...flags], { input: '' }), 2, message);
  });

  it.each([
    [['approve', '--help'], 'askuser help approve'],
    [['approve', '-h'], 'askuser help approve'],
    [['approve', '--version'], 'unknown option'],
    [['--version', 'approve', 'Deploy?'], 'askuser help approve'],
    [['-h', 'approve', 'Deploy?'], 'askuser help approve'],
    [['ask', '-h', '-o', 'yes'], 'askuser help ask'],
  ])('never exits with 0 for %j', async (args, message) => {
    expectFailure(await (await sandbox()).run(args), 2, message);
  });

  it.each([
    [['help', 'approve'], '9 denied'],
    [['ask', '--help'], '0 answered'],
  ])('has help by %j', async (args, text) => {
    expect(await (await sandbox()).run(args)).toMatchObject({ code: 0, stdout: expect.stringContaining(text) });
  });
});

describe('askuser approve --remember', () => {
  it('offers a choice when it is repeated', async () => {
    const { box, user } = await setUp();
    const first = box.start(['approve', 'Deploy?', '--remember', 'Staging', '--remember', 'Any deploy']);
    const { id, remember } = await nextPending(user);
    expect(remember).toEqual([{ text: 'Staging' }, { text: 'Any deploy' }]);
    await user.respond(id, { approved: true, remember: 'Any deploy' });
    expect((await first.done).code).toBe(0);
    expect((await box.start(['approve', 'Deploy?', '--remember', 'Any deploy']).done).code).toBe(0);
  });
});

describe('askuser approve --key', () => {
  const deploy = ['approve', 'Deploy?', '--key', 'deploy'];

  it('asks anew after a used approval, says when that was, and takes no grant', async () => {
    const { box, user, clock } = await setUp();
    const args = [...deploy, '--remember', 'Deploys', '--context', 'Tests pass'];
    const first = box.start(args);
    await user.respond((await nextPending(user)).id, { approved: true, remember: true });
    expect((await first.done).code).toBe(0);
    const usedAt = new Date(clock.now()).toISOString().slice(0, 19);

    const second = box.start(args);
    const again = await nextPending(user);
    expect([again.context, again.remember]).toEqual([
      expect.stringMatching(`used at ${usedAt}Z.*

Tests pass$`),
      undefined,
    ]);
    await clock.advance(300_000);
    expect(await second.done).toMatchObject({
      code: 4,
      stderr: expect.stringMatching(`used at ${usedAt}Z. Each serves one run`),
    });

    // The expired round is passed over too, and the denied one is not.
    const third = box.start(args);
    await third.until('used at');
    const { id, context } = await nextPending(user);
    expect(context).toBe(again.context);
    await user.respond(id, { approved: false });
    expect([(await third.done).code, (await box.run(args)).code]).toEqual([9, 9]);
  });

  it('keeps an unused approval for the action that it was given for', async () => {
    const { box, user } = await setUp();
    const killed = box.start(deploy);
    const { id } = await nextPending(user);
    await killed.stop('SIGKILL');
    await user.respond(id, { approved: true });
    const other = [...deploy, '--input', '{"env":"prod"}'];
    expectFailure(await box.run(other), 1, 'already names a different question');
    expect(JSON.parse((await box.run(deploy)).stdout).id).toBe(id);
    box.start(other);
    expect((await nextPending(user)).action.input).toEqual({ env: 'prod' });
  });

  it.each([[[]], [['--users', 'default,fay']]])('lets one of two racing runs with %j go on', async (flags) => {
    const { box, user } = await setUp();
    const runs = [box.start([...deploy, ...flags]), box.start([...deploy, ...flags])];
    const first = await nextPending(user);
    await user.respond(first.id, { approved: true });
    await expect.poll(() => user.getState().pending[0]?.context).toMatch('was used');
    await user.respond(user.getState().pending[0].id, { approved: false });
    expect((await Promise.all(runs.map(({ done }) => done))).map(({ code }) => code).sort()).toEqual([0, 9]);
  });
});

describe('askuser ask', () => {
  it('asks a form from a file, with an attachment', async () => {
    const { box, user } = await setUp();
    box.write(
      'form.json',
      JSON.stringify({ question: 'Ship?', fields: [{ id: 'count', type: 'number', label: 'How many', max: null }] }),
    );
    const asking = box.start(['ask', '--file', 'form.json', '--attach', '-'], { input: diff });
    const { id, attachments } = await nextPending(user);
    expect(attachments).toMatchObject([{ type: 'diff' }]);
    await user.respond(id, { values: { count: 2 } });
    expect(await asking.done).toEqual({ code: 0, stdout: '{"selected":[],"values":{"count":2}}\n', stderr: '' });
    expect((await box.run(['history'])).stdout).toContain('How many: 2');
  });

  it('prints a secret, which only a run with the same private key can get again', async () => {
    const { box, user } = await setUp();
    const jwk = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
    const [args, env] = [['ask', 'The key?', '--secret', '--key', 'k'], { ASKUSER_SECRET_KEY: JSON.stringify(jwk) }];
    const asking = box.start(args, { env });
    await user.respond((await nextPending(user)).id, { values: { secret: 'sk-hush' } });
    const printed = { code: 0, stdout: '{"selected":[],"values":{"secret":"sk-hush"}}\n', stderr: '' };
    expect(await asking.done).toEqual(printed);
    expect(await box.run(args, { env })).toEqual(printed);
    expect(await box.run(args)).toMatchObject({ code: 1, stdout: '' });
    expect((await box.run(['history'])).stdout).toContain('Secret: (secret)');
  });

  it.each([
    [[], '{"type":"approval","question":"Go?","action":{"name":"go","input":{}}}', 'askuser approve'],
    [['--attach', '-'], '{"question":"Go?"}', 'both the question and an attachment'],
    [['Key?', '--secret', '-o', 'a'], '', 'does not go with'],
  ])('refuses %j with %s', async (flags, input, message) => {
    expectFailure(await (await sandbox()).run(['ask', ...flags], { input }), 2, message);
  });
});
