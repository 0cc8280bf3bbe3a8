import type { ChannelAddress } from '@askuser/server';
import { expect } from 'vitest';
import type { ChannelApp, ChannelTest } from './channel-app.ts';
import { eventually } from './eventually.ts';

const refund = { type: 'approval', question: 'Refund it', action: { name: 'refund', input: { amount: 120 } } } as const;

function press({ platform, alice }: ChannelApp, label: string, sender: ChannelAddress = alice): Promise<unknown> {
  if (!platform.press) throw new Error('The platform needs `press`, since the suite was given takesAnswers.');
  return platform.press(alice, label, sender);
}

export function answerCases(it: ChannelTest): void {
  it("shows the whole action, and takes its person's approval in the channel's name", async (app) => {
    const { id } = await app.post({ ...refund, context: 'It came broken' });
    expect((await app.shownAfter(0)).join()).toMatch(/It came broken[\s\S]*refund[\s\S]*120/);
    await press(app, 'Approve');
    await eventually(() => app.agent.questions.get(id)).toMatchObject({
      status: 'answered',
      responses: [{ by: 'alice', via: app.channel.name }],
    });
  });

  it("takes no decision from someone who was not asked, on its person's message", async (app) => {
    const { id } = await app.post(refund);
    await press(app, 'Approve', app.bob);
    await press(app, 'Deny');
    await eventually(() => app.agent.questions.get(id)).toMatchObject({ status: 'denied' });
  });

  it('takes a press on a message that was sent before a restart', async (app) => {
    const { id } = await app.post(refund);
    await app.restart();
    await press(app, 'Approve');
    await eventually(() => app.agent.questions.get(id)).toMatchObject({ status: 'answered' });
  });

  it('takes its buttons away when the question ends elsewhere', async (app) => {
    await app.post(refund);
    expect((await app.shownAfter(0)).join()).toContain('Deny');
    const shown = (await app.shownAfter(5 * 60_000)).join();
    expect(shown).toContain(refund.question);
    expect(shown).not.toContain('Deny');
  });
}
