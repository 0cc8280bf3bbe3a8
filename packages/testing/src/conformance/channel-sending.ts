import { expect } from 'vitest';
import { type ChannelTest, LINK_URL } from './channel-app.ts';

const region = { type: 'text', question: 'Which region' } as const;

export function sendingCases(it: ChannelTest): void {
  it('sends a question to its person alone, and says which agent asks', async ({ post, shownAfter, bob, errors }) => {
    await post(region);
    await post(region, 'someone with no address');
    const shown = await shownAfter(0);
    expect(shown.filter((message) => message.includes(region.question))).toHaveLength(1);
    expect(shown.join()).toContain('deployer');
    expect([await shownAfter(0, bob), errors]).toEqual([[], []]);
  });

  it('sends a notice, and says which agent it is from', async ({ agent, shownAfter, errors }) => {
    await agent.notify({ text: 'Tests pass' });
    expect([await shownAfter(0), errors]).toEqual([[expect.stringMatching(/deployer[\s\S]*Tests pass/)], []]);
  });

  it('shows markup and other scripts as they were written', async ({ post, shownAfter }) => {
    const question = '<b>1 & 2</b> *a* _b_ [c](d) `e` \\n 日本語 😀';
    await post({ type: 'text', question });
    expect((await shownAfter(0)).join()).toContain(question);
  });

  it('shows the end of the longest question, or else gives its link', async ({ post, shownAfter, errors }) => {
    await post({ type: 'text', question: `${'😀'.repeat(1_993)}The end` });
    const shown = (await shownAfter(0)).join('');
    expect(shown.includes('The end') || shown.includes(`${LINK_URL}#link=`)).toBe(true);
    expect(errors).toEqual([]);
  });

  it('gives the link for a form that holds a secret', async ({ post, shownAfter, server }) => {
    const fields = [{ id: 'key', type: 'secret', label: 'Key' }] as const;
    const { id } = await post({ type: 'form', question: 'Which key', fields });
    const token = /#link=([\w-]+\.[\w-]+\.[\w-]+)/.exec((await shownAfter(0)).join())?.[1];
    const headers = { authorization: `Bearer ${token}` };
    const reply = await server.fetch(new Request(new URL(`/v1/questions/${id}`, LINK_URL), { headers }));
    expect(await reply.json()).toMatchObject({ id, user: 'alice' });
  });

  it('does not send a question again when it ends, even after a restart', async (app) => {
    const { id } = await app.post(region);
    await app.restart();
    await app.user.respond(id, { text: 'eu' });
    const shown = await app.shownAfter(60_000);
    expect(shown.filter((message) => message.includes(region.question))).toHaveLength(1);
    expect([(await app.server.stats()).outbox, app.errors]).toEqual([0, []]);
  });

  it('sends, once the platform is back, what is still pending and nothing else', async ({
    platform,
    post,
    shownAfter,
    user,
    errors,
  }) => {
    await platform.setDown(true);
    await post(region);
    await user.skip((await post({ type: 'text', question: 'Too late' })).id);
    await expect.poll(() => errors.length).toBeGreaterThan(0);
    await platform.setDown(false);
    const shown = (await shownAfter(60_000)).join();
    expect(shown).toContain(region.question);
    expect(shown).not.toContain('Too late');
  });

  it('passes its check without sending anything, and fails it while the platform is down', async ({
    platform,
    channel,
    shownAfter,
  }) => {
    const { signal } = new AbortController();
    await channel.check(signal);
    expect(await shownAfter(0)).toEqual([]);
    await platform.setDown(true);
    await expect(channel.check(signal)).rejects.toThrow();
  });

  it('sends a trial with no server, and nothing once its signal has aborted', async ({ platform, alice }) => {
    const channel = platform.channel({});
    const notice = { kind: 'trial', address: alice, title: 'A trial', text: 'It works' } as const;
    await expect(channel.notify({ ...notice, signal: AbortSignal.abort() })).rejects.toThrow();
    await channel.notify({ ...notice, signal: new AbortController().signal });
    expect(await platform.read(alice)).toEqual([expect.stringMatching(/A trial[\s\S]*It works/)]);
  });

  it("tells a task's person that it failed", async ({ agent, worker, shownAfter }) => {
    const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Roll back' });
    worker.serve(() => Promise.reject(new Error('The disk is full')));
    await expect(agent.tasks.wait(id)).rejects.toMatchObject({ code: 'task_failed' });
    const shown = await shownAfter(0);
    expect(shown).toEqual([expect.stringContaining('failed')]);
    expect(shown.join()).not.toMatch(/Roll back|The disk is full/);
  });
}
