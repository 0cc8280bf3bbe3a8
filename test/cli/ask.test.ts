import { signedTokens } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { controls, expectFailure, hostile, nextPending, sandbox } from './support.ts';

const deploy = ['ask', 'Deploy?', '--option', 'yes=Yes', '--option', 'no=No'];

async function setUp(options = {}) {
  const box = await sandbox();
  return { box, ...(await box.server(options)), user: box.user() };
}

describe('askuser', () => {
  it('prints its version, and help for every command', async () => {
    const box = await sandbox();
    expect(await box.run(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
    const { stdout } = await box.run(['--help']);
    for (const name of ['serve', 'ask', 'answer', 'history', 'tasks', 'work', 'mcp', 'token']) {
      expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
    }
    expect((await box.run([])).code).toBe(2);
  });

  it('suggests the right spelling, and never repeats the value of a misspelled flag', async () => {
    const box = await sandbox();
    expectFailure(await box.run(['histroy']), 2, 'Did you mean history?');
    const result = await box.run(['history', '--tokn=s3cret']);
    expectFailure(result, 2, "unknown option '--tokn'");
    expect(result.stderr).not.toContain('s3cret');
  });
});

describe('askuser ask', () => {
  it('refuses an approval, since it would exit 0 for any answer', async () => {
    const box = await sandbox();
    const approval = { type: 'approval', question: 'Deploy?', action: { name: 'deploy', input: {} } };
    const file = box.write('approval.json', JSON.stringify(approval));
    expectFailure(await box.start(['ask', '--file', file]).done, 2, 'askuser approve');
  });

  it('prints the answer as JSON, and nothing else', async () => {
    const { box, user } = await setUp();
    const asking = box.start(deploy);
    const question = await nextPending(user);
    expect(question).toMatchObject({ type: 'choice', question: 'Deploy?', multiple: false });
    await user.respond(question.id, { selected: ['no'] });
    expect(await asking.done).toEqual({ code: 0, stdout: '{"selected":["no"]}\n', stderr: '' });
  });

  it('builds the whole question from flags and variables', async () => {
    const { box } = await setUp();
    const flags = '-o a=x=1 -o plain --recommend a --multiple --allow-other --text required -c Why --placeholder Hint';
    box.start(['ask', 'Which?', ...flags.split(' '), '--timeout', '1m 30s', '--key', 'k', '--name', 'ci'], {
      env: { ASKUSER_URL: box.url, ASKUSER_PORT: '0', ASKUSER_USER: 'alice', ASKUSER_WORKFLOW: 'w', ASKUSER_TOKEN: '' },
    });
    const question = await nextPending(box.user({ user: 'alice' }));
    expect(question).toMatchObject({ type: 'mixed', multiple: true, allowOther: true, textRequired: true });
    expect(question).toMatchObject({ context: 'Why', placeholder: 'Hint', key: 'k', agent: 'ci', workflow: 'w' });
    expect(question.options).toEqual([
      { id: 'a', label: 'x=1', recommended: true },
      { id: 'plain', label: 'plain' },
    ]);
    expect(question.expiresAt - question.createdAt).toBe(90_000);
  });

  it('has an exit code for each ending', async () => {
    const { box, user, clock } = await setUp({ breaker: { threshold: 1 } });
    const endings = [
      [3, 'skipped', (id) => user.skip(id)],
      [5, 'cancelled', (id) => box.agent().questions.cancel(id)],
      [4, 'expired', () => clock.advance(300_000)],
    ];
    for (const [code, word, end] of endings) {
      const asking = box.start(deploy);
      await end((await nextPending(user)).id);
      expectFailure(await asking.done, code, word);
      await expect.poll(() => user.getState().pending).toEqual([]);
    }
    expectFailure(await box.run(deploy), 6, /expired/);
  });

  it('uses its token, and says so when there is none', async () => {
    const tokens = signedTokens({ secret: 's'.repeat(32) });
    const sign = (principal) => tokens.sign(principal, { expiresInMs: 600_000 });
    const box = await sandbox();
    await box.server({ authenticate: tokens.authenticate });
    expectFailure(await box.run([...deploy, '--url', box.url]), 8, 'ASKUSER_TOKEN');
    const token = await sign({ role: 'agent', name: 'ci', users: ['default'] });
    expectFailure(await box.run([...deploy, '--token', token, '--user', 'bob']), 8, 'may not ask "bob"');
    box.start(deploy, { env: { ASKUSER_TOKEN: token } });
    const user = box.user({ token: await sign({ role: 'user', name: 'default' }) });
    expect((await nextPending(user)).agent).toBe('ci');
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('cancels its question on %s', async (signal, code) => {
    const { box, user } = await setUp();
    const asking = box.start(deploy);
    const { id } = await nextPending(user);
    expectFailure(await asking.stop(signal), code, signal);
    expect((await user.getQuestion(id)).status).toBe('cancelled');
  });

  it('collects the answer by its key after it was killed', async () => {
    const { box, user } = await setUp();
    const asking = box.start([...deploy, '--key', 'release']);
    const { id } = await nextPending(user);
    await asking.stop('SIGKILL');
    await user.respond(id, { selected: ['yes'] });
    expect((await box.run([...deploy, '--key', 'release'])).stdout).toBe('{"selected":["yes"]}\n');
  });

  it('prints control characters as escapes that parse back to the same text', async () => {
    const { box, user } = await setUp();
    const asking = box.start(['ask', 'Why?']);
    await user.respond((await nextPending(user)).id, { text: hostile });
    const { stdout } = await asking.done;
    expect(stdout).not.toMatch(controls);
    expect(JSON.parse(stdout)).toEqual({ selected: [], text: hostile });
  });

  it('keeps control characters out of its errors', async () => {
    const { box } = await setUp();
    for (const result of [await box.run(['ask', '--file', hostile]), await box.run(['ask', '--timeout', hostile])]) {
      expectFailure(result, 2, '\\u001b[2J');
      expect(result.stderr).not.toMatch(controls);
    }
  });

  it('takes a closed pipe calmly', async () => {
    const { box, user } = await setUp();
    const asking = box.start(deploy);
    asking.child.stdout.destroy();
    await user.respond((await nextPending(user)).id, { selected: ['yes'] });
    expect(await asking.done).toMatchObject({ code: 0, stderr: '' });
  });

  it('reads a question from standard input', async () => {
    const { box, user } = await setUp();
    box.start(['ask'], { input: '{"question": "Which region?", "context": null, "metadata": {"run": 7}}' });
    expect(await nextPending(user)).toMatchObject({ type: 'text', question: 'Which region?', metadata: { run: 7 } });
  });

  it('takes a type in any case, and numbers and flags in quotes', async () => {
    const { box, user } = await setUp();
    const options = [{ id: 'True', label: '60000', recommended: 'True' }];
    const file = {
      type: 'Mixed ',
      question: 'Q?',
      options,
      multiple: 'false',
      timeoutMs: '60000',
      metadata: { min: '1' },
    };
    box.start(['ask', '--file', box.write('question.json', JSON.stringify(file))]);
    const question = await nextPending(user);
    expect(question).toMatchObject({ type: 'mixed', multiple: false, metadata: { min: '1' } });
    expect(question.options).toEqual([{ id: 'True', label: '60000', recommended: true }]);
    expect(question.expiresAt - question.createdAt).toBe(60_000);
  });

  it('lets a flag override a file, and a file override the environment', async () => {
    const { box } = await setUp();
    const json = '\ufeff{\r\n"type": "text", "question": "Größe? 🙂", "user": "alice", "workflow": "file"\r\n}';
    const file = box.write('question.json', Buffer.from(json, 'utf16le'));
    box.start(['ask', '--file', file, '--workflow', 'flag'], { env: { ASKUSER_USER: 'bob' } });
    expect(await nextPending(box.user({ user: 'alice' }))).toMatchObject({ question: 'Größe? 🙂', workflow: 'flag' });
  });

  // It tries for five seconds, in which the refusals below run.
  it.concurrent('names the server that it cannot reach', async (test) => {
    const box = await sandbox(test);
    expectFailure(await box.run(deploy), 7, box.url);
  });

  it.concurrent.for([
    [[], '{"question": "Q?", "timeoutMs": "60.000"}', 'timeoutMs must be a positive number'],
    [[], '{"question": "Q?", "type": "Approval"}', 'takes no approval'],
    [['Q?', '--timeout', '300'], '', 'with its unit'],
    [['Q?', '--timeout', '1h'], '', '"askuser serve --timeout", allows more'],
    [['Q?', '-o', 'a', '-o', 'a=Again'], '', 'repeats the id'],
    [['Q?', '-o', 'a', '--recommend', 'b'], '', 'not the id of an --option'],
    [['Q?', '--multiple'], '', 'need at least one --option'],
    [['Q?', '--file', 'q.json'], '', 'not both'],
    [['Q?', '--url', 'localhost:1'], '', 'must start with http://'],
    [['-o', 'a'], '{}', 'need the question as an argument'],
    [[], '', 'Standard input is empty'],
    [[], '[]', 'must be one object'],
    [[], '{"question": "Q?", "optoins": []}', 'optoins'],
    [[], '{"question": "Q?",\n}', 'line 2, column 1'],
  ])('refuses %j with the input %j', async ([args, input, message], test) => {
    const box = await sandbox(test);
    await box.server();
    expectFailure(await box.run(['ask', ...args], { input }), 2, message);
  });
});
