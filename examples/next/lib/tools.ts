import { tool } from 'ai';
import { approvalIdOf, askUserTool, withApproval } from 'askuser/tools/ai-sdk';
import * as z from 'zod';
import { askuser } from './askuser';
import type { Chat } from './chats';
import { approversFor, euros, orders } from './shop';

const totalOf = (order: string): number => orders.find(({ id }) => id === order)?.total ?? 0;

const refund = tool({
  description: 'Refund an order, in euros. A colleague must approve it first, and may change the amount.',
  // An approver's edit must pass this too.
  inputSchema: z
    .object({
      order: z.enum(orders.map(({ id }) => id)),
      amount: z.number().positive().multipleOf(0.01),
      reason: z.string(),
    })
    .refine(({ order, amount }) => amount <= totalOf(order), "The amount is over the order's total."),
  async execute({ order, amount }, call) {
    const { id, responses } = await askuser().agent.questions.get(approvalIdOf(call) as string);
    const approver = responses?.find(({ answer }) => answer?.approved)?.by ?? 'unknown';
    // Call your payment provider here, with the approval's id as the idempotency key.
    console.log(`Paying ${amount} euros back for order ${order}, under approval ${id}`);
    return { refunded: amount, approver };
  },
});

export function toolsFor({ id, owner }: Chat) {
  const { agent } = askuser();
  // With `suspend`, a call posts its question and ends the run. The metadata tells the webhook which chat to resume.
  const inChat = { suspend: id, workflow: 'Refunds', metadata: { chat: id } };
  return {
    ask_user: askUserTool(agent, { ...inChat, user: owner, rich: true }),
    refund: withApproval(agent, refund, {
      ...inChat,
      name: 'refund',
      users: approversFor(owner),
      question: ({ order }) => `Refund order ${order}?`,
      context: ({ order }) => `${owner} asks. The customer paid ${euros(totalOf(order))}.`,
      editable: ({ order }) => [
        {
          id: 'amount',
          type: 'number',
          label: 'Amount in euros',
          description: 'With two decimals at most',
          min: 1,
          max: totalOf(order),
        },
      ],
    }),
  };
}
