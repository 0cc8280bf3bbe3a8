// Takes a chat as far as it can go without a person. Any number of requests may do so at once, on any server.
import { openai } from '@ai-sdk/openai';
import { generateText, type ModelMessage, type ToolSet } from 'ai';
import { advanceRun } from 'askuser/tools/ai-sdk';
import { agentOf } from './askuser';
import { isIdle, loadChat, runs } from './chats';
import { scriptedModel } from './scripted-model';
import { type Customer, customerOf } from './shop';
import { unlessStopping } from './shutdown';
import { toolsFor } from './tools';

/** How long a tool or a step of the model may take, before its request is taken to have died. */
const STEP_MS = 120_000;

const systemFor = ({
  name,
  orders,
}: Customer): string => `You help a shop's support staff to refund orders. Ask with ask_user, and never in plain text: first which
order it is, and then all the details in one call. If goods come back, use pick_up after the refund.
Write briefly, with no markdown. The customer is ${name}, whose orders are: ${JSON.stringify(orders)}`;

const givingUp = (why: string): ModelMessage[] => [
  { role: 'assistant', content: `I could not go on. ${why} Write to try again.` },
];

/** `busy` means that another request is at work on the chat, or that this server is stopping. Come back later. */
export async function advance(id: string): Promise<'done' | 'busy'> {
  const chat = await loadChat(id);
  const customer = chat && customerOf(chat.tenant, chat.customer);
  if (!customer || isIdle(chat)) return 'done';
  const [agent, tools] = [agentOf(chat.tenant), toolsFor(chat, customer)];
  const step = (messages: ModelMessage[]) => nextStep(messages, tools, customer);
  const run = { runId: id, runs, tools, step, holdMs: STEP_MS, maxSteps: 20 };
  const result = await unlessStopping(async () => {
    // This runs an approved refund, at most once however often it is called.
    const first = await advanceRun(agent, run);
    if (first.status !== 'max_steps') return first;
    return advanceRun(agent, { ...run, add: givingUp('It took too many steps.') });
  });
  return !result || result.status === 'busy' ? 'busy' : 'done';
}

/** A failure ends the assistant's turn. An open chat would otherwise have the model called again every second. */
async function nextStep(messages: ModelMessage[], tools: ToolSet, customer: Customer) {
  try {
    const model = process.env.OPENAI_API_KEY ? openai(process.env.OPENAI_MODEL || 'gpt-5') : scriptedModel(customer);
    const system = systemFor(customer);
    const { response } = await generateText({ model, system, messages, tools, timeout: STEP_MS });
    if (response.messages.length === 0) throw new Error('The model said nothing.');
    return { response };
  } catch (error) {
    console.error(error);
    return { response: { messages: givingUp("The server's log says why.") } };
  }
}
