// Runs the recipe of docs/agents/ai-sdk.md as it stands, with a scripted model and a server in memory.
import * as ai from 'ai';
import * as adapter from 'askuser/tools/ai-sdk';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { loadSnippet } from '../../../../../test/docs/load-snippet.ts';
import { startApp } from '../../../../../test/support/app.ts';
import { memoryRuns } from '../../../test/memory-runs.ts';
import { scriptedModel } from '../../../test/scripted-model.ts';

it('carries a chat on, though its person types during the question and the model then fails once', async () => {
  const { agent, user, nextQuestion } = startApp();
  const [runs, paid] = [memoryRuns(), []];
  const turns = [() => [{ name: 'refund', args: {} }], () => expect.fail('Overloaded'), () => []];
  const model = scriptedModel(() => turns.shift()());
  const refund = ai.tool({ inputSchema: z.object({}), execute: () => paid.push('paid') });
  const { send, wake } = await loadSnippet('docs/agents/ai-sdk.md', 'wake', {
    ...ai,
    ...adapter,
    agent,
    model,
    refund,
    runs,
  });

  await send('chat-1', 'Refund it');
  expect((await send('chat-1', 'Hello?')).status).toBe('waiting');
  const { metadata } = await user.respond((await nextQuestion()).id, { approved: true });
  await expect(wake(metadata.runId)).rejects.toThrow('Overloaded');
  expect([await wake(metadata.runId), await wake(metadata.runId), paid]).toEqual([204, 204, ['paid']]);
  const { messages } = await runs.load('chat-1');
  expect(messages.slice(-2)).toMatchObject([{ content: 'Hello?' }, { content: [{ text: 'Done' }] }]);
});
