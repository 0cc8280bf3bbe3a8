import { webSocketTransport } from 'askuser/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { serve, textQuestion } from '../support/served.ts';

it("serves a socket while a host's tests fake their timers", async () => {
  const { newAgent } = await serve();
  const agent = newAgent(webSocketTransport);
  const { id } = await agent.questions.post(textQuestion);
  vi.useFakeTimers({ toFake: ['setImmediate', 'clearImmediate'] });
  onTestFinished(() => vi.useRealTimers());
  expect(await agent.questions.cancel(id)).toMatchObject({ status: 'cancelled' });
});
