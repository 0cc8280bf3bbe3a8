// Notices, messages and assumptions in the shell.
import { describe, expect, it } from 'vitest';
import { controls, expectFailure, hostile, nextPending, sandbox } from './support.ts';
import { down, enter, escapeKey, setUp } from './terminal.ts';

describe('askuser notify', () => {
  it('replaces the notice of its topic, waits only for --reply, and takes that back at Ctrl+C', async () => {
    const box = await sandbox();
    await box.server();
    const user = box.user();
    const texts = () => user.getState().notices.map(({ question }) => question);
    const told = await box.run(['notify', 'Building', '--topic', 'build', '--attach', '-'], { input: 'A log' });
    expect(told).toEqual({ code: 0, stdout: '', stderr: '' });
    const asking = box.run(['notify', 'Built', '--topic', 'build', '--reply']);
    await expect.poll(texts).toEqual(['Built']);
    await user.respond(user.getState().notices[0].id, { text: 'Ship it' });
    expect(await asking).toMatchObject({ code: 0, stdout: '{"text":"Ship it"}\n' });

    const stopped = box.start(['notify', 'Shipped', '--reply']);
    await expect.poll(texts).toEqual(['Shipped']);
    expect((await stopped.stop('SIGINT')).code).toBe(130);
    await expect.poll(texts).toEqual([]);
    expect((await box.run(['history', '--notices'])).stdout).toMatch(/answered +Notice: Built +Ship it/);
  });
});

it('askuser away holds with no server, and shows in status', async () => {
  const box = await sandbox();
  expect((await box.run(['away', 'on'])).stderr).toContain('No server is running');
  expect((await box.run(['status'])).stdout).toMatch(/Away +on/);
  await box.run(['away', 'off']);
  expect((await box.run(['away'])).stdout).toBe('off\n');
});

it("askuser ask --assume goes on at the deadline, which the lists do not show as a person's answer", async () => {
  const box = await sandbox();
  const { clock } = await box.server();
  const ask = ['ask', 'Cloud?', '-o', 'aws=AWS', '-o', 'gcp=GCP', '--timeout', '1m', '--assume'];
  const asking = box.run([...ask, 'aws']);
  await box.agent().questions.sendMessage((await nextPending(box.user())).id, 'Hurry');
  await clock.advance(60_000);
  const { code, stdout } = await asking;
  expect([code, JSON.parse(stdout)]).toEqual([0, { selected: ['aws'], assumed: true }]);
  const [history, csv, typo] = await Promise.all(
    [['history'], ['audit', '--csv'], [...ask, 'azure']].map((args) => box.run(args)),
  );
  expect(history.stdout).toMatch(/expired +Cloud\? +assumed: AWS +default: Hurry/);
  expect(csv.stdout).toMatch(/"expired",,,,"","",.*Hurry.*,"AWS"/);
  expectFailure(typo, 2, '--assume azure is not the id');
});

describe('askuser answer', () => {
  it('shows an assumption, asks back, shows the reply, and keeps the draft', async () => {
    const { agent, see, at, raw } = await setUp();
    let reply = (_text) => {};
    const replying = new Promise((resolve) => (reply = resolve));
    const heard = [];
    const asking = agent.askUser(
      { type: 'text', question: 'Which region?' },
      { assume: { text: 'Oslo' }, onMessage: ({ text }) => heard.push(text) && replying },
    );
    await see(/If you do not answer by .*, the agent goes on with: Oslo/);
    await at('Your answer', 'Li');
    await see('Li█');
    await at('Your answer', escapeKey);
    await at('Nothing was sent', down + enter);
    await at('Your question', `Why?${enter}`);
    await see('◆  Waiting for the reply');
    reply(`For latency\nYou asked:${hostile}`);
    await see(/deployer writes:\n│ {4}For latency\n│ {4}You asked:/);
    expect(raw()).not.toContain('\x1b]0;title');
    await at('Your answer', `ma${enter}`);
    expect([heard, await asking]).toEqual([['Why?'], { selected: [], text: 'Lima' }]);
  });

  it('shows notices while no question waits, and takes a reply or a dismissal', async () => {
    const { agent, see, at, screen, terminal } = await setUp();
    const notice = await agent.notify({ text: 'Tests pass', context: hostile, reply: true });
    await see(/deployer says:.*Tests pass.*◆ {2}A notice/s);
    const asking = agent.askUser({ type: 'text', question: 'Which region?' });
    await at('Your answer', `Oslo${enter}`);
    await asking;
    await see(/Sent\..*◆ {2}A notice/s);
    terminal.write(enter);
    await see('shows the notices again');
    terminal.write(' ');
    await see(/notices again.*◆ {2}A notice/s);
    terminal.write(down + enter);
    await at('Your reply', `Open a PR${enter}`);
    expect((await agent.questions.wait(notice)).text).toBe('Open a PR');
    const plain = await agent.notify({ text: 'Opened' });
    await see(/Opened.*◆ {2}A notice/s);
    terminal.write(down + enter);
    await expect(agent.questions.wait(plain)).rejects.toMatchObject({ code: 'skipped' });
    expect(screen()).not.toMatch(controls);
  });
});
