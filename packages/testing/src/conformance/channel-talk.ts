import { expect } from 'vitest';
import type { ChannelApp, ChannelTest } from './channel-app.ts';
import { eventually } from './eventually.ts';

const region = { type: 'text', question: 'Which region' } as const;

function write({ platform, alice }: ChannelApp, kind: 'reply' | 'message', text: string): Promise<unknown> {
  if (!platform.write) throw new Error('The platform needs `write`, since the suite was given takesAnswers and talks.');
  return platform.write(alice, kind, text);
}

export function talkCases(it: ChannelTest): void {
  it('says beforehand what the agent will assume', async ({ agent, shownAfter }) => {
    await agent.questions.post(region, { assume: { text: 'Frankfurt' } });
    expect((await shownAfter(0)).join()).toContain('Frankfurt');
  });

  it("shows each of the agent's messages once, even after a restart", async (app) => {
    const { id } = await app.post(region);
    await app.agent.questions.sendMessage(id, 'Ireland is full');
    await app.shownAfter(0);
    await app.restart();
    await app.agent.questions.sendMessage(id, 'So is Paris');
    const shown = await app.shownAfter(0);
    for (const text of ['Ireland is full', 'So is Paris'])
      expect(shown.filter((message) => message.includes(text))).toHaveLength(1);
    expect(app.errors).toEqual([]);
  });
}

export function talkBackCases(it: ChannelTest): void {
  it("takes a notice's reply", async (app) => {
    const { id } = await app.agent.notify({ text: 'Tests pass', reply: true });
    await app.shownAfter(0);
    await write(app, 'reply', 'Open a PR');
    await eventually(() => app.agent.questions.get(id)).toMatchObject({ answer: { text: 'Open a PR' } });
  });

  it('takes a question back as a message, and never as the answer', async (app) => {
    const { id } = await app.agent.questions.post(region, { discuss: true });
    await app.shownAfter(0);
    await write(app, 'message', 'Why');
    await eventually(() => app.agent.questions.get(id)).toMatchObject({
      status: 'pending',
      messages: [{ from: 'user', by: 'alice', text: 'Why' }],
    });
  });
}
