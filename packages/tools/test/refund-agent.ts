// The agent of docs/agents/ai-sdk.md, "Without holding a request open", with a scripted model.
import { generateText, tool } from 'ai';
import { advanceRun, approvalIdOf, withApproval } from 'askuser/tools/ai-sdk';
import * as z from 'zod';
import { scriptedModel } from './scripted-model.ts';

const model = scriptedModel((_schema, results) =>
  results.length > 0 ? [] : [{ name: 'refund', args: { amount: 120 } }],
);

export function refundAgent({ agent, runs, refund, options, holdMs }) {
  const refundTool = tool({
    inputSchema: z.object({ amount: z.number() }),
    execute: ({ amount }, call) => refund(amount, approvalIdOf(call)),
  });

  function advance(runId, add?) {
    const tools = {
      refund: withApproval(agent, refundTool, { name: 'refund', suspend: runId, metadata: { runId }, ...options }),
    };
    const step = (messages) => generateText({ model, tools, messages });
    return advanceRun(agent, { runId, runs, tools, add, step, holdMs });
  }

  const wake = async (runId) => ((await advance(runId)).status === 'busy' ? 503 : 204);
  return { advance, wake };
}
