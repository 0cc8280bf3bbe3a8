import { expect, it } from 'vitest';
import { text } from '../engine-support.ts';
import { setUp } from './support.ts';

it('tells a person who presses a button of a forgotten question that it is no longer known', async () => {
  const { api, server, agent, clock, post, card } = await setUp();
  const { id } = await post(text);
  const stale = { ...card() };
  await agent.questions.cancel(id);
  await server.flush();
  await server.prune({ before: clock.now() + 1 });
  expect(await api.press(stale, 'Skip')).toContain('no longer known');
});
