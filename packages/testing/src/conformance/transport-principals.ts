import type { Principal } from '@askuser/server';
import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import { failureOf, onlyQuestion, type TransportTest, textQuestion } from './transport-app.ts';

const deployer: Principal = { role: 'agent', name: 'deployer', users: ['alice'], agents: ['reviewer'] };
const reviewer: Principal = { role: 'agent', name: 'reviewer' };
const alice: Principal = { role: 'user', name: 'alice' };

export function principalCases(it: TransportTest): void {
  it('names each client after its principal, in calls and in feeds', async (app) => {
    const [agent, user] = [await app.agent({ user: 'alice' }, deployer), await app.user({}, alice)];
    const answer = agent.askUser(textQuestion);
    const question = await onlyQuestion(user);
    expect(question).toMatchObject({ agent: 'deployer', user: 'alice' });
    await user.respond(question.id, { text: 'eu' });
    expect((await answer).text).toBe('eu');

    (await app.agent({}, reviewer)).serve(({ from }) => from);
    expect(await agent.askAgent({ to: 'reviewer', instruction: 'Who asks?' })).toBe('deployer');
  });

  const strangers: Record<string, Principal> = {
    'another user': { role: 'user', name: 'bob' },
    'a namesake in another tenant': { ...alice, tenant: 'other' },
  };
  for (const [who, principal] of Object.entries(strangers)) {
    it(`shows nothing to ${who}`, async (app) => {
      const agent = await app.agent({ user: 'alice' }, deployer);
      const { id } = await agent.questions.post(textQuestion);
      const stranger = await app.user({}, principal);
      await eventually(() => stranger.getState()).toEqual({ connection: 'open', pending: [], notices: [], tasks: [] });
      expect(await failureOf(stranger.respond(id, { text: 'eu' }))).toMatchObject({ code: 'not_found' });
      expect((await agent.questions.get(id)).status).toBe('pending');
    });
  }

  it("refuses what is beyond an agent's principal", async (app) => {
    const agent = await app.agent({ user: 'alice' }, deployer);
    const { id } = await agent.questions.post(textQuestion);
    const [renamed, asUser] = [await app.agent({ name: 'other' }, deployer), await app.user({}, deployer)];
    const failures = await Promise.all([
      failureOf(agent.askUser(textQuestion, { user: 'bob' })),
      failureOf(agent.askAgent({ to: 'unlisted', instruction: 'Go' })),
      failureOf(renamed.askUser(textQuestion, { user: 'alice' })),
      failureOf(asUser.respond(id, { text: 'eu' })),
    ]);
    for (const failure of failures) expect(failure).toMatchObject({ code: 'forbidden' });
    await eventually(() => asUser.getState().connection).toBe('unauthorized');
  });
}
