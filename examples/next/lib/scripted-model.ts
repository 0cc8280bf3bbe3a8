// Stands in for a language model when there is no key. It tells one story, whatever the person writes.
import { randomUUID } from 'node:crypto';
import type { LanguageModel, ToolResultPart } from 'ai';
import type { AskUserResult } from 'askuser/tools';
import { refundOutcome } from './outcome';
import { pickUpIn } from './pick-up';
import { type Customer, euros, type Order } from './shop';

const say = (text: string) => ({ type: 'text' as const, text });
const call = (toolName: string, input: object) => ({
  type: 'tool-call' as const,
  toolCallId: randomUUID(),
  toolName,
  input: JSON.stringify(input),
});

const whichOrder = (orders: Order[]) => ({
  question: 'Which order is it?',
  options: orders.map(({ id, item, total }) => ({ id, label: item, description: `Order ${id}, ${euros(total)}` })),
  multiple: false,
});

const details = {
  questions: [
    { question: 'What went wrong?', options: ['Damaged', 'Never arrived', 'Sending it back'], multiple: false },
    { question: 'What did the customer say?', type: 'text' },
  ],
};

const valueIn = ({ output }: ToolResultPart): AskUserResult => Object('value' in output && output.value);

/** The next message, given the tools' results since the person last wrote. */
function script({ name, orders }: Customer, all: ToolResultPart[]) {
  const last = all.map(valueIn).at(-1);
  if (last?.status === 'asked_back')
    return [call('ask_user', { replyTo: last.id, reply: 'Finance needs it to decide.' })];
  const results = all.filter((result) => valueIn(result).status !== 'asked_back');
  const [picked, form] = results.map(valueIn);
  const [, , refund, pickUp] = results;
  const stop = [say('I got no answer, so I have left it there. Write again to start over.')];

  if (!picked) return [say('I can help with that. First, the order.'), call('ask_user', whichOrder(orders))];
  const order = picked.status === 'answered' && orders.find(({ id }) => id === picked.selected[0]);
  if (!order) return stop;

  if (!form) return [say(`Order ${order.id} it is. Two details, for whoever approves it.`), call('ask_user', details)];
  if (form.status !== 'answered') return stop;

  if (!refund) {
    const reason = form.answers?.map(({ labels, text }) => labels[0] ?? text).join(': ');
    const input = { order: order.id, amount: order.total, reason };
    return [say('I have asked for a full refund. You can close this page meanwhile.'), call('refund', input)];
  }
  const { isPaid, text } = refundOutcome(refund);
  if (!isPaid) return [say('I cannot confirm a refund.')];
  if (pickUp) return [say(pickUpIn(pickUp) ? 'I have all that the courier needs.' : `${name} did not say where.`)];
  const paid = `${text}, and it is on its way to ${name}.`;
  const comesBack = form.answers?.[0]?.labels[0] === 'Sending it back';
  return comesBack ? [say(`${paid} I have asked where to collect it.`), call('pick_up', {})] : [say(paid)];
}

export const scriptedModel = (customer: Customer): LanguageModel => ({
  specificationVersion: 'v3',
  provider: 'demo',
  modelId: 'scripted',
  supportedUrls: {},
  async doGenerate({ prompt }) {
    const turn = prompt.slice(prompt.findLastIndex(({ role }) => role === 'user'));
    const parts = turn.flatMap((message) => (message.role === 'tool' ? message.content : []));
    const content = script(
      customer,
      parts.filter((part) => part.type === 'tool-result'),
    );
    return {
      content,
      finishReason: { unified: content.at(-1)?.type === 'tool-call' ? 'tool-calls' : 'stop', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
  doStream: () => Promise.reject(new Error('The scripted model does not stream.')),
});
