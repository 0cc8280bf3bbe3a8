import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import { onlyQuestion, type TransportTest, textQuestion } from './transport-app.ts';

export function talkCases(it: TransportTest): void {
  it('carries messages both ways, then an assumption, then a notice and its reply', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const answer = agent.askUser(textQuestion, { assume: { text: 'eu' }, onMessage: ({ text }) => `Re: ${text}` });
    const { id, expiresAt } = await onlyQuestion(user);
    const at = new Date(app.clock.now());
    await user.sendMessage(id, 'Why?');
    await eventually(() => user.getState().pending[0]?.messages).toMatchObject([
      { from: 'user', at, text: 'Why?' },
      { from: 'agent', at, text: 'Re: Why?' },
    ]);
    await app.clock.advance(expiresAt.getTime() - at.getTime());
    expect(await answer).toEqual({ selected: [], text: 'eu', assumed: true });

    const notice = await agent.notify({ text: 'Deployed to eu.', reply: true });
    await eventually(() => user.getState()).toMatchObject({ pending: [], notices: [notice] });
    await user.respond(notice.id, { text: 'Good' });
    expect((await agent.questions.wait(notice)).text).toBe('Good');
  });
}
