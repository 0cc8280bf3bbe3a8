// Takes a chat as far as it can go without a person. Any number of requests may do so at once, on any server.
import { openai } from '@ai-sdk/openai';
import { generateText, type ModelMessage, type ToolSet } from 'ai';
import { advanceRun } from 'askuser/tools/ai-sdk';
import { askuser } from './askuser';
import { isIdle, loadChat, runs } from './chats';
import { scriptedModel } from './scripted-model';
import { orders } from './shop';
import { unlessStopping } from './shutdown';
import { toolsFor } from './tools';

/** How long a tool or a step of the model may take, before its request is taken to have died. */
const STEP_MS = 120_000;

const system = `You help a shop's support staff to refund orders. Ask with ask_user, and never in plain text: first which
order it is, and then all the details in one call. Write briefly, with no markdown. The orders: ${JSON.stringify(orders)}`;

const givingUp = (why: string): ModelMessage[] => [
  { role: 'assistant', content: `I could not go on. ${why} Write to try again.` },
];

/** `busy` means that another request is at work on the chat, or that this server is stopping. Come back later. */
export async function advance(id: string): Promise<'done' | 'busy'> {
  const chat = await loadChat(id);
  if (!chat || isIdle(chat)) return 'done';
  const tools = toolsFor(chat);
  const step = (messages: ModelMessage[]) => nextStep(messages, tools);
  const run = { runId: id, runs, tools, step, holdMs: STEP_MS, maxSteps: 20 };
  const result = await unlessStopping(async () => {
    // This runs an approved refund, at most once however often it is called.
    const first = await advanceRun(askuser().agent, run);
    if (first.status !== 'max_steps') return first;
    return advanceRun(askuser().agent, { ...run, add: givingUp('It took too many steps.') });
  });
  return !result || result.status === 'busy' ? 'busy' : 'done';
}

/** A failure ends the assistant's turn. An open chat would otherwise have the model called again every second. */
async function nextStep(messages: ModelMessage[], tools: ToolSet) {
  try {
    const model = process.env.OPENAI_API_KEY ? openai(process.env.OPENAI_MODEL || 'gpt-5') : scriptedModel;
    const { response } = await generateText({ model, system, messages, tools, timeout: STEP_MS });
    if (response.messages.length === 0) throw new Error('The model said nothing.');
    return { response };
  } catch (error) {
    console.error(error);
    return { response: { messages: givingUp("The server's log says why.") } };
  }
}
