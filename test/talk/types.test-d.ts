import type { AgentClient } from 'askuser/client';
import { expectTypeOf, it } from 'vitest';

declare const agent: AgentClient;

it("types a notice's reply as text", async () => {
  const notice = await agent.notify({ text: 'Done', reply: true });
  expectTypeOf(notice.type).toEqualTypeOf<'notice'>();
  expectTypeOf((await agent.questions.wait(notice)).text).toEqualTypeOf<string>();
  // @ts-expect-error A notice is for one person.
  await agent.notify({ text: 'Done' }, { users: ['ann'] });
});

it('keeps the ids of options with an assumption, and takes only text as a reply', async () => {
  const question = { type: 'choice', question: 'Where?', options: [{ id: 'aws', label: 'AWS' }] } as const;
  const { selected, assumed } = await agent.askUser(question, { assume: { selected: ['aws'] }, onMessage() {} });
  expectTypeOf(selected).toEqualTypeOf<'aws'[]>();
  expectTypeOf(assumed).toEqualTypeOf<true | undefined>();
  // @ts-expect-error An assumption cannot approve.
  await agent.askUser(question, { assume: { approved: true } });
  // @ts-expect-error Nor can a reply.
  await agent.askUser(question, { onMessage: () => ({ approved: true }) });
});
