// Tools that suspend, in each version of the AI SDK and each of its two loops.
import { beforeAll, describe } from 'vitest';
import * as z from 'zod';
import { startApp } from '../../../test/support/app.ts';
import { aiSdks } from './ai-sdks.ts';
import { scriptedModel } from './scripted-model.ts';

export const refundSchema = z.object({ amount: z.number().max(500) });
export const refund = (amount = 120, id?) => ({ name: 'refund', args: { amount }, id });
export const approve = { approved: true };
export const go = [{ role: 'user', content: 'Go' }];

interface Loaded {
  sdk: typeof import('ai');
  adapter: typeof import('askuser/tools/ai-sdk');
}

export function describeSuspension(
  suite: (setUp: () => ReturnType<typeof startScene>, loop: { name: string; method: string }) => void,
  methods = ['generateText', 'streamText'],
) {
  for (const { name, load, runsHere } of aiSdks) {
    describe.skipIf(!runsHere).each(methods)(`${name}, %s`, (method) => {
      let loaded: Loaded;
      beforeAll(async () => {
        loaded = await load();
      });
      suite(() => startScene(loaded, method), { name, method });
    });
  }
}

function startScene({ sdk, adapter }: Loaded, method: string) {
  const app = startApp();
  const ran: unknown[] = [];

  function toolsWith({ rich, ...options } = {}, own = {}) {
    const execute = (input) => ({ refund: ran.push(input) });
    const tool = sdk.tool({ inputSchema: refundSchema, execute, ...own });
    return {
      refund: adapter.withApproval(app.agent, tool, { name: 'refund', suspend: 'run-1', ...options }),
      ask_user: adapter.askUserTool(app.agent, { suspend: 'run-1', rich }),
      look: sdk.tool({ inputSchema: z.object({}), execute: () => 'Seen' }),
    };
  }

  /** Runs until the model is done or a call suspends. The messages come back as a database would give them. */
  async function run(tools, messages, ...turns) {
    let told: unknown[];
    const model = scriptedModel((_schema, results) => {
      told = results;
      return [turns.shift() ?? []].flat();
    });
    const result = await sdk[method]({ model, tools, messages, stopWhen: sdk.stepCountIs(10) });
    const added = (await result.responseMessages) ?? (await result.response).messages;
    return { text: await result.text, told, messages: JSON.parse(JSON.stringify([...messages, ...added])) };
  }
  const resume = (tools, messages, more?) =>
    adapter.resume(app.newAgent(), messages, { runId: 'run-1', tools, ...more });
  const toldAfter = async (tools, messages) => (await run(tools, (await resume(tools, messages)).messages)).told;
  const respond = async (answer) => app.user.respond((await app.nextQuestion()).id, answer);

  return { sdk, adapter, app, ran, toolsWith, run, resume, toldAfter, respond };
}
